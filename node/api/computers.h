#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "base/message.h"

namespace sotto {

inline constexpr std::size_t kMaxComputers = 5;

/// One of the computers on which an identity is in use.
struct ComputerEntry {
    std::string id;  ///< of its device key
    std::string name;
    bool isThis = false;
    bool isMain = false;  ///< it acts with the zone's key, and so can add and remove the others
};

/// What a restore means for the computers that the identity is on already.
enum class OtherComputers : std::uint8_t { Replace, Join };

struct LinkingOptions {
    /// What the other computer shows. Empty on that computer, which makes one up.
    std::string code{};
    /// For this computer, unless it has one. Empty takes the system's name for it.
    std::string name{};
    bool skipsWords = false;
    /// The identity that was in use goes, if it has neither a name nor anything in it. One that
    /// has never made an invitation goes without this.
    bool dropsBlankIdentity = false;
};

/// The steps of Node::startLinking(). Linked and Failed are the last.
struct LinkingChanged {
    enum class Step : std::uint8_t { Waiting, Comparing, Linked, Failed };

    Step step = Step::Waiting;
    std::string code{};        ///< to be typed on the other computer
    std::string checkWords{};  ///< for Node::confirmLinking()
    std::string name{};        ///< of the other computer, once linked
    std::optional<Message> error{};
};

/// Which of our other computers are on, by their ids. It comes whenever that changes.
struct ComputersChanged {
    std::vector<std::string> online{};
    /// Those with which all that either had when they met has been exchanged.
    std::vector<std::string> inStep{};

    bool operator==(const ComputersChanged&) const = default;
};

}  // namespace sotto
