#include "ui/names/sharing_page.h"

#include <QListWidget>

#include "ui/bridge/sentence.h"
#include "ui/names/record_model.h"
#include "ui/widgets/short_list.h"

namespace sotto::ui {

SharingPage::SharingPage(const Context& context) : Page(context, "sharingPage") {
    addTitle(tr("Sharing and names"),
             tr("You need none of this to make calls. If Ada shares her contact Ben, "
                "those who know her as ada can call ben.ada."));
    addContacts();
    addDetails();
    column()->addLayout(
        makeRow({onClick(makeButton("fullEditor", tr("Open the full editor"), "flat"),
                         [this] { go.open(Screen::Names); }),
                 nullptr}));
    connect(&book, &PhonebookModel::changed, this, [this] {
        if (isVisible()) zones.listRecords();
    });
}

void SharingPage::enter() {
    zones.listRecords();
    Page::enter();
}

void SharingPage::addContacts() {
    QVBoxLayout* card = addCard(column(), tr("Who may find my contacts through me"),
                                tr("Anyone who knows you can find the contacts that you share, by "
                                   "your name for them. The others stay private."));
    QPushButton* stop = makeButton("stopSharing", tr("Stop sharing"));
    auto* list = new ShortList("sharedContacts", tr("Shared contacts"), stop);
    QPushButton* share = onClick(makeButton("shareContact", tr("Share a contact")), [this] {
        QStringList choices;
        for (const Somebody& who : book->contacts) {
            if (!who.isPublic) choices << who.id + '\t' + who.mention();
        }
        go.ask({tr("Share a contact"),
                tr("Ask them first."),
                {{"contact", tr("Contact"), Question::Field::Kind::Choice,
                  choices.value(0).section('\t', 0, 0), choices.join('\n')}},
                tr("Share"),
                [this](const Question::Answers& answers, const Done& done) {
                    book.set(&Phonebook::setPublic, answers["contact"], true, done);
                }});
    });
    onClick(stop, [=, this] {
        book.set(&Phonebook::setPublic, list->chosen(), false, go.tellingFailure());
    });
    card->addWidget(list);
    card->addLayout(makeRow({share, nullptr, stop}));
    const auto display = [=, this] {
        QList<std::pair<QString, QString>> rows;
        for (const Somebody& who : book->contacts) {
            if (who.isPublic) rows.emplace_back(who.id, who.mention());
        }
        list->fill(rows);
        share->setEnabled(rows.size() < std::ssize(book->contacts));
    };
    display();
    connect(&book, &PhonebookModel::changed, this, display);
}

Question SharingPage::askDetail() const {
    return {tr("Add a public detail"),
            {},
            {{"label",
              tr("What it is"),
              Question::Field::Kind::Text,
              {},
              tr("One word, such as email or hours.")},
             {"value", tr("Text")}},
            tr("Save"),
            [&zones = zones](const Question::Answers& answers, const Done& done) {
                NameRecord record{answers["label"].trimmed().toStdString(), "TXT",
                                  answers["value"].toStdString()};
                record.isPrivate = false;
                zones.saveRecord(record, {}, done);
            }};
}

void SharingPage::addDetails() {
    QVBoxLayout* card = addCard(column(), tr("My public details"),
                                tr("Anyone who knows you can look these up, such as the hours at "
                                   "which you like to be called."));
    QPushButton* remove = makeButton("removeDetail", tr("Remove"));
    auto* list = new ShortList("publicDetails", tr("My public details"), remove);
    list->fill({});
    card->addWidget(list);
    card->addLayout(makeRow(
        {onClick(makeButton("addDetail", tr("Add a detail")), [this] { go.ask(askDetail()); }),
         nullptr, remove}));
    onClick(remove, [=, this] {
        zones.removeRecord(details_.at(list->chosen().toUInt()), go.tellingFailure());
    });
    connect(&zones, &Zones::recordsListed, this,
            [=, this](const std::vector<RecordEntry>& records) {
                details_.clear();
                QList<std::pair<QString, QString>> rows;
                for (const RecordEntry& entry : records) {
                    const NameRecord& record = entry.record;
                    if (entry.automatic || record.isPrivate) continue;
                    rows.emplace_back(
                        QString::number(details_.size()),
                        tr("%1: %2").arg(printable(record.label), RecordModel::valueOf(record)));
                    details_.push_back(record);
                }
                list->fill(rows);
            });
}

}  // namespace sotto::ui
