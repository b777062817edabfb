#include "ui/bridge/phonebook_model.h"

#include <QSet>
#include "ui/bridge/sentence.h"
#include "ui/theme/photo.h"

namespace sotto::ui {
namespace {

constexpr std::size_t kFaultsNamed = 3;

PhonebookModel::Snapshot read(const Phonebook& book) {
    PhonebookModel::Snapshot snapshot;
    QHash<QString, QByteArray> photos;
    for (const auto& [id, jpeg] : book.photos())
        photos.insert(textOf(id), QByteArrayView(jpeg).toByteArray());
    const auto unread = book.unread();
    for (const ContactEntry& contact : book.contacts()) {
        Somebody& who = snapshot.contacts.emplace_back(Somebody::from(contact));
        who.photo = photos.value(who.id);
        if (const auto count = unread.find(contact.id); count != unread.end())
            who.unread = static_cast<int>(count->second);
        snapshot.unread += who.unread;
        snapshot.searchKeys << searchKeyOf(who.name);
        snapshot.contactsById.insert(who.id, snapshot.contacts.size() - 1);
    }
    for (const RequestEntry& request : book.requests()) {
        snapshot.requests.push_back({Somebody::from(request.person), dateOf(request.time),
                                     request.invited, textOf(request.line)});
    }
    QSet<QString> calledSince;
    for (const CallEntry& call : book.history()) {
        Somebody who = Somebody::from(call.person);
        who.target = textOf(call.target);
        who.photo = photos.value(who.id);
        snapshot.calls.push_back({who, dateOf(call.time), call.length / 1s, call.incoming,
                                  call.outcome, sentenceFor({call.code, call.arguments})});
        RecentCall& last = snapshot.calls.back();
        last.wasWhileAway = call.code == Code::MissedWhileAway;
        last.wasGroup = call.code == Code::GroupCall;
        last.isOwed = last.missed() && !calledSince.contains(who.id);
        if (!last.incoming || last.outcome == CallOutcome::Completed) calledSince << who.id;
    }
    for (const Person& person : book.blocked()) snapshot.blocked.push_back(Somebody::from(person));
    snapshot.identities = book.identities();
    snapshot.groups = book.groups();
    snapshot.computers = book.computers();
    const IdentityEntry& me = snapshot.identity = book.identity();
    snapshot.me = Somebody::from(Person{me.id, me.name, {}, me.fingerprint});
    snapshot.me.photo = photos.value(snapshot.me.id);
    snapshot.hasPassphrase = book.hasPassphrase();
    return snapshot;
}

Result<> opens(const Phonebook& book, const QString& passphrase) {
    if (!book.hasPassphrase() || book.opensWith(passphrase.toStdString())) return {};
    return failure(QT_TRANSLATE_NOOP("Node", "That is not your current passphrase."));
}

template <typename T>
Result<> withoutValue(const Result<T>& result) {
    return result.map([](const T&) {});
}

}  // namespace

PhonebookModel::PhonebookModel(Session& session) : session_(session) {
    connect(&session, &Session::happened, this, &PhonebookModel::handle);
    connect(&session, &Session::nodeStarted, this, [this] { load(); });
    connect(&session, &Session::nodeStopped, this, [this] {
        presence_.clear();
        if (!session_.phonebook()) adopt(std::make_shared<Snapshot>());
        Q_EMIT presenceChanged();
    });
}

bool PhonebookModel::changesLink(const Event& event) {
    const auto* reach = std::get_if<ReachChanged>(&event);
    if (reach == nullptr) return false;
    const ReachChanged before = std::exchange(reach_, *reach);
    return before.addresses != reach->addresses || before.relays != reach->relays;
}

void PhonebookModel::handle(const Event& event) {
    if (std::holds_alternative<PhonebookChanged>(event) || changesLink(event)) {
        outdated_ = loading_ > 0;
        if (!outdated_ && session_.node()) load();
    } else if (const auto* presence = std::get_if<PresenceChanged>(&event)) {
        presence_.insert(textOf(presence->id), presence->presence);
        Q_EMIT presenceChanged();
    } else if (const auto* request = std::get_if<ContactRequested>(&event)) {
        Q_EMIT requested(Somebody::from(request->person));
    }
}

void PhonebookModel::load(const std::function<void()>& then) {
    if (!session_.phonebook()) return;
    ++loading_;
    const auto job = [book = *session_.phonebook(), node = session_.node(),
                      link = snapshot_->link]() mutable {
        auto snapshot = std::make_shared<Snapshot>(read(book));
        snapshot->link = node ? textOf(std::exchange(node, nullptr)->link()) : link;
        return snapshot;
    };
    session_.worker().run(job, [this, then](std::shared_ptr<const Snapshot> snapshot) {
        --loading_;
        if (session_.phonebook()) adopt(std::move(snapshot));
        if (loading_ == 0 && std::exchange(outdated_, false)) load();
        if (then && session_.phonebook()) then();
    });
}

void PhonebookModel::adopt(std::shared_ptr<const Snapshot> snapshot) {
    snapshot_ = std::move(snapshot);
    Q_EMIT changed();
}

Somebody PhonebookModel::latest(const Somebody& who) const {
    const auto found = snapshot_->contactsById.constFind(who.id);
    if (found != snapshot_->contactsById.cend()) return snapshot_->contacts[*found];
    Somebody other = who;
    if (other.isContact) {
        other = {};
        other.id = who.id;
        other.claim = who.name;
    }
    other.blocked = std::ranges::count(snapshot_->blocked, who.id, &Somebody::id) > 0;
    return other;
}

QString PhonebookModel::safetyNumber(const QString& id) const {
    const auto& book = session_.phonebook();
    return book ? textOf(book->safetyNumber(id.toStdString()).value_or("")) : QString();
}

QString PhonebookModel::recoveryCode() const {
    return session_.phonebook() ? textOf(session_.phonebook()->recoveryCode()) : QString();
}

Result<Somebody> PhonebookModel::checkInvitation(const QString& text) const {
    if (!session_.phonebook()) return failure(QT_TRANSLATE_NOOP("Node", "Sotto is locked."));
    return session_.phonebook()->checkInvitation(text.toStdString()).map([&](const Person& person) {
        Somebody who = Somebody::from(person);
        who.target = text;
        return who;
    });
}

bool PhonebookModel::isUnproven(const QString& text) const {
    const auto& book = session_.phonebook();
    return book && book->effectOf(text.toStdString()) == AddedContact::Change::Unproven;
}

void PhonebookModel::change(std::function<Result<>(Phonebook&)> edit, const Done& done) {
    if (!session_.phonebook()) return done(tr("Sotto is locked."));
    session_.worker().run(
        [book = *session_.phonebook(), edit = std::move(edit)]() mutable { return edit(book); },
        [this, done](const Result<>& result) {
            if (!result) return done(errorOf(result));
            load([done] { done({}); });
        });
}

void PhonebookModel::add(const QString& name, const QString& invitation, const Done& done) {
    change(
        [=](Phonebook& book) {
            return withoutValue(book.addContact(name.toStdString(), invitation.toStdString()));
        },
        done);
}

void PhonebookModel::add(const QString& name, const Somebody& who, const Done& done) {
    change(
        [name = name.toStdString(), id = who.id.toStdString(),
         target = who.target.toStdString()](Phonebook& book) {
            const bool asked = std::ranges::any_of(
                book.requests(), [&](const RequestEntry& each) { return each.person.id == id; });
            return withoutValue(
                asked ? book.acceptRequest(id, name)
                      : book.addContact(name, book.checkInvitation(target) ? target : id));
        },
        done);
}

void PhonebookModel::setPhoto(const QString& file, const Done& done) {
    change(
        [=](Phonebook& book) {
            if (file.isEmpty()) return book.setPhoto({});
            return photoFrom(textOf(pathOf(file))).and_then([&](const QByteArray& jpeg) {
                return book.setPhoto({jpeg.begin(), jpeg.end()});
            });
        },
        done);
}

qsizetype PhonebookModel::missedAfter(qint64 milliseconds) const {
    return std::ranges::count_if(snapshot_->calls, [&](const RecentCall& call) {
        return call.isOwed && call.time.toMSecsSinceEpoch() > milliseconds;
    });
}

void PhonebookModel::dismissRequest(const QString& who, const Done& done) {
    change([=](Phonebook& book) { return book.dismissRequest(who.toStdString()); }, done);
}

void PhonebookModel::rename(const QString& who, const QString& name, const Done& done) {
    change(
        [=](Phonebook& book) { return book.renameContact(who.toStdString(), name.toStdString()); },
        done);
}

void PhonebookModel::remove(const QString& who, const Done& done) {
    change([=](Phonebook& book) { return book.removeContact(who.toStdString()); }, done);
}

void PhonebookModel::set(Mark mark, const QString& who, bool on, const Done& done) {
    change([=](Phonebook& book) { return (book.*mark)(who.toStdString(), on); }, done);
}

void PhonebookModel::clearHistory(const Done& done) {
    change(&Phonebook::clearHistory, done);
}

QString PhonebookModel::summaryOf(const ImportReport& report) {
    QStringList parts{tr("%Ln contact(s) added.", nullptr, static_cast<int>(report.added.size()))};
    if (report.repaired > 0) parts << tr("Updated: %L1.").arg(report.repaired);
    if (report.unchanged > 0) parts << tr("Already here: %L1.").arg(report.unchanged);
    std::size_t faults = 0;
    for (const ImportReport::Skipped& card : report.skipped) {
        if (!card.fault || ++faults > kFaultsNamed) continue;
        parts << tr("%1 was left out: %2")
                     .arg(Somebody::from(Person{{}, card.name, {}, {}}).mention(),
                          sentenceFor(*card.fault));
    }
    if (faults > kFaultsNamed) parts << tr("Other faulty cards: %L1.").arg(faults - kFaultsNamed);
    if (report.skipped.size() > faults)
        parts << tr("Cards with no Sotto invitation: %L1.").arg(report.skipped.size() - faults);
    return parts.join(' ');
}

void PhonebookModel::importContacts(const QString& file, const QString& encoding,
                                    const Done& done) {
    const auto report = std::make_shared<ImportReport>();
    const auto edit = [=](Phonebook& book) {
        return book.importContacts(pathOf(file), encoding.toStdString())
            .map([&](ImportReport made) { *report = std::move(made); });
    };
    change(edit, [=, this](const QString& error) {
        done(error);
        if (error.isEmpty()) Q_EMIT reported(summaryOf(*report), !report->skipped.empty());
    });
}

void PhonebookModel::exportContacts(const QString& file, const Done& done) {
    const auto count = std::make_shared<std::size_t>();
    const auto edit = [=](Phonebook& book) {
        return book.exportContacts(pathOf(file)).map([&](std::size_t made) { *count = made; });
    };
    change(edit, [=, this](const QString& error) {
        done(error);
        if (error.isEmpty())
            Q_EMIT reported(tr("%Ln contact(s) exported.", nullptr, static_cast<int>(*count)),
                            false);
    });
}

void PhonebookModel::withdrawInvitation(const Done& done) {
    change(&Phonebook::withdrawInvitation, done);
}

void PhonebookModel::checkPassphrase(const QString& current, const Done& done) {
    change([=](Phonebook& book) { return opens(book, current); }, done);
}

void PhonebookModel::setPassphrase(const QString& current, const QString& passphrase,
                                   const Done& done) {
    change(
        [=](Phonebook& book) {
            return opens(book, current).and_then([&] {
                return book.setPassphrase(passphrase.toStdString());
            });
        },
        done);
}

void PhonebookModel::backUp(const QString& file, const QString& passphrase, const Done& done) {
    change([=](Phonebook& book) { return book.backUp(pathOf(file), passphrase.toStdString()); },
           done);
}

}  // namespace sotto::ui
