#include "cli/console.h"

#include <cstdio>
#include <iomanip>
#include <sstream>

#include "common/terminal_text.h"

namespace sotto::cli {
namespace {

/// In one write, so that the lines of two streams or two programs do not mix.
bool printLine(std::FILE* stream, std::string_view line) {
    const std::string text = forTerminal(line) + '\n';
    return std::fwrite(text.data(), 1, text.size(), stream) == text.size() &&
           std::fflush(stream) == 0;
}

}  // namespace

bool printResult(std::string_view line) {
    return printLine(stdout, line);
}

Exit finishWith(std::string_view text) {
    return printResult(text) ? Exit::Done : fail({"The output could not be written."});
}

void printProgress(std::string_view line) {
    printLine(stderr, line);
}

void overwriteProgress(std::string_view line) {
    const std::string text = '\r' + forTerminal(line) + "   ";
    std::fputs(text.c_str(), stderr);
}

Exit fail(const Message& cause) {
    printLine(stderr, cause.text());
    return Exit::Failed;
}

std::string withDecimals(double value, int decimals) {
    std::ostringstream text;
    text.imbue(std::locale::classic());
    text << std::fixed << std::setprecision(decimals) << value;
    return text.str();
}

}  // namespace sotto::cli
