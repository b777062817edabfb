#include "cli/console.h"
#include "cli/json_output.h"
#include "cli/prompt.h"
#include "cli/scratch.h"
#include "cli/window_check.h"

namespace sotto::cli {
namespace {

constexpr Duration kCallPatience = 10s;
/// Time for a device that has opened to fail.
constexpr Duration kListening = 1500ms;
constexpr float kAudibleLevel = 0.02F;

NodeOptions onLoopback(const SoundOptions& sound) {
    NodeOptions options;
    options.listen = "127.0.0.1:0";
    options.autoAnswer = true;
    options.sound = sound;
    return options;
}

/// Speaks to a phone that listens through `sound`, until that has heard it.
Result<> hearSpeech(const Scratch& scratch, const SoundOptions& sound, Inbox& inbox) {
    SoundOptions speaking;
    speaking.inputFile = scratch.speech();
    const auto listener = Node::start(onLoopback(sound), inbox.handler());
    if (!listener) return failure(listener.error());
    const auto speaker = Node::start(onLoopback(speaking), inbox.handler());
    if (!speaker) return failure(speaker.error());
    if (const auto call = (*speaker)->call((*listener)->link()); !call)
        return failure(call.error());

    auto deadline = Inbox::Clock::now() + kCallPatience;
    while (const auto event = inbox.wait(deadline)) {
        if (const auto* end = std::get_if<CallEnded>(&*event)) return failure(end->reason);
        if (const auto* notice = std::get_if<Notice>(&*event);
            notice != nullptr && notice->trouble && notice->topic == Notice::Topic::Speaker) {
            return failure(notice->message);
        }
        const auto* change = std::get_if<CallChanged>(&*event);
        if (change != nullptr && change->state == CallState::Connected)
            deadline = std::min(deadline, Inbox::Clock::now() + kListening);
    }
    if ((*listener)->takeLevels().speaker < kAudibleLevel) return failure("No voice came through.");
    return {};
}

Check checkCall(const char* name, const Scratch& scratch, const SoundOptions& sound, Inbox& inbox,
                const char* success) {
    const Result<> heard = hearSpeech(scratch, sound, inbox);
    inbox.drain();
    if (!heard) return {name, Check::State::Broken, heard.error().text()};
    return {name, Check::State::Works, success};
}

Check checkDevices(const Scratch& scratch, Inbox& inbox) {
    const auto all = Node::devices();
    if (!all) return {"devices", Check::State::Broken, all.error().text()};
    const auto has = [&](int SoundDevice::*channels) {
        return std::ranges::any_of(*all,
                                   [&](const SoundDevice& each) { return each.*channels > 0; });
    };
    if (!has(&SoundDevice::outputChannels))
        return {"devices", Check::State::Absent, "this computer shows no speaker"};
    SoundOptions quiet;
    quiet.volume = 0;
    return checkCall("devices", scratch, quiet, inbox,
                     has(&SoundDevice::inputChannels)
                         ? "a silent call ran on the default microphone and speaker"
                         : "a silent call ran on the default speaker; there is no microphone");
}

std::string tableOf(const std::vector<Check>& checks) {
    std::string table = "sotto-cli " + std::string(Node::version());
    for (const Check& check : checks) {
        std::string line = std::string(nameOf(check.state));
        line.resize(8, ' ');
        line += check.name;
        line.resize(32, ' ');
        table += '\n' + line + Message{"%1", {check.detail}}.text();
    }
    return table;
}

}  // namespace

Exit selfTest(const Request& request, Inbox& inbox) {
    const Scratch scratch;
    if (const auto usable = scratch.check(); !usable) return fail(usable.error());
    std::vector<Check> checks = Node::checkParts(scratch.folder());
    if (!Prompt::canEdit())
        checks.push_back({"line-editing", Check::State::Absent, "this build has no libedit"});
    checks.push_back(checkWindow());
    SoundOptions silent;
    silent.silent = true;
    checks.push_back(checkCall("call", scratch, silent, inbox, "speech was heard over loopback"));
    checks.push_back(checkDevices(scratch, inbox));
    if (inbox.stopRequested()) return fail({"The self-test was stopped before its end."});

    const Exit printed = finishWith(request.json ? checksAsJson(checks) : tableOf(checks));
    const auto broken = std::ranges::find(checks, Check::State::Broken, &Check::state);
    if (broken == checks.end()) return printed;
    return fail({"The self-test failed at %1: %2", {broken->name, broken->detail}});
}

}  // namespace sotto::cli
