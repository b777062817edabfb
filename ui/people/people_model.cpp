#include "ui/people/people_model.h"

#include "ui/call/call_text.h"

namespace sotto::ui {

PeopleModel::PeopleModel(const PhonebookModel& book, QObject* parent)
    : QAbstractListModel(parent), book_(book) {
    connect(&book, &PhonebookModel::changed, this, &PeopleModel::fill);
    fill();
}

void PeopleModel::show(List list, const QString& search) {
    list_ = list;
    words_ = searchKeyOf(search).simplified().split(' ', Qt::SkipEmptyParts);
    fill();
}

void PeopleModel::fill() {
    beginResetModel();
    snapshot_ = book_.snapshot();
    shown_.clear();
    const auto pick = [&](std::size_t count, const auto& keyOf) {
        for (std::size_t i = 0; i < count; ++i) {
            const auto matches = [&](const QString& word) { return keyOf(i).contains(word); };
            if (std::ranges::all_of(words_, matches)) shown_.push_back(i);
        }
    };
    const PhonebookModel::Snapshot& all = *snapshot_;
    if (list_ == List::Contacts) {
        pick(all.contacts.size(), [&](std::size_t i) -> const QString& {
            return all.searchKeys[static_cast<qsizetype>(i)];
        });
        if (all.unread > 0)
            std::stable_partition(shown_.begin(), shown_.end(),
                                  [&](std::size_t i) { return all.contacts[i].unread > 0; });
    } else if (list_ == List::Recent) {
        pick(all.calls.size(),
             [&](std::size_t i) { return searchKeyOf(all.calls[i].who.title()); });
    } else {
        pick(all.requests.size(),
             [&](std::size_t i) { return searchKeyOf(all.requests[i].who.title()); });
    }
    endResetModel();
}

PeopleModel::Row PeopleModel::contactRow(const Somebody& who) const {
    const Presence presence = book_.presenceOf(who.id);
    if (who.revoked) return {who, tr("Identity revoked"), {}, false, true};
    if (who.blocked) return {who, tr("Blocked")};
    if (who.unread > 0)
        return {
            who, tr("%Ln new message(s)", nullptr, who.unread), {}, presence == Presence::Online};
    QStringList parts{CallText::presence(presence), who.muted ? tr("Does not ring") : ""};
    parts.removeAll("");
    return {who, parts.join(tr(" · ")), {}, presence == Presence::Online};
}

PeopleModel::Row PeopleModel::row(const QModelIndex& index) const {
    const std::size_t at = shown_.at(static_cast<std::size_t>(index.row()));
    if (list_ == List::Contacts) return contactRow(snapshot_->contacts[at]);
    if (list_ == List::Recent) {
        const RecentCall& call = snapshot_->calls[at];
        return {call.who, CallText::summary(call), CallText::when(call.time), false, call.isOwed};
    }
    const Request& request = snapshot_->requests[at];
    const QString detail = request.who.imitates      ? tr("Uses a contact's name")
                           : !request.line.isEmpty() ? request.line
                           : request.invited         ? tr("Has your invitation")
                                                     : tr("Has no invitation");
    return {request.who, detail, CallText::when(request.time), false, request.who.imitates};
}

QModelIndex PeopleModel::indexOf(const QString& id) const {
    const auto contact = snapshot_->contactsById.constFind(id);
    if (list_ != List::Contacts || contact == snapshot_->contactsById.cend()) return {};
    const auto found = std::ranges::find(shown_, *contact);
    if (found == shown_.end()) return {};
    return index(static_cast<int>(found - shown_.begin()));
}

int PeopleModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(shown_.size());
}

QVariant PeopleModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) return {};
    if (role == Qt::DisplayRole) return row(index).who.title();
    if (role != Qt::AccessibleTextRole) return {};
    // The mark comes first, where no name can put the same word.
    const Row shown = row(index);
    QStringList parts{shown.who.verified ? tr("Verified") : tr("Not verified"), shown.who.title(),
                      shown.detail, shown.time};
    parts.removeAll("");
    return parts.join(", ");
}

}  // namespace sotto::ui
