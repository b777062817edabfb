#pragma once

#include "ui/bridge/phonebook_model.h"

namespace sotto::ui {

/// The user's identities and their records, and look-ups.
class Zones : public QObject {
    Q_OBJECT

public:
    Zones(Session& session, PhonebookModel& book);
    ~Zones() override { stopRevoking(); }

    /// Answered by recordsListed().
    void listRecords();
    // `replaced` is the record that is being edited, if any.
    void checkRecord(const NameRecord& record, const std::optional<NameRecord>& replaced,
                     const Done& done);
    void saveRecord(const NameRecord& record, const std::optional<NameRecord>& replaced,
                    const Done& done);
    void removeRecord(const NameRecord& record, const Done& done);
    /// Answered by lookedUp().
    void lookUp(const QString& name);

    /// And switches to it.
    void createIdentity(const QString& name, const Done& done);
    // An `id` may be empty, for the identity in use.
    void renameIdentity(const QString& id, const QString& name, const Done& done);
    void useIdentity(const QString& id, const Done& done);
    /// Takes about a minute. One at a time.
    void revokeIdentity(const QString& id, const Done& done);
    void stopRevoking();

Q_SIGNALS:
    void recordsListed(const std::vector<sotto::RecordEntry>& records);
    void lookedUp(const sotto::LookUpEnded& result);
    /// Negative once it is over.
    void revoking(int percent);

private:
    Session& session_;
    PhonebookModel& book_;
    std::string sought_;
    std::shared_ptr<std::atomic<bool>> revocationWanted_;
    Worker revoker_;
};

}  // namespace sotto::ui
