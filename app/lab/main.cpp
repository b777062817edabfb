#include <CLI/CLI.hpp>
#include <cstdio>

#include "base/text.h"
#include "common/process.h"
#include "common/terminal_text.h"
#include "common/utf8_path.h"
#include "lab/group.h"
#include "lab/report.h"
#include "lab/run.h"
#include "lab/shaper.h"
#include "store/files.h"

namespace sotto::lab {
namespace {

constexpr int kFailed = 1;
constexpr int kWrongUsage = 2;

struct Request {
    std::string spec;
    std::string encoding;
    std::string speech;
    std::string out;
    std::vector<std::string> runs;
    RunOptions options;
    GroupExperiment group{.speakers = kMaxMembers};
};

Result<> run(Request& request) {
    auto spec = readSpec(pathOf(request.spec), request.encoding);
    if (!spec) return failure(spec.error());
    if (!request.speech.empty()) spec->speech = pathOf(request.speech);
    if (!request.options.simulated && !spec->experiments[0].measurements[0].remote) {
        if (auto prepared = Shaper::prepare(); !prepared) return prepared;
    }
    std::atomic<bool> stop = false;
    const StopSignals signals([&] { stop = true; });
    request.options.out = pathOf(request.out);
    return runSpec(*spec, request.options, stop);
}

Result<> report(const Request& request) {
    std::vector<Results> runs;
    for (const std::string& folder : request.runs) {
        auto results = readResults(pathOf(folder));
        if (!results) return failure(results.error());
        runs.push_back(std::move(*results));
    }
    const auto file =
        request.out.empty() ? pathOf(request.runs[0]) / "report.html" : pathOf(request.out);
    if (file.extension() != ".html" && file.extension() != ".htm")
        return failure("The report's name must end in .html.");
    if (holdsData(file) && !isReport(file)) {
        return failure(
            "The file %1 exists and is no report of the lab's, so it was not replaced; choose "
            "another name with --out.",
            displayName(file));
    }
    return reportOf(runs)
        .and_then([&](const std::string& page) { return writeWholeFile(file, page); })
        .map([&] { std::puts(file.string().c_str()); });
}

CLI::App* addGroupCommand(CLI::App& app, Request& request) {
    GroupExperiment& group = request.group;
    CLI::App* command = app.add_subcommand("group", "Measure each pair of a simulated group call");
    command->add_option("--out", request.out, "A new folder for the results")
        ->required()
        ->type_name("DIR");
    command->add_option("--members", group.members, "How many are in the call (4)")
        ->check(CLI::Range(3, static_cast<int>(kMaxMembers)));
    command->add_option("--speakers", group.speakers, "How many of them take a turn (all)")
        ->check(CLI::Range(1, static_cast<int>(kMaxMembers)));
    command->add_option("--uplink", group.uplinkKbps, "Each member's uplink in kbit/s (no limit)")
        ->check(CLI::Range(50, 1'000'000));
    command
        ->add_option("--loss", group.lossOfLast,
                     "The share of packets that the last member's line loses")
        ->check(CLI::Range(0.0, 0.9));
    command->add_option("--seed", group.seed, "For all that is random (1)");
    command->add_option("--speech", request.speech, "What each says in their turn")
        ->type_name("FILE");
    return command;
}

Result<> measureGroup(const Request& request) {
    return readSpeech(pathOf(request.speech))
        .and_then([&](const Sound& speech) {
            return measureGroup(request.group, speech, pathOf(request.out));
        })
        .map([](const std::string& table) { std::fputs(table.c_str(), stdout); });
}

int lab(std::vector<std::string> arguments) {
    Request request;
    CLI::App app("Repeatable experiments on the delay and sound of Sotto's calls.", "sotto-lab");
    app.set_version_flag("--version", "sotto-lab " + std::string(Node::version()));
    app.fallthrough()->require_subcommand(1);
    CLI::App* running =
        app.add_subcommand("run", "Run a spec's experiments, and keep their raw values");
    CLI::App* checking = app.add_subcommand("check", "Print what a spec would run, or its fault");
    for (CLI::App* command : {running, checking}) {
        command->add_option("SPEC", request.spec, "A YAML file")->required()->type_name("");
        command
            ->add_option("--encoding", request.encoding,
                         "The spec's encoding, where it declares none (UTF-8)")
            ->type_name("NAME");
    }
    running->add_option("--out", request.out, "A new folder for the results")
        ->required()
        ->type_name("DIR");
    running->add_flag("--simulate", request.options.simulated,
                      "Use simulated time, wires and sound cards");
    running->add_option("--speech", request.speech, "Say this sound file, over and over")
        ->type_name("FILE");
    running->add_option("--jobs", request.options.jobs, "Run so many experiments at once")
        ->check(CLI::Range(1, 64));
    CLI::App* reporting =
        app.add_subcommand("report", "Write one HTML page about a run, or two side by side");
    reporting->add_option("DIR", request.runs, "The folder of a run")
        ->required()
        ->expected(1, 2)
        ->type_name("");
    reporting->add_option("--out", request.out, "Instead of report.html in the first folder")
        ->type_name("FILE");
    const CLI::App* grouping = addGroupCommand(app, request);
    try {
        std::ranges::reverse(arguments);
        app.parse(arguments);
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? 0 : kWrongUsage;
    }

    const auto check = [&] {
        return readSpec(pathOf(request.spec), request.encoding).map([](const Spec& spec) {
            std::fputs(forTerminal(planOf(spec)).c_str(), stdout);
        });
    };
    const Result<> done = *running    ? run(request)
                          : *checking ? check()
                          : *grouping ? measureGroup(request)
                                      : report(request);
    if (!done) std::fprintf(stderr, "%s\n", forTerminal(done.error().text()).c_str());
    return done ? 0 : kFailed;
}

}  // namespace
}  // namespace sotto::lab

int main(int argc, char** argv) try {
    return sotto::lab::lab(sotto::prepareProcess(argc, argv));
} catch (const std::bad_alloc&) {
    std::fputs("There is too little free memory to go on.\n", stderr);
    return sotto::lab::kFailed;
}
