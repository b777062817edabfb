#pragma once

#include "cli/commands.h"

/// All text leaves in the locale's encoding, and without controls that a terminal would obey.
namespace sotto::cli {

/// One line on stdout, flushed. False if it could not be written.
bool printResult(std::string_view line);
/// A command's whole result, where failing to deliver it fails the command.
Exit finishWith(std::string_view text);

/// One line on stderr.
void printProgress(std::string_view line);
/// In place of the last, on a terminal; the line stays open.
void overwriteProgress(std::string_view line);
/// `return fail(result.error());`
Exit fail(const Message& cause);

/// With a point, whatever the locale.
std::string withDecimals(double value, int decimals);

}  // namespace sotto::cli
