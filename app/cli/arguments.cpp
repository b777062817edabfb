#include "cli/arguments.h"

#include <CLI/CLI.hpp>
#include <charconv>

#include "base/text.h"
#include "cli/console.h"
#include "cli/ping_summary.h"
#include "cli/profile.h"
#include "common/terminal_text.h"
#include "common/utf8_path.h"
#include "relay_config.h"

namespace sotto::cli {
namespace {

namespace fs = std::filesystem;

/// Far beyond any real use, and far below what a Duration holds.
constexpr double kMaxSeconds = 1e8;
constexpr std::uint32_t kMaxPings = 10'000'000;
constexpr int kMaxChannels = 256;
constexpr std::size_t kMaxShares = 3;

/// CLI11's own conversion splits a path at its spaces.
CLI::Option* addPath(CLI::App& app, const std::string& name, fs::path& path,
                     const std::string& help) {
    const auto store = [&path, name](const std::string& text) {
        if (text.empty()) throw CLI::ValidationError(name + " needs a name that is not empty");
        path = pathOf(text);
    };
    return app.add_option_function<std::string>(name, store, help)->type_name("FILE");
}

/// For every value that is text. A file's name is not, and keeps its bytes.
std::string typedText(const std::string& bytes) {
    auto text = fromTerminal(bytes);
    if (text) return std::move(*text);
    std::string cause = text.error().text();
    cause.pop_back();  // the full stop, since a pointer to the help follows
    throw CLI::ValidationError(cause);
}

void addEncoding(CLI::App& app, Request& request) {
    const auto store = [&request](const std::string& name) {
        if (!checkEncoding(name)) {
            throw CLI::ValidationError("--encoding needs a name such as windows-1252, and " + name +
                                       " is none");
        }
        request.encoding = name;
    };
    app.add_option_function<std::string>("--encoding", store,
                                         "The file's encoding, where it declares none (UTF-8)")
        ->type_name("NAME");
}

enum class Zero : std::uint8_t { Refused, Allowed };

template <typename Destination>
void addSeconds(CLI::App& app, const std::string& name, Destination& duration, Zero zero,
                const std::string& help) {
    const auto store = [&duration, name, zero](const std::string& text) {
        char* end = nullptr;
        const double seconds = std::strtod(text.c_str(), &end);
        const bool inRange =
            (zero == Zero::Allowed ? seconds >= 0 : seconds > 0) && seconds <= kMaxSeconds;
        if (text.empty() || *end != '\0' || !inRange) {
            throw CLI::ValidationError(name + " needs a positive number of seconds, such as 2.5");
        }
        duration = fromSeconds(seconds);
    };
    app.add_option_function<std::string>(name, store, help)->type_name("SECONDS");
}

template <typename Number>
void addCount(CLI::App& app, const std::string& name, Number& number, Number most,
              const std::string& help, Number unit = 1) {
    const auto store = [&number, name, most, unit](const std::string& text) {
        const char* end = text.data() + text.size();
        const auto [stop, error] = std::from_chars(text.data(), end, number);
        if (error != std::errc() || stop != end || number < 1 || number > most) {
            throw CLI::ValidationError(name + " needs a whole number from 1 to " +
                                       std::to_string(most));
        }
        number = static_cast<Number>(number * unit);
    };
    app.add_option_function<std::string>(name, store, help)->type_name("N");
}

void addTarget(CLI::App& app, Request& request) {
    app.add_option("TARGET", request.target, "A sotto: link, a contact's name or a GNS name")
        ->transform(typedText)
        ->required()
        ->type_name("");
}

void addReport(CLI::App& app, Request& request) {
    addPath(app, "--report", request.report, "Write the call's figures to this file, as JSON");
}

void addCallOptions(CLI::App& app, Request& request) {
    app.add_flag("--live", request.live, "Show where the delay comes from, as the call goes on");
    SoundOptions& sound = request.node.sound;
    addPath(app, "--in", sound.inputFile, "Say this sound file; opens no device");
    addPath(app, "--out", sound.outputFile, "Write what is heard; opens no device");
    addReport(app, request);
    app.add_flag("--save-data", request.node.saveData, "Stay under 50 kbit/s each way");

    app.add_option("--input-device", sound.devices.input, "The microphone, or part of its name")
        ->transform(typedText)
        ->type_name("NAME");
    app.add_option("--output-device", sound.devices.output, "The speaker, or part of its name")
        ->transform(typedText)
        ->type_name("NAME");
    addCount(app, "--input-channel", sound.devices.inputChannel, kMaxChannels,
             "Use only this channel of the microphone");

    Processing& processing = sound.processing;
    const auto addSwitch = [&](const std::string& name, bool& on, const std::string& help) {
        app.add_flag_callback(
            name, [&on] { on = false; }, help);
    };
    addSwitch("--no-echo-cancelling", processing.echoCancelling, "Leave echo in");
    addSwitch("--no-noise-suppression", processing.noiseSuppression, "Leave noise in");
    addSwitch("--no-gain-control", processing.gainControl, "Leave the loudness as it is");
    app.add_flag_callback(
        "--raw-audio", [&processing] { processing = Processing::none(); }, "All three of those");
}

void addPingOptions(CLI::App& app, Request& request) {
    const auto store = [&request](const std::string& name) {
        const auto layer = pingLayerNamed(name);
        if (!layer) throw CLI::ValidationError("--layer is transport, link, tunnel or call");
        request.ping.layer = *layer;
    };
    app.add_option_function<std::string>("--layer", store,
                                         "Who answers: transport, link, tunnel or call (call)")
        ->type_name("LAYER");
    addCount(app, "-n", request.ping.count, kMaxPings, "How many to send (10)");
    addSeconds(app, "-i", request.ping.interval, Zero::Allowed,
               "Time between them (1); 0 sends each as soon as the last is settled");
    addSeconds(app, "-w", request.ping.timeout, Zero::Refused, "Wait this long for each (2)");
    app.add_flag("--csv", request.csv, "One line each, in microseconds; -1 for lost");
}

void addPipeOptions(CLI::App& app, Request& request) {
    auto* open = app.add_option_function<std::string>(
                        "--open",
                        [&request](const std::string& port) {
                            request.opensPipe = true;
                            request.port = port;
                        },
                        "Wait for a sender, and write what it sends to standard output")
                     ->transform(typedText)
                     ->type_name("PORT");
    auto* target = app.add_option("TARGET", request.target, "Send standard input to this link")
                       ->transform(typedText)
                       ->type_name("")
                       ->excludes(open);
    target->needs(app.add_option("PORT", request.port, "Any text, the same at both ends")
                      ->transform(typedText)
                      ->type_name(""));
}

void addRepeated(CLI::App& app, const std::string& name, const std::string& type,
                 std::vector<std::string>& values, const std::string& help) {
    app.add_option_function<std::string>(
           name, [&values](const std::string& value) { values.push_back(typedText(value)); },
           help + "; may be repeated")
        ->type_name(type)
        ->trigger_on_parse();
}

void addReachOptions(CLI::App& app, NodeOptions& node) {
    app.add_flag("--lan", node.consent.lan, "Find and be found by contacts on the local network");
    app.add_flag("--map-port", node.consent.portMapping, "Ask the router to forward our port");
    addRepeated(app, "--stun", "HOST[:PORT]", node.stunServers, "Ask it for our public address");
    addRepeated(app, "--public-address", "IP[:PORT]", node.publicAddresses,
                "We can be reached there");
    auto* rendezvous =
        app.add_flag("--rendezvous", node.consent.rendezvous, "Meet through the BitTorrent DHT");
    addPath(app, "--rendezvous-hosts", node.rendezvousHosts, "Enter it at the hosts in this file")
        ->needs(rendezvous);
    app.add_flag("--seeds", node.usesSeeds, "Stay linked to the relays of the seed list");
    app.add_flag("--relay-for-contacts", node.consent.relayForContacts,
                 "Forward for our contacts, up to 500 MB a day");
    app.add_flag("--metered", node.metered, "Send as little as possible while idle");
}

void addRelayOptions(CLI::App& app, Request& request) {
    addPath(app, "--config", request.file, "Read settings from this file");
    addEncoding(app, request);
    for (const RelayLimit& limit : relayLimits()) {
        addCount(app, std::string("--") + limit.name, request.node.relayCaps.*limit.field,
                 RelayLimit::kMost, limit.help, limit.unit);
    }
}

void addNetworkOptions(CLI::App& app, NodeOptions& node) {
    app.add_option("--listen", node.listen, "Use this address alone")->type_name("IP:PORT");
    addRepeated(app, "--peer", "LINK", node.peers, "Stay linked to this peer");
    app.add_flag("--friends-only", node.friendsOnly, "Dial the given peers and nobody else");
    const auto pin = [&node](const std::string& name) {
        constexpr std::array<std::string_view, 3> kNames{"udp", "tcp", "quic"};
        const auto* found = std::ranges::find(kNames, name);
        if (found == kNames.end()) throw CLI::ValidationError("--transport is udp, tcp or quic");
        node.transport = static_cast<TransportChoice>(found - kNames.begin() + 1);
    };
    app.add_option_function<std::string>("--transport", pin,
                                         "Use this one alone; quic falls back to tcp")
        ->type_name("udp|tcp|quic");
    addCount(app, "--quic-port", node.quicPort, std::uint16_t{UINT16_MAX},
             "Also listen for QUIC on this UDP port, such as 443");
    addCount(app, "--hops", node.hops, NodeOptions::kMaxHops,
             "Hide our address behind circuits of so many relays");
    addCount(app, "--split", node.split, kMaxShares,
             "An experiment: send each packet as so many shares");
    const auto setWorkers = [&node](const std::string& text) {
        const auto count = parseWorkers(text);
        if (!count) throw CLI::ValidationError("--" + count.error().text());
        node.workers = *count;
    };
    app.add_option_function<std::string>("--workers", setWorkers,
                                         "Let so many threads help under load")
        ->type_name("N");
}

void addActions(CLI::App& group, std::span<const Action> actions, Request& request) {
    group.require_subcommand(0, 1);
    group.preparse_callback([&request, actions](std::size_t) { request.action = actions.data(); });
    for (const Action& action : actions) {
        CLI::App& added = *group.add_subcommand(action.name, action.help);
        added.callback([&request, &action] { request.action = &action; });
        for (std::size_t i = 0; i < action.operands.size(); ++i) {
            const std::string& name = action.operands[i];
            const bool optional = name.starts_with('[');
            CLI::Option* operand =
                added
                    .add_option(optional ? name.substr(1, name.size() - 2) : name,
                                request.operands.at(i))
                    ->required(!optional)
                    ->type_name("");
            if (name != "FILE") operand->transform(typedText);
        }
    }
}

void addRecordOptions(CLI::App& app, NameRecord& record) {
    app.add_option("--expires", record.expiry, "A span such as 12h, a date, or never (7d)")
        ->type_name("WHEN");
    app.add_flag("--private", record.isPrivate, "Never publish it");
    app.add_flag("--shadow", record.shadow, "Use it once the others of its type have expired");
    app.add_flag("--critical", record.critical, "A reader that does not know its type must fail");
}

void addCommands(CLI::App& app, Request& request) {
    const auto add = [&](const char* name, auto command, const char* help) -> CLI::App& {
        CLI::App& added = *app.add_subcommand(name, help);
        added.footer("The options of sotto-cli --help work here too.");
        added.callback([&request, command] { request.command = command; });
        return added;
    };

    CLI::App& addressing = add("address", address, "Print this profile's sotto: link");
    addressing
        .add_flag("--words", request.inWords, "Eight words to say in its place, which last a day")
        ->excludes(addressing.add_flag("--peer-only", request.peerOnly,
                                       "A link that can be pinged but not rung"));

    CLI::App& answering =
        add("answer", answer, "Accept calls from contacts and holders of your link");
    answering.add_flag("--anyone", request.anyone, "Accept strangers too");
    answering.add_flag("--echo", request.node.sound.echo, "Say back what is heard");
    answering.add_flag("--once", request.once, "Exit after the first call");
    addRepeated(answering, "--reply", "CODE", request.replies,
                "Try to meet its sender for ten minutes; - reads it from standard input");

    addCallOptions(answering, request);

    CLI::App& calling = add("call", call, "Call someone, several at once, or a saved group");
    addTarget(calling, request);
    calling.add_option("OTHERS", request.others, "More targets, for a group of up to eight")
        ->transform(typedText)
        ->type_name("");
    addSeconds(calling, "--seconds", request.callLength, Zero::Refused,
               "Hang up this long after connecting");
    calling.add_flag("--reply-code", request.node.waitsForReply,
                     "Print a reply code, and keep trying for ten minutes");
    addCallOptions(calling, request);

    CLI::App& sending = add("send", send, "Send a text or a voice message to a contact");
    sending
        .add_option("TARGET", request.target,
                    "A contact's name, or an invitation, whose owner becomes one")
        ->transform(typedText)
        ->required()
        ->type_name("");
    auto* text = sending.add_option("TEXT", request.words, "Up to 4,000 characters")
                     ->transform(typedText)
                     ->type_name("");
    addPath(sending, "--voice", request.file, "Send this sound file, of up to three minutes")
        ->excludes(text);

    CLI::App& reading = add("messages", act, "Texts and voice messages, sent and received");
    addActions(reading, messageActions(), request);
    reading.add_option("WHO", request.target, "Only those from and to this person")
        ->transform(typedText)
        ->type_name("");
    reading.add_option("--search", request.words, "Only texts that contain these words")
        ->transform(typedText)
        ->type_name("WORDS");

    CLI::App& pinging = add("ping", ping, "Measure round trips at one layer");
    addTarget(pinging, request);
    addPingOptions(pinging, request);

    addCallOptions(add("phone", phone, "An interactive phone, as with no command"), request);

    CLI::App& keeping = add("contacts", act, "The address book, requests and past calls");
    addActions(keeping, contactActions(), request);
    addEncoding(*keeping.get_subcommand("import"), request);
    CLI::App& grouping = add("groups", act, "Contacts whom you ring together");
    addActions(grouping, groupActions(), request);
    grouping.get_subcommand("save")
        ->add_option("CONTACTS", request.others)
        ->transform(typedText)
        ->required()
        ->type_name("");

    CLI::App& recording = add("records", act, "The names in your zone");
    addActions(recording, recordActions(), request);
    addRecordOptions(*recording.get_subcommand("add"), request.record);
    CLI::App& looking = add("lookup", lookup, "Resolve a name, such as bob.alice");
    looking.add_option("NAME", request.target)->transform(typedText)->required()->type_name("");
    looking.add_option("--type", request.record.type, "Only records of this type")
        ->type_name("TYPE");

    CLI::App& being = add("identity", act, "Your keys, your invitation and the passphrase");
    addActions(being, identityActions(), request);
    for (const char* name : {"remove", "revoke"}) {
        being.get_subcommand(name)->add_flag("--yes", request.confirmed, "It cannot be undone");
    }
    addPath(*being.get_subcommand("passphrase"), "--new-passphrase-file",
            request.otherPassphraseFile, "Its first line is the new passphrase");
    CLI::App& linking = add("computers", act, "Your computers, which all ring and keep in step");
    addActions(linking, computerActions(), request);
    linking.get_subcommand("remove")->add_flag("--yes", request.confirmed,
                                               "It must be linked again to come back");
    for (const char* name : {"add", "join"}) {
        CLI::App& action = *linking.get_subcommand(name);
        action.add_flag("--yes", request.confirmed, "Do not compare the check words");
        action
            .add_option("--name", request.computerName,
                        "What to call this computer (its host name)")
            ->transform(typedText)
            ->type_name("NAME");
    }
    addActions(add("privacy", act, "What every program does to protect you"), privacyActions(),
               request);
    CLI::App& saving = add("backup", backup, "Write an encrypted copy of the profile");
    CLI::App& restoring =
        add("restore", restore, "Add a backup to this profile, or make it from one");
    addPath(saving, "FILE", request.file, "")->required()->type_name("");
    addPath(restoring, "FILE", request.file, "")->type_name("");
    auto* code =
        restoring.add_flag("--code", request.recovery, "From a recovery code, typed or in FILE");
    restoring
        .add_flag("--last-good", request.lastGood, "A damaged profile, from the copy beside it")
        ->excludes(code, "FILE");
    const auto addChoice = [&](const char* name, OtherComputers choice, const char* help) {
        return restoring.add_flag_callback(
            name, [&request, choice] { request.otherComputers = choice; }, help);
    };
    addChoice("--replace", OtherComputers::Replace,
              "Cut your other computers off; the default without a terminal")
        ->excludes(addChoice("--join", OtherComputers::Join,
                             "Keep your other computers, and ring beside them"));
    for (CLI::App* each : {&saving, &restoring}) {
        addPath(*each, "--backup-passphrase-file", request.otherPassphraseFile,
                "If it is not the profile's");
    }

    addRelayOptions(add("relay", relay, "Forward and store for others"), request);
    addPipeOptions(add("pipe", pipe, "Carry standard input to another node's standard output"),
                   request);
    add("status", status, "Show the peers, paths and tunnels of this profile's running node")
        .add_flag("--check", request.checks,
                  "Check the connection step by step, in a report that names no address");
    add("devices", devices, "List microphones and speakers");
    add("self-test", selfTest, "Check this installation: codec, devices, plugins and a call");

    CLI::App& showing = add("demo", demo, "Make a call on this computer and show its delay");
    addPath(showing, "--out", request.node.sound.outputFile,
            "Write what is heard to this file (sotto-demo.wav)");
    addReport(showing, request);
}

bool areSameFile(const fs::path& a, const fs::path& b) {
    if (a.empty() || b.empty()) return false;
    std::error_code error;
    const auto plain = [&](const fs::path& path) {
        return fs::absolute(path, error).lexically_normal();
    };
    if (!fs::exists(a, error)) return plain(a) == plain(b);
    return fs::is_regular_file(a, error) && fs::equivalent(a, b, error);
}

/// What no single option can see.
void checkTogether(const Request& request) {
    if (request.command == restore && request.file.empty() && !request.recovery &&
        !request.lastGood) {
        throw CLI::ValidationError("restore needs a FILE, or --code or --last-good");
    }
    if (request.command == send && request.words.empty() && request.file.empty())
        throw CLI::ValidationError("send needs a TEXT, or --voice FILE");
    if (request.command == pipe && !request.opensPipe && request.target.empty()) {
        throw CLI::ValidationError("pipe needs --open PORT, or TARGET and PORT");
    }
    if (request.node.hops > 0 && request.node.split > 1)
        throw CLI::ValidationError("--hops excludes --split");
    if (request.csv && request.json) throw CLI::ValidationError("--csv excludes --json");
    const SoundOptions& sound = request.node.sound;
    if (sound.echo && !sound.inputFile.empty()) throw CLI::ValidationError("--echo excludes --in");
    const bool deviceless = sound.echo || !sound.inputFile.empty() || !sound.outputFile.empty();
    if (deviceless && sound.devices != DeviceChoice()) {
        throw CLI::ValidationError("Choosing a device excludes --in, --out and --echo");
    }
    if (areSameFile(sound.inputFile, sound.outputFile) ||
        areSameFile(sound.inputFile, request.report) ||
        areSameFile(sound.outputFile, request.report)) {
        throw CLI::ValidationError("--in, --out and --report each need a file of their own");
    }
}

}  // namespace

tl::expected<Request, Exit> parseArguments(std::vector<std::string> arguments) {
    Request request;
    request.command = phone;
    CLI::App app("Sotto: private calls with no server and no account.", "sotto-cli");
    app.fallthrough()->require_subcommand(0, 1);
    app.set_version_flag("--version", "sotto-cli " + std::string(Node::version()));
    request.node.profile = Node::defaultProfile();
    addPath(app, "--profile", request.node.profile, "The folder that holds your keys")
        ->type_name("DIR");
    addPath(app, "--passphrase-file", request.passphraseFile, "Its first line is the passphrase");
    addNetworkOptions(app, request.node);
    addReachOptions(app, request.node);
    app.add_flag("--json", request.json, "Print results as JSON");
    addCommands(app, request);

    try {
        std::reverse(arguments.begin(), arguments.end());  // as CLI11 wants them
        app.parse(arguments);
        checkTogether(request);
        // Nobody has to find these again.
        request.node.usesPassingKey = request.command == call || request.command == send ||
                                      request.command == ping || request.command == lookup ||
                                      (request.command == pipe && !request.opensPipe);
        return request;
    } catch (const CLI::Success& helpOrVersion) {
        app.exit(helpOrVersion);
        return tl::unexpected(Exit::Done);
    } catch (const CLI::ParseError& error) {
        const auto chosen = app.get_subcommands();
        fail({"%1 (see sotto-cli %2--help).",
              {error.what(), chosen.empty() ? "" : chosen.front()->get_name() + " "}});
        return tl::unexpected(Exit::WrongUsage);
    }
}

}  // namespace sotto::cli
