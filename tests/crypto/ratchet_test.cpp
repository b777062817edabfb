#include "crypto/ratchet.h"

#include <gtest/gtest.h>

#include <set>

#include "crypto/symmetric.h"
#include "sim/shaping/seeded_random.h"

namespace sotto {
namespace {

struct Sealed {
    Ratchet::Position position;
    Bytes box;
};

NoiseKeys randomKeys(Random& random) {
    NoiseKeys keys;
    random.fill(keys.fromInitiator.bytes);
    random.fill(keys.fromResponder.bytes);
    return keys;
}

struct Ends {
    explicit Ends(std::uint64_t seed = 1) : random(seed) {
        EXPECT_TRUE(open(ben, seal(ada)));
        EXPECT_TRUE(open(ada, seal(ben)));
    }

    static Sealed seal(Ratchet& sender) {
        Sealed sealed{sender.nextPosition().value(), Bytes(8 + kTagBytes)};
        sealed.position.epoch &= Ratchet::kEpochMask;
        sender.seal({}, sealed.box);
        return sealed;
    }
    static std::vector<Sealed> seal(Ratchet& sender, std::size_t count) {
        std::vector<Sealed> all;
        while (all.size() < count) all.push_back(seal(sender));
        return all;
    }
    bool open(Ratchet& receiver, Sealed sealed) const {
        return receiver.open(now, sealed.position, {}, sealed.box);
    }
    /// Returns the offer and the answer.
    std::pair<Ratchet::StepKey, Ratchet::StepKey> step() {
        Ratchet& first = ada.isOurTurn() ? ada : ben;
        Ratchet& second = ada.isOurTurn() ? ben : ada;
        const auto offer = first.offer(random);
        const auto answer = second.answer(offer, random).value();
        EXPECT_TRUE(first.complete(answer));
        EXPECT_TRUE(open(second, seal(first)));
        EXPECT_TRUE(open(first, seal(second)));
        return {offer, answer};
    }

