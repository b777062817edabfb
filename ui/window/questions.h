#pragma once

#include "ui/window/context.h"

namespace sotto::ui {

/// The forms about contacts and the profile.
class Questions {
    Q_DECLARE_TR_FUNCTIONS(Questions)

public:
    explicit Questions(const Context& context) : context_(context) {}

    /// Somebody who has called or left a request.
    [[nodiscard]] Question add(const Somebody& who) const;
    /// Under their own name. It asks only if that will not do.
    void addAtOnce(const Somebody& who) const;
    [[nodiscard]] Question verify(const Somebody& who) const;
    [[nodiscard]] Question verifyAloud(const Somebody& who, const QString& words) const;
    [[nodiscard]] Question rename(const Somebody& who) const;
    [[nodiscard]] Question remove(const Somebody& who) const;
    [[nodiscard]] Question block(const Somebody& who) const;
    [[nodiscard]] Question importContacts() const;
    [[nodiscard]] Question exportContacts() const;
    [[nodiscard]] Question clearHistory() const;
    [[nodiscard]] Question withdrawInvitation() const;

    [[nodiscard]] Question setPassphrase() const;
    [[nodiscard]] Question removePassphrase() const;
    [[nodiscard]] Question backUp() const;
    [[nodiscard]] Question showRecoveryCode() const;
    // These two also make a profile that is new.
    [[nodiscard]] Question restore() const;
    [[nodiscard]] Question recover() const;
    /// Nothing if the restore has changed nothing about that.
    static std::optional<Question> whoCanRing(const RestoreReport& report);

private:
    /// `done`, and then `news` if it went well.
    [[nodiscard]] Done telling(const Done& done, const QString& news) const;
    [[nodiscard]] Question verifying(const Somebody& who, const QString& text,
                                     const Question::Field& code) const;
    /// Asks for the passphrase first, if there is one.
    [[nodiscard]] Question guarded(const Question& question) const;
    static Question::Field aboutOthers();
    static QString faultOfNewPassphrase(const Question::Answers& answers);

    Context context_;
};

}  // namespace sotto::ui
