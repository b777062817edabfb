#pragma once

#include "cli/commands.h"

namespace sotto::cli {

/// The request; or, once help, the version or a usage error has been printed, the exit status.
tl::expected<Request, Exit> parseArguments(std::vector<std::string> arguments);

}  // namespace sotto::cli
