#include "cli/arguments.h"
#include "common/process.h"

int main(int argc, char** argv) {
    using namespace sotto;
    using namespace sotto::cli;

    const auto request = parseArguments(prepareProcess(argc, argv));
    if (!request) return static_cast<int>(request.error());

    Inbox inbox;
    const StopSignals signals([&] { inbox.requestStop(); });
    return static_cast<int>(request->command(*request, inbox));
}
