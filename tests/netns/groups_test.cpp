// Group calls between homes behind NATs, with no relay.
#include <sndfile.hh>

#include <complex>
#include <csignal>
#include <numbers>
#include <thread>

#include <algorithm>
#include <nlohmann/json.hpp>
#include "netns/capture.h"
#include "netns/swarm_homes.h"

namespace sotto {
namespace {

/// Each of the four hums a note of their own.
class FourHomes : public SwarmHomes {
protected:
    static constexpr int kRate = 48'000;
    static constexpr std::array kNames{"Ada", "Ben", "Cleo", "Dan"};

    static double phaseOf(std::size_t who, std::size_t sample) {
        constexpr std::array kHertz{310, 470, 730, 1090};
        return 2 * std::numbers::pi * kHertz.at(who) * static_cast<double>(sample) / kRate;
    }

    void settle(bool allKnowAll) {
        for (const std::string name : kNames) {
            homes.push_back(&home(Nat::KeepsPorts));
            people.push_back({&homes.back()->computer, folder / name});
            std::vector<float> hum(90UL * kRate);
            for (std::size_t i = 0; i < hum.size(); ++i)
                hum[i] = 0.1F * static_cast<float>(std::sin(phaseOf(people.size() - 1, i)));
            SndfileHandle(folder / (name + ".wav"), SFM_WRITE, SF_FORMAT_WAV | SF_FORMAT_PCM_16, 1,
                          kRate)
                .write(hum.data(), std::ssize(hum));
        }
        for (std::size_t one = 0; one < 4; ++one) {
            const std::string link = invitationOf(people[one]);
            for (std::size_t other = 0; other < 4; ++other) {
                if (one != other && (allKnowAll || one == 0 || other == 0))
                    run(people[other], {"contacts", "add", kNames.at(one), link});
            }
        }
    }

    void call() {
        for (const std::size_t who : {1U, 2U, 3U, 0U}) {
            Arguments command =
                who == 0 ? Arguments{"call", "Ben", "Cleo", "Dan"} : Arguments{"answer"};
            const std::string name = folder / kNames.at(who);
            command.insert(command.end(), {"--in", name + ".wav", "--out", name + "-heard.wav",
                                           "--report", name + ".json", "--raw-audio"});
            phones.at(who) = start(people[who], command);
        }
        ASSERT_TRUE(phones[0]->waitForOut("connected")) << phones[0]->err();
        for (const auto& phone : phones) {
            ASSERT_TRUE(soon([&] {
                return std::ranges::count_if(linesOf(phone->err()), [](const auto& line) {
                           return line.ends_with("is in the call.");
                       }) >= 3;
            })) << phone->err();
        }
    }

    void hangUp() {
        for (const auto& phone : phones) phone->signal(SIGINT);
        for (const auto& phone : phones) phone->wait();
    }

    /// In how many tenths of a second the listener has heard that note, from `from` to `to` seconds
    /// before the end.
    [[nodiscard]] int tenthsHeard(std::size_t listener, std::size_t speaker, std::size_t from,
                                  std::size_t to) const {
        SndfileHandle file(folder / (std::string(kNames.at(listener)) + "-heard.wav"));
        std::vector<float> heard(static_cast<std::size_t>(file.frames()));
        file.read(heard.data(), file.frames());
        constexpr std::size_t kTenth = kRate / 10;
        int tenths = 0;
        for (std::size_t at = heard.size() - std::min(from * kRate, heard.size());
             at + to * kRate < heard.size(); at += kTenth) {
            std::complex<double> sum;
            for (std::size_t i = at; i < at + kTenth; ++i)
                sum += std::polar(1.0, phaseOf(speaker, i)) * double{heard[i]};
            tenths += 2 * std::abs(sum) / kTenth > 0.02 ? 1 : 0;
        }
        return tenths;
    }

    std::vector<const Home*> homes;
    std::vector<Resident> people;
    std::array<std::unique_ptr<Sotto>, 4> phones;
};

TEST_F(FourHomes, EachHearsTheOtherThreeAndSeesNoStrangersAddress) {
    settle(false);
    // So small a swarm names every phone that has stored something as one of its nodes.
    const Capture bens(*people[1].computer, "--skip-dht-queries");
    ASSERT_NO_FATAL_FAILURE(call());
    std::this_thread::sleep_for(6s);
    hangUp();
    for (std::size_t listener = 0; listener < 4; ++listener) {
        for (std::size_t speaker = 0; speaker < 4; ++speaker)
            EXPECT_EQ(tenthsHeard(listener, speaker, 3, 1) > 10, listener != speaker)
                << listener << " of " << speaker;
        EXPECT_EQ(nlohmann::json::parse(readFile(
                      folder / (std::string(kNames.at(listener)) + ".json")))["participants"]
                      .size(),
                  3U);
    }
    EXPECT_TRUE(bens.hosts().contains(homes[0]->outside()));
    EXPECT_FALSE(bens.hosts().contains(homes[2]->outside()) ||
                 bens.hosts().contains(homes[3]->outside()));
}

TEST_F(FourHomes, AmongContactsTheOthersTalkOnWhenTheStarterIsKilled) {
    settle(true);
    ASSERT_NO_FATAL_FAILURE(call());
    std::this_thread::sleep_for(10s);
    phones[0]->signal(SIGKILL);
    std::this_thread::sleep_for(4s);
    hangUp();
    for (const auto& [listener, speaker] :
         {std::pair(1U, 2U), {2, 3}, {3, 1}, {2, 1}, {3, 2}, {1, 3}})
        EXPECT_GE(tenthsHeard(listener, speaker, 5, 1), 38) << listener << " of " << speaker;
    EXPECT_EQ(tenthsHeard(1, 0, 3, 1), 0);
}

}  // namespace
}  // namespace sotto