    TimePoint now{1h};
    SeededRandom random;
    NoiseKeys keys = randomKeys(random);
    Ratchet ada{NoiseRole::Initiator, keys};
    Ratchet ben{NoiseRole::Responder, keys};
};

TEST(KeyChain, SkippingReachesTheSameKeysAsWalkingAndNoneRepeats) {
    const KeyChain start{SymmetricKey()};
    KeyChain walker = start;
    std::set<std::array<std::uint8_t, 32>> keys;
    for (std::uint32_t counter = 0; counter < 800; ++counter) {
        KeyChain skipper = start;
        skipper.skipTo(counter / 3);
        skipper.skipTo(counter);
        const SymmetricKey key = walker.take();
        ASSERT_EQ(skipper.take().bytes, key.bytes) << counter;
        ASSERT_TRUE(keys.insert(key.bytes).second);
    }
}

TEST(Ratchet, OpensShuffledMessagesOnceEachAcrossSteps) {
    Ends ends;
    for (int round = 0; round < 40; ++round) {
        auto messages = Ends::seal(ends.ada, 60);
        ends.step();
        std::ranges::move(Ends::seal(ends.ada, 60), std::back_inserter(messages));
        for (std::size_t i = messages.size(); i > 1; --i) {
            std::swap(messages[i - 1], messages[ends.random.below(i)]);
        }
        for (const Sealed& message : messages) ASSERT_TRUE(ends.open(ends.ben, message));
        for (const Sealed& message : messages) ASSERT_FALSE(ends.open(ends.ben, message));
    }
    EXPECT_EQ(ends.ben.epoch(), 40U);
}

TEST(Ratchet, DoesNoMorePublicKeyWorkAfterAKeyOfLowOrder) {
    Ends ends;
    const auto offer = ends.ada.offer(ends.random);
    EXPECT_FALSE(ends.ben.answer({offer.epoch, {}}, ends.random));
    EXPECT_FALSE(ends.ben.answer(offer, ends.random));
    EXPECT_FALSE(ends.ada.complete({offer.epoch, {}}));
    EXPECT_FALSE(ends.ada.complete(offer));
    EXPECT_TRUE(ends.open(ends.ben, Ends::seal(ends.ada)));
}

TEST(Ratchet, KeepsTheOldEpochUntilThePeerHasTheNew) {
    Ends ends;
    const auto offer = ends.ada.offer(ends.random);
    const auto lost = ends.ben.answer(offer, ends.random).value();
    EXPECT_TRUE(ends.open(ends.ada, Ends::seal(ends.ben)));
    EXPECT_TRUE(ends.open(ends.ben, Ends::seal(ends.ada)));

    const auto again = ends.ben.answer(ends.ada.offer(ends.random), ends.random).value();
    EXPECT_EQ(again.key, lost.key);
    EXPECT_TRUE(ends.ada.complete(again));
    EXPECT_FALSE(ends.ada.complete(lost));
    EXPECT_EQ(ends.ben.nextPosition().value().epoch, 0U);
    EXPECT_TRUE(ends.open(ends.ben, Ends::seal(ends.ada)));
    EXPECT_EQ(ends.ben.nextPosition().value().epoch, 1U);
    EXPECT_FALSE(ends.ben.answer({2, offer.key}, ends.random)) << "out of turn";
}

TEST(Ratchet, StolenStateOpensNothingReceivedAndNothingAfterAStep) {
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
        Ends ends(seed);
        std::vector<Sealed> received;
        for (auto rounds = 1 + ends.random.below(4); rounds > 0; --rounds) {
            ends.step();
            for (const Sealed& message : Ends::seal(ends.ada, ends.random.below(400))) {
                if (ends.random.chance(0.2)) continue;
                ASSERT_TRUE(ends.open(ends.ben, message));
                received.push_back(message);
            }
        }
        Ratchet thief = ends.ben;
        for (const Sealed& message : received) ASSERT_FALSE(ends.open(thief, message));
        ASSERT_TRUE(ends.open(thief, Ends::seal(ends.ada))) << "the theft is real";

        // The thief hears the step and takes part as well as it can, but draws other keys.
        SeededRandom guesses(seed + 1000);
        const auto [offer, answer] = ends.step();
        if (thief.isOurTurn()) {
            thief.offer(guesses);
            ASSERT_TRUE(thief.complete(answer));
        } else {
            ASSERT_TRUE(thief.answer(offer, guesses));
        }
        for (const Sealed& message : Ends::seal(ends.ada, 20)) {
            ASSERT_FALSE(ends.open(thief, message));
            ASSERT_TRUE(ends.open(ends.ben, message));
        }
    }
}

TEST(Ratchet, ForgeriesChangeNothing) {
    Ends ends;
    const auto messages = Ends::seal(ends.ada, 10);
    ASSERT_TRUE(ends.open(ends.ben, messages.back()));
    for (std::uint32_t epoch = 0; epoch <= Ratchet::kEpochMask; ++epoch) {
        for (const std::uint32_t counter : {0U, 3U, 11U, 300U, Ratchet::kMaxJump, 0xFFFFFFU}) {
            EXPECT_FALSE(ends.open(ends.ben, {{epoch, counter}, messages.back().box}));
        }
    }
    for (std::size_t i = 0; i < 9; ++i) EXPECT_TRUE(ends.open(ends.ben, messages[i]));
    EXPECT_TRUE(ends.open(ends.ben, Ends::seal(ends.ada)));
}

TEST(Ratchet, BridgesAGapUpToItsLimitAndKeepsOnlyTheLatestSkippedKeys) {
    Ends ends;
    const auto messages = Ends::seal(ends.ada, Ratchet::kMaxJump + 2);
    EXPECT_FALSE(ends.open(ends.ben, messages[Ratchet::kMaxJump + 1]));
    EXPECT_TRUE(ends.open(ends.ben, messages[Ratchet::kMaxJump]));
    EXPECT_TRUE(ends.open(ends.ben, messages[Ratchet::kMaxJump - Ratchet::kMaxSkipped]));
    EXPECT_FALSE(ends.open(ends.ben, messages[Ratchet::kMaxJump - Ratchet::kMaxSkipped - 1]));
}

TEST(Ratchet, ForgetsSkippedKeysAndOldEpochsWithAge) {
    Ends ends;
    const auto messages = Ends::seal(ends.ada, 5);
    ASSERT_TRUE(ends.open(ends.ben, messages[2]));
    ends.step();
    EXPECT_EQ(ends.ben.nextExpiry(), ends.now + Ratchet::kLateLimit);
    EXPECT_TRUE(ends.open(ends.ben, messages[0]));
    EXPECT_TRUE(ends.open(ends.ben, messages[3]));

    ends.ben.expire(ends.now += Ratchet::kLateLimit);
    EXPECT_FALSE(ends.open(ends.ben, messages[1]));
    EXPECT_FALSE(ends.open(ends.ben, messages[4]));
    EXPECT_TRUE(ends.open(ends.ben, Ends::seal(ends.ada)));
    EXPECT_EQ(ends.ben.nextExpiry(), kNever);
}

}  // namespace
}  // namespace sotto
