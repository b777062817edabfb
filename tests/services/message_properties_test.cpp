// Two people write to each other through loss, duplicates, kills, restores and wrong clocks.
#include <gtest/gtest.h>
#include <sodium.h>

#include "services/messages/sealing.h"
#include "support/message_world.h"

namespace {

/// For each key and nonce that has sealed a note, a request or a parcel, a hash of what it sealed.
std::map<sotto::Hash, sotto::Hash> sealedWith;
std::size_t reuses = 0;

}  // namespace

// The linker sends the product's calls here.
// NOLINTBEGIN(bugprone-reserved-identifier)
extern "C" {
decltype(crypto_aead_chacha20poly1305_ietf_encrypt_detached)
    __real_crypto_aead_chacha20poly1305_ietf_encrypt_detached;

int __wrap_crypto_aead_chacha20poly1305_ietf_encrypt_detached(
    unsigned char* box, unsigned char* tag, unsigned long long* tagSize, const unsigned char* plain,
    unsigned long long size, const unsigned char* associated, unsigned long long associatedSize,
    const unsigned char* unused, const unsigned char* nonce, const unsigned char* key) {
    using namespace sotto;
    if (associatedSize == 0 && size >= sealing::kNoteRoom) {
        const Hash content = hash({plain, size});
        reuses +=
            sealedWith.try_emplace(hash({{key, 32}, {nonce, 12}}), content).first->second != content
                ? 1
                : 0;
    }
    return __real_crypto_aead_chacha20poly1305_ietf_encrypt_detached(
        box, tag, tagSize, plain, size, associated, associatedSize, unused, nonce, key);
}
}
// NOLINTEND(bugprone-reserved-identifier)

namespace sotto {
namespace {

class Trial : MessageWorld {
public:
    explicit Trial(std::uint64_t seed) : MessageWorld(seed, {200, 0.2}) {
        world.network.setConditions({.delay = 20ms, .loss = 0.1});
        world.network.setTap([this](const SimDatagram& datagram) {
            if (random_.chance(0.05))
                world.network.inject(datagram, fromMs(random_.exponential(300)));
            return true;
        });
        if (seed % 2 == 0) sides_[1].who.relay = &world.relay();
        befriend(sides_[0].who, sides_[1].who);
        for (Side& side : sides_) {
            side.backup = side.who.stored;
            side.who.options.phone.watchesPresence = random_.chance(0.5);
        }
    }

    void run(int steps) {
        for (int step = 0; step < steps && !testing::Test::HasFailure(); ++step) {
            const std::size_t index = random_.below(2);
            act(sides_.at(index), sides_.at(1 - index));
            clock.runFor(fromSeconds(random_.exponential(random_.chance(0.5) ? 0.3 : 8)));
            check(sides_[0], sides_[1]);
            check(sides_[1], sides_[0]);
        }
    }

    /// Once both are on for a while, nothing waits.
    void finish() {
        for (Side& side : sides_) {
            if (side.who.phone != nullptr) stop(side.who);
            side.who.clockError = {};
        }
        for (Side& side : sides_) {
            start(side.who);
            // After two restores neither knows the other's computer, so they swap invitations.
            Resident& other = (&side == sides_.data() ? sides_[1] : sides_[0]).who;
            other.edit([&](ProfileSnapshot& own) {
                own.me().setContact(side.who.zone(),
                                    edits::updated(own.me().contacts.at(side.who.zone()),
                                                   side.who.profile().link({})));
            });
        }
        const auto isDone = [&] {
            return std::ranges::none_of(sides_, [&](const Side& side) { return waits(side); });
        };
        EXPECT_TRUE(clock.runUntil(isDone, 10min));
        check(sides_[0], sides_[1]);
        check(sides_[1], sides_[0]);
    }

private:
    struct Side {
        Resident& who;
        std::optional<ProfileSnapshot> backup{};
        int written = 0;
        std::set<int> received{};  ///< now in its profile
        std::set<int> undone{};    ///< by its own restores
    };

    static bool waits(const Side& side) {
        return std::ranges::any_of(side.who.me().messages.entries(), [](const auto& each) {
            return each.second.waits() && !each.second.incoming;
        });
    }

    void act(Side& side, const Side& other) {
        Resident& who = side.who;
        const auto kill = [&] {
            if (who.phone != nullptr) stop(who);
        };
        const std::uint64_t choice = random_.below(20);
        if (choice < 8) {
            send(who, other.who,
                 std::to_string(++side.written) +
                     std::string(random_.chance(0.25) ? 3000 : random_.below(400), '.'));
        } else if (choice < 13) {
            if (who.phone == nullptr) start(who);
        } else if (choice < 17) {
            kill();
        } else if (choice == 17) {
            side.backup = who.profile();
        } else if (choice == 18) {
            kill();
            who.clockError =
                std::chrono::floor<WallTime>(fromSeconds(random_.gaussian(0, 5 * 86400)));
        } else {
            kill();
            side.undone.merge(side.received);
            side.received.clear();
            restore(who, *side.backup);
        }
    }

    static void check(const Side& sender, Side& recipient) {
        std::set<int> now;
        int last = 0;
        for (const std::string& text : recipient.who.texts()) {
            if (text.empty()) continue;
            const int number = std::stoi(text);
            EXPECT_TRUE(now.insert(number).second) << number << " is doubled";
            // One that its recipient's restore has undone may come once more.
            if (recipient.undone.contains(number)) continue;
            EXPECT_GT(number, std::exchange(last, number));
        }
        EXPECT_TRUE(std::ranges::includes(now, recipient.received));
        recipient.received = now;
        for (const auto& [key, message] : sender.who.me().messages.entries()) {
            if (message.incoming) continue;
            EXPECT_NE(message.state, MessageState::Failed);
            const int number = std::stoi(asString(message.content()));
            EXPECT_TRUE(message.waits() || now.contains(number) ||
                        recipient.undone.contains(number))
                << number << " is confirmed and lost";
        }
    }

    SeededRandom random_ = clock.random().fork();
    std::array<Side, 2> sides_{Side{resident()}, Side{resident()}};
};

struct MessageProperties : testing::TestWithParam<std::uint64_t> {};
INSTANTIATE_TEST_SUITE_P(Seeds, MessageProperties, testing::Values(0, 1));

TEST_P(MessageProperties, NoneIsLostDoubledOrReorderedAndNoKeyServesTwice) {
    const char* wanted = std::getenv("SOTTO_SEEDS");
    const std::uint64_t count = wanted != nullptr ? std::stoull(wanted) : 16;
    for (std::uint64_t seed = 1 + GetParam(); seed <= count && !HasFailure(); seed += 2) {
        SCOPED_TRACE(seed);
        sealedWith.clear();
        Trial trial(seed);
        trial.run(80);
        trial.finish();
        EXPECT_GT(sealedWith.size(), 0U);
        EXPECT_EQ(reuses, 0U);
    }
}

}  // namespace
}  // namespace sotto
