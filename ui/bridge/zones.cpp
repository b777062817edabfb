#include "ui/bridge/zones.h"

#include "ui/bridge/sentence.h"

namespace sotto::ui {

Zones::Zones(Session& session, PhonebookModel& book) : session_(session), book_(book) {
    connect(&session, &Session::happened, this, [this](const Event& event) {
        const auto* result = std::get_if<LookUpEnded>(&event);
        if (result != nullptr && result->name == sought_) Q_EMIT lookedUp(*result);
    });
    connect(&session, &Session::stateChanged, this, [this] {
        if (!session_.phonebook()) stopRevoking();
    });
}

void Zones::listRecords() {
    if (!session_.phonebook()) return;
    session_.worker().run(
        [book = *session_.phonebook()] { return book.records(); },
        [this](const std::vector<RecordEntry>& records) { Q_EMIT recordsListed(records); });
}

void Zones::checkRecord(const NameRecord& record, const std::optional<NameRecord>& replaced,
                        const Done& done) {
    if (!session_.phonebook()) return;
    session_.worker().run(
        [=, book = *session_.phonebook()] {
            return errorOf(book.checkRecord(record, replaced ? &*replaced : nullptr));
        },
        done);
}

void Zones::saveRecord(const NameRecord& record, const std::optional<NameRecord>& replaced,
                       const Done& done) {
    book_.change(
        [=](Phonebook& book) { return book.addRecord(record, replaced ? &*replaced : nullptr); },
        done);
}

void Zones::removeRecord(const NameRecord& record, const Done& done) {
    book_.change(
        [=](Phonebook& book) {
            return book.removeRecords(record.label, record.type, record.value);
        },
        done);
}

void Zones::lookUp(const QString& name) {
    sought_ = name.toStdString();
    const Result<> asked =
        session_.node()
            ? session_.node()->lookUp(sought_)
            : failure(QT_TRANSLATE_NOOP("Node", "Sotto is connecting; try again in a moment."));
    if (!asked) Q_EMIT lookedUp({sought_, {}, {}, asked.error()});
}

void Zones::createIdentity(const QString& name, const Done& done) {
    book_.change(
        [name = name.toStdString()](Phonebook& book) {
            // Revoked identities may have had the same name.
            const auto before = book.identities();
            return book.createIdentity(name).and_then([&]() -> Result<> {
                for (const IdentityEntry& each : book.identities()) {
                    if (std::ranges::count(before, each.id, &IdentityEntry::id) == 0)
                        return book.useIdentity(each.id);
                }
                return {};
            });
        },
        done);
}

void Zones::renameIdentity(const QString& id, const QString& name, const Done& done) {
    book_.change(
        [=](Phonebook& book) { return book.renameIdentity(id.toStdString(), name.toStdString()); },
        done);
}

void Zones::useIdentity(const QString& id, const Done& done) {
    book_.change([=](Phonebook& book) { return book.useIdentity(id.toStdString()); }, done);
}

void Zones::revokeIdentity(const QString& id, const Done& done) {
    if (!session_.phonebook() || revocationWanted_) return;
    revocationWanted_ = std::make_shared<std::atomic<bool>>(true);
    Q_EMIT revoking(0);
    const auto job = [this, id, book = *session_.phonebook(),
                      wanted = revocationWanted_]() mutable {
        int told = 0;
        return errorOf(book.revokeIdentity(id.toStdString(), [&](double share) {
            const int percent = static_cast<int>(100 * share);
            if (std::exchange(told, percent) != percent)
                revoker_.post([this, percent] { Q_EMIT revoking(percent); });
            return wanted->load();
        }));
    };
    revoker_.run(job, [this, done](const QString& error) {
        revocationWanted_.reset();
        Q_EMIT revoking(-1);
        done(error);
    });
}

void Zones::stopRevoking() {
    if (revocationWanted_) revocationWanted_->store(false);
}

}  // namespace sotto::ui
