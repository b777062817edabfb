#include "lab/group.h"

#include <algorithm>
#include <deque>
#include <sstream>

#include "identity/contacts/contact_edits.h"
#include "identity/names/zone_id.h"
#include "lab/shaper.h"
#include "sim/phone.h"
#include "store/files.h"

namespace sotto::lab {
namespace {

/// For the streams to find their rates.
constexpr Duration kSettling = 10s;
constexpr Duration kPauseBetweenTurns = 1s;

class Gathering {
public:
    Gathering(const GroupExperiment& experiment, const Sound& speech)
        : clock_(experiment.seed), speech_(speech), heard_(experiment.members) {
        network_.setConditions({.delay = 10ms});
        for (std::size_t member = 0; member < experiment.members; ++member) {
            const Address address = Address::parse(Shaper::addressOf(member) + ":7000").value();
            const double loss = member + 1 == experiment.members ? experiment.lossOfLast : 0;
            network_.setUplink(address, {.loss = loss, .rateKbps = experiment.uplinkKbps});
            network_.setDownlink(address, {.loss = loss});
            phones_
                .emplace_back(network_, address,
                              SimPhone::Options{.phone = {.autoAnswer = true, .sharesClock = true}})
                .sound()
                .add({.name = "Lab",
                      .microphone =
                          [this, member](std::span<float> sound) {
                              for (float& sample : sound)
                                  sample = member == speaker_ && said_ < speech_.size()
                                               ? speech_[said_++]
                                               : 0;
                          },
                      .speaker =
                          [this, member](std::span<const float> sound, SoundFormat) {
                              heard_[member].insert(heard_[member].end(), sound.begin(),
                                                    sound.end());
                          }});
        }
    }

    Result<> connect() {
        std::vector<Target> targets;
        for (SimPhone& phone : phones_) {
            const auto befriend = [&](ProfileSnapshot& book) {
                for (const SimPhone& other : phones_) {
                    if (&other != &phone)
                        std::ignore =
                            edits::addContact(book.me(), edits::freeName(book.me(), "Member"),
                                              parseLink(other.invitation()).value());
                }
                return Result<>();
            };
            std::ignore = phone.edit(befriend);
            if (&phone != &phones_.front())
                targets.push_back({parseLink(phone.invitation()).value()});
        }
        phones_.front().command([&](TimePoint now, Stack& stack) {
            Phone& phone = stack.phone();
            targets.size() == 1 ? phone.dial(now, phone.newCallId(), targets.front())
                                : phone.dialGroup(now, phone.newCallId(), targets);
        });
        clock_.runFor(kSettling);
        const auto hearsAll = [&](const SimPhone& each) {
            return each.pipes().size() == targets.size();
        };
        return std::ranges::all_of(phones_, hearsAll) ? Result<>()
                                                      : failure("The members did not all connect.");
    }

    /// Adds a line for each listener, and hands over what they have heard.
    Result<> takeTurn(std::size_t speaker, std::ostream& table, const std::filesystem::path& out) {
        for (Sound& each : heard_) each.clear();
        speaker_ = speaker;
        said_ = 0;
        clock_.runFor(durationOfSamples(speech_.size()) + kPauseBetweenTurns);
        for (std::size_t listener = 0; listener < phones_.size(); ++listener) {
            if (listener == speaker) continue;
            const DirectionReport way = directionOf(speaker, listener);

            const std::string file = std::to_string(phones_.size()) + '-' +
                                     std::to_string(speaker + 1) + "-to-" +
                                     std::to_string(listener + 1) + ".wav";
            table << phones_.size() << ',' << speaker + 1 << ',' << listener + 1 << ','
                  << way.mouthToEar.medianMs << ',' << way.mouthToEar.nowMs << ','
                  << way.kbitPerSecond.value_or(0) << ','
                  << way.packets.value_or(PacketCounts()).concealed << ',' << file << '\n';
            if (auto written = writeSound(out / file, heard_[listener]); !written) return written;
        }
        return {};
    }

private:
    DirectionReport directionOf(std::size_t speaker, std::size_t listener) {
        const CallReport report = phones_[listener].report().value_or(CallReport());
        for (const GroupChanged& group : phones_[listener].events<GroupChanged>()) {
            for (const Member& member : group.members) {
                const auto theirs =
                    std::ranges::find(report.participants, member.number, &CallReport::member);
                if (member.person.id == idOf(phones_[speaker].snapshot().current) &&
                    theirs != report.participants.end())
                    return theirs->incoming;
            }
        }
        return report.participants.empty() ? report.incoming : DirectionReport();
    }

    Scheduler clock_;
    SimNetwork network_{clock_};
    const Sound& speech_;
    std::optional<std::size_t> speaker_;
    std::size_t said_ = 0;
    std::vector<Sound> heard_;
    std::deque<SimPhone> phones_;
};

}  // namespace

Result<std::string> measureGroup(const GroupExperiment& experiment, const Sound& speech,
                                 const std::filesystem::path& out) {
    std::error_code error;
    if (!std::filesystem::create_directories(out, error))
        return failure("%1 exists or cannot be made; choose a new folder.", out.string());
    std::ostringstream table;
    table << "members,speaker,listener,delay_ms,last_second_ms,kbit_per_second,concealed_ticks,"
             "heard\n";
    Result<> done = writeSound(out / "said.wav", speech);
    for (const GroupExperiment& each :
         {GroupExperiment{2, 1, experiment.uplinkKbps, 0, experiment.seed}, experiment}) {
        Gathering gathering(each, speech);
        if (done) done = gathering.connect();
        for (std::size_t speaker = 0; done && speaker < std::min(each.speakers, each.members);
             ++speaker)
            done = gathering.takeTurn(speaker, table, out);
    }
    return done.and_then([&] { return writeWholeFile(out / "pairs.csv", table.str()); }).map([&] {
        return table.str();
    });
}

}  // namespace sotto::lab
