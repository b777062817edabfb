#include "ui/group/group_page.h"

#include <QLineEdit>
#include <QListWidget>

#include <QShortcut>
#include "ui/bridge/sentence.h"
#include "ui/widgets/short_list.h"

namespace sotto::ui {

GroupPage::GroupPage(const Context& context)
    : Page(context, "groupPage"),
      search_(makeField("groupSearch", tr("Search"), tr("Search"))),
      people_(new QListWidget),
      count_(makeLabel("groupCount", {}, "quiet")),
      save_(makeButton("saveGroup", tr("Save as a group"))),
      call_(makeButton("callGroup", tr("Call"), "primary", Glyph::Call)) {
    addTitle(tr("Group call"), tr("Up to eight people can talk together. Those who are not each "
                                  "other's contacts hear each other through you."));
    addSavedGroups();
    people_->setObjectName("groupPeople");
    people_->setAccessibleName(tr("Whom to ring"));
    people_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setRole(people_, "plain");
    people_->ensurePolished();
    QVBoxLayout* card = addCard(column(), people_->accessibleName());
    card->addWidget(search_);
    card->addWidget(people_);
    footer()->setContentsMargins(0, kSmallGap, 0, kGap);
    footer()->addWidget(count_);
    footer()->addLayout(makeRow({nullptr, save_, call_}));

    // The whole row is the tick's target, which the list's own ticks do not allow.
    const auto toggle = [this](QListWidgetItem* item) {
        const QString id = item->data(Qt::UserRole).toString();
        if (!chosen_.removeOne(id)) chosen_ << id;
        item->setCheckState(chosen_.contains(id) ? Qt::Checked : Qt::Unchecked);
        showChoice();
    };
    connect(people_, &QListWidget::itemPressed, this, toggle);
    for (const Qt::Key key : {Qt::Key_Space, Qt::Key_Return}) {
        connect(new QShortcut(key, people_, nullptr, nullptr, Qt::WidgetShortcut),
                &QShortcut::activated, this, [=, this] {
                    if (people_->currentItem() != nullptr) toggle(people_->currentItem());
                });
    }
    connect(search_, &QLineEdit::textChanged, this, &GroupPage::fill);
    connect(&book, &PhonebookModel::changed, this, &GroupPage::fill);
    onClick(save_, [this] { askToSave(); });
    onClick(call_, [this] { phone.dialGroup(callable(chosen_)); });
    fill();
}

void GroupPage::addSavedGroups() {
    QPushButton* call =
        onClick(makeButton("callSaved", tr("Call"), "primary", Glyph::Call), [this] {
            const auto group =
                std::ranges::find(book->groups, saved_->chosen().toStdString(), &GroupEntry::name);
            const auto people =
                group != book->groups.end() ? membersOf(*group) : std::vector<Somebody>();
            people.empty() ? go.tell(tr("Nobody in that group is still your contact."), true)
                           : phone.dialGroup(people);
        });
    QPushButton* forget = onClick(makeButton("forgetGroup", tr("Forget the group")), [this] {
        book.change([name = saved_->chosen().toStdString()](
                        Phonebook& own) { return own.removeGroup(name); },
                    go.tellingFailure());
    });
    saved_ = new ShortList("savedGroups", tr("Saved groups"), call);
    QVBoxLayout* card = addCard(column(), saved_->accessibleName());
    card->addWidget(saved_);
    card->addLayout(makeRow({nullptr, forget, call}));
}

std::vector<Somebody> GroupPage::callable(const QStringList& ids) const {
    std::vector<Somebody> people;
    for (const QString& id : ids) {
        const auto found = book->contactsById.constFind(id);
        if (found != book->contactsById.cend() && book->contacts[*found].takesMessages())
            people.push_back(book->contacts[*found]);
    }
    return people;
}

std::vector<Somebody> GroupPage::membersOf(const GroupEntry& group) const {
    QStringList ids;
    for (const std::string& id : group.members) ids << textOf(id);
    return callable(ids);
}

void GroupPage::askToSave() {
    std::vector<std::string> members;
    for (const Somebody& who : callable(chosen_)) members.push_back(who.id.toStdString());
    go.ask({tr("Save as a group"),
            tr("Only you see this name. A group that has it already is replaced."),
            {{"groupName", tr("Name")}},
            tr("Save"),
            [&book = book, members](const Question::Answers& answers, const Done& done) {
                book.change([members, name = answers["groupName"].toStdString()](
                                Phonebook& own) { return own.saveGroup(name, members); },
                            done);
            }});
}

void GroupPage::fill() {
    constexpr int kMostListed = 200;
    QList<std::pair<QString, QString>> groups;
    for (const GroupEntry& group : book->groups) {
        QStringList names;
        for (const Somebody& who : membersOf(group)) names << who.mention();
        groups.append({textOf(group.name), tr("%1: %2").arg(isolated(textOf(group.name)),
                                                            QLocale().createSeparatedList(names))});
    }
    saved_->fill(groups);
    saved_->parentWidget()->setVisible(!groups.isEmpty());

    const int current = people_->currentRow();
    const QString words = searchKeyOf(search_->text()).simplified();
    people_->clear();
    for (qsizetype i = 0; i < book->searchKeys.size() && people_->count() < kMostListed; ++i) {
        const Somebody& who = book->contacts[static_cast<std::size_t>(i)];
        if (!who.takesMessages() || !book->searchKeys[i].contains(words)) continue;
        auto* item = new QListWidgetItem(who.title(), people_);
        item->setData(Qt::UserRole, who.id);
        item->setSizeHint({0, fontMetrics().height() + kGap});
        item->setFlags(Qt::ItemIsEnabled | Qt::ItemIsSelectable);
        item->setCheckState(chosen_.contains(who.id) ? Qt::Checked : Qt::Unchecked);
    }
    people_->setCurrentRow(current);
    showChoice();
}

void GroupPage::showChoice() {
    const auto people = callable(chosen_);
    QStringList names;
    for (const Somebody& who : people) names << who.mention();
    const bool isTooMany = people.size() >= kMaxMembers;
    say(count_, isTooMany         ? sentenceFor({Code::GroupFull})
                : names.isEmpty() ? tr("Choose two or more contacts.")
                                  : QLocale().createSeparatedList(names));
    setRole(count_, isTooMany ? "error" : "quiet");
    for (QPushButton* button : {save_, call_}) button->setEnabled(people.size() > 1 && !isTooMany);
}

}  // namespace sotto::ui
