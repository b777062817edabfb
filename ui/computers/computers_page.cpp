#include "ui/computers/computers_page.h"

#include <QLabel>
#include <algorithm>

#include "ui/bridge/sentence.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/short_list.h"

namespace sotto::ui {

ComputersPage::ComputersPage(const Context& context)
    : Page(context, "computersPage", Place::Middle, 520) {
    addTitle(tr("My computers"), tr("Calls ring on all of them. They share your contacts, recent "
                                    "calls and messages whenever two are on."));
    QVBoxLayout* card = addCard(column());
    QPushButton* remove = makeButton("removeComputer", tr("Remove"));
    auto* list = new ShortList("computerList", tr("My computers"), remove);
    QLabel* note = makeLabel("computersNote", {}, "quiet");
    QPushButton* add = onClick(makeButton("addComputer", tr("Link another computer"), "primary"),
                               [this] { go.link(false); });
    card->addWidget(list);
    card->addWidget(note);
    card->addLayout(
        makeRow({onClick(remove, [=, this] { askToRemove(list->chosen()); }), nullptr, add}));
    column()->addLayout(makeRow(
        {nullptr,
         onClick(makeButton("joinComputer", tr("Enter a code from another computer"), "flat"),
                 [this] { go.link(true); }),
         nullptr}));

    const auto display = [=, this] {
        QList<std::pair<QString, QString>> rows;
        for (const ComputerEntry& entry : book->computers)
            rows.emplace_back(textOf(entry.id), describe(entry));
        const bool hasGrown = rows.size() > list->count();
        list->fill(rows);
        if (hasGrown && rows.size() > 1 && book->computers.front().isThis) list->setCurrentRow(1);
        const IdentityEntry& me = book->identity;
        const bool leads = !me.elsewhere && !book.recoveryCode().isEmpty();
        add->setVisible(leads);
        remove->setVisible(leads && rows.size() > 1);
        say(note, me.elsewhere ? sentenceFor({me.isLinked ? Code::ThisComputerRemoved
                                                          : Code::IdentityMovedAway})
                  : leads      ? QString()
                          : tr("Computers are linked and removed on the main one. If that is lost, "
                               "enter your recovery code here, under Settings, Backup."));
    };
    display();
    connect(&book, &PhonebookModel::changed, this, display);
    connect(&computers, &Computers::changed, this, display);
}

QString ComputersPage::describe(const ComputerEntry& entry) const {
    const QString name = isolated(printable(entry.name));
    const QString state = entry.isThis                   ? tr("This computer")
                          : computers.isOnline(entry.id) ? tr("On")
                                                         : tr("Off");
    return entry.isMain && book->computers.size() > 1
               ? tr("%1 · %2 · Main computer").arg(name, state)
               : tr("%1 · %2").arg(name, state);
}

void ComputersPage::askToRemove(const QString& id) {
    const auto entry = std::ranges::find(book->computers, id.toStdString(), &ComputerEntry::id);
    if (entry == book->computers.end()) return;
    if (entry->isThis) return go.tell(sentenceFor({Code::CannotRemoveThisComputer}), true);
    const auto removal = [id, &book = book, &go = go](const Question::Answers&, const Done& done) {
        book.change(
            [id](Phonebook& own) { return own.removeComputer(id.toStdString()); },
            [done, &go](const QString& error) {
                done(error);
                if (error.isEmpty())
                    go.tell(
                        tr("It is removed. Keep Sotto running, so that your contacts hear of it."),
                        false);
            });
    };
    go.ask({tr("Remove %1?").arg(isolated(printable(entry->name))),
            tr("It will no longer ring, call or get new messages as you.") + "\n\n" +
                tr("It keeps the contacts, calls and messages that it has now, and your "
                   "invitation, which you can replace under Settings, Privacy. "
                   "If it was ever your main computer or was restored, it has your key too, and "
                   "only revoking your identity stops a thief."),
            {},
            tr("Remove"),
            removal,
            true});
}

}  // namespace sotto::ui
