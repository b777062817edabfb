#pragma once

#include <QHash>

#include "ui/bridge/session.h"
#include "ui/bridge/somebody.h"

namespace sotto::ui {

/// The people of the identity in use, as the views show them, and the commands that change them.
class PhonebookModel : public QObject {
    Q_OBJECT

public:
    /// Never changed once it is made.
    struct Snapshot {
        std::vector<Somebody> contacts;
        QStringList searchKeys;  ///< of the contacts
        QHash<QString, std::size_t> contactsById;
        std::vector<Request> requests;
        std::vector<RecentCall> calls;
        std::vector<Somebody> blocked;
        std::vector<IdentityEntry> identities;
        std::vector<GroupEntry> groups;
        std::vector<ComputerEntry> computers;
        IdentityEntry identity;  ///< the one in use
        Somebody me;
        QString link;
        bool hasPassphrase = false;
        int unread = 0;  ///< messages from all contacts
    };

    explicit PhonebookModel(Session& session);

    /// Empty, with no id for `me`, until the profile has been read.
    [[nodiscard]] const std::shared_ptr<const Snapshot>& snapshot() const { return snapshot_; }
    [[nodiscard]] const Snapshot* operator->() const { return snapshot_.get(); }
    /// `who` as things stand now.
    [[nodiscard]] Somebody latest(const Somebody& who) const;
    [[nodiscard]] Presence presenceOf(const QString& id) const { return presence_.value(id); }
    [[nodiscard]] QString safetyNumber(const QString& id) const;
    /// How many calls since that time, counted from 1970, wait to be returned.
    [[nodiscard]] qsizetype missedAfter(qint64 milliseconds) const;
    /// Whom pasted text would add, or why it cannot.
    [[nodiscard]] Result<Somebody> checkInvitation(const QString& text) const;

    /// Whether it names a contact who has not signed it, and so would change nothing.
    [[nodiscard]] bool isUnproven(const QString& text) const;

    /// Reads the profile again, off the GUI thread.
    void load(const std::function<void()>& then = {});
    /// Runs `edit` off the GUI thread. `done` comes once the snapshot shows the change.
    void change(std::function<Result<>(Phonebook&)> edit, const Done& done);

    // A `who` is an id.
    void add(const QString& name, const QString& invitation, const Done& done);
    /// Somebody who has called, been called or left a request.
    void add(const QString& name, const Somebody& who, const Done& done);
    /// Our own, from a picture. An empty `file` takes it away.
    void setPhoto(const QString& file, const Done& done);
    void dismissRequest(const QString& who, const Done& done);
    void rename(const QString& who, const QString& name, const Done& done);
    void remove(const QString& who, const Done& done);
    using Mark = Result<> (Phonebook::*)(std::string_view, bool);
    void set(Mark mark, const QString& who, bool on, const Done& done);
    void clearHistory(const Done& done);
    // These two also say what they did, by reported().
    void importContacts(const QString& file, const QString& encoding, const Done& done);
    void exportContacts(const QString& file, const Done& done);

    void withdrawInvitation(const Done& done);
    void checkPassphrase(const QString& current, const Done& done);
    /// An empty `passphrase` takes it off.
    void setPassphrase(const QString& current, const QString& passphrase, const Done& done);
    void backUp(const QString& file, const QString& passphrase, const Done& done);

    [[nodiscard]] QString recoveryCode() const;

Q_SIGNALS:
    void changed();
    void presenceChanged();
    void requested(const sotto::ui::Somebody& who);
    void reported(const QString& sentence, bool trouble);

private:
    static QString summaryOf(const ImportReport& report);
    bool changesLink(const Event& event);
    void handle(const Event& event);
    void adopt(std::shared_ptr<const Snapshot> snapshot);

    Session& session_;
    std::shared_ptr<const Snapshot> snapshot_ = std::make_shared<Snapshot>();
    QHash<QString, Presence> presence_;
    ReachChanged reach_;
    int loading_ = 0;
    bool outdated_ = false;  ///< the profile has changed while it was being read
};

}  // namespace sotto::ui
