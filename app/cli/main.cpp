#include "cli/arguments.h"
#include "cli/console.h"
#include "cli/profile.h"
#include "common/process.h"

int main(int argc, char** argv) try {
    using namespace sotto;
    using namespace sotto::cli;

    auto request = parseArguments(prepareProcess(argc, argv));
    if (!request) return static_cast<int>(request.error());

    Inbox inbox;
    const StopSignals signals([&] { inbox.requestStop(); });
    const auto unlocked = unlock(*request, inbox);
    return static_cast<int>(unlocked ? request->command(*request, inbox) : fail(unlocked.error()));
} catch (const std::bad_alloc&) {
    return static_cast<int>(sotto::cli::fail({"There is too little free memory to go on."}));
}
