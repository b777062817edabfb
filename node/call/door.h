#pragma once

#include "call/phone_host.h"
#include "call/signals.h"
#include "contacts/directory.h"

namespace sotto {

/// Knows who is who, from the book, and notes in it who has been.
class Door {
public:
    enum class Standing : std::uint8_t { Barred, Stranger, Invited, Contact };

    /// `addresses` go into our cards.
    Door(Directory& directory, PhoneHost& host, std::vector<Address> addresses)
        : directory_(directory), host_(host), addresses_(std::move(addresses)) {}

    [[nodiscard]] const Identity& me() const { return directory_.book().me(); }
    /// With our invitation in it, if they may ring us.
    [[nodiscard]] std::string ownLink(bool mayRing) const;
    [[nodiscard]] Standing standingOf(const signals::Card& card) const;

    /// Brings a contact's link up to date.
    void learn(TimePoint now, const SottoLink& link);
    /// The same for a contact; anyone else leaves a request.
    void noteVisit(TimePoint now, const SottoLink& link, Standing standing, bool rang);
    /// A call that was turned away before it rang.
    void noteMissed(TimePoint now, const SottoLink& link, const Message& reason);

private:
    /// Limits what others can make us write.
    class Allowance {
    public:
        bool take(TimePoint now);

    private:
        TimePoint spentUntil_{};
    };

    Directory& directory_;
    PhoneHost& host_;
    std::vector<Address> addresses_;
    Allowance forStrangers_;
    Allowance forOthers_;
};

Person describe(const Identity& me, const SottoLink& link);

}  // namespace sotto
