#include "ui/names/names_page.h"

#include <QHeaderView>
#include <QLineEdit>
#include <QProgressBar>
#include <QTableView>

#include "ui/bridge/sentence.h"
#include "ui/names/record_model.h"
#include "ui/widgets/choice_box.h"

namespace sotto::ui {
namespace {

using Answers = Question::Answers;
using Kind = Question::Field::Kind;

NameRecord recordFrom(const Answers& answers, const std::optional<NameRecord>& replaced) {
    NameRecord record = replaced.value_or(NameRecord());
    record.label = answers["label"].toStdString();
    record.type = answers["type"].toStdString();
    record.value = answers["value"].toStdString();
    record.expiry = answers["expiry"].trimmed().toStdString();
    record.isPrivate = answers["public"].isEmpty();
    if (replaced && replaced->type != record.type) record.critical = false;
    return record;
}

}  // namespace

NamesPage::NamesPage(const Context& context)
    : Page(context, "namesPage", Place::Top, 760),
      identities_(new ChoiceBox("identities", tr("Identity in use"))),
      zone_(makeLabel("zoneId", {}, "quiet")),
      recordNote_(makeLabel("recordNote", {}, "quiet")),
      records_(new RecordModel(this)),
      table_(new QTableView),
      change_(makeButton("changeRecord", tr("Change"))),
      delete_(makeButton("deleteRecord", tr("Delete"))) {
    addTitle(tr("Names: the full editor"));
    addLookUp();
    addRecords();
    addIdentities();
    connect(&book, &PhonebookModel::changed, this, [this] {
        showIdentities();
        if (isVisible()) zones.listRecords();
    });
    showIdentities();
}

void NamesPage::enter() {
    zones.listRecords();
    Page::enter();
}

void NamesPage::addIdentities() {
    QVBoxLayout* card =
        addCard(column(), tr("Identities"),
                tr("Each has its own contacts and invitation. Only the one in use rings."));
    QPushButton* revoke =
        onClick(makeButton("revoke", tr("Revoke")), [this] { go.ask(askRevocation()); });
    QPushButton* use = makeButton("useIdentity", tr("Switch"));
    card->addLayout(makeRow({identities_, use}));
    card->addWidget(zone_);
    zone_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    card->addLayout(makeRow(
        {onClick(makeButton("newIdentity", tr("New identity")), [this] { go.ask(askName(true)); }),
         onClick(makeButton("renameIdentity", tr("Rename")), [this] { go.ask(askName(false)); }),
         nullptr, revoke}));
    connect(identities_, &ChoiceBox::currentIndexChanged, this, [=, this] {
        const bool inUse = identities_->chosen() == book->me.id;
        use->setEnabled(!inUse);
        // They act on the one in use, which is not the one shown.
        for (const char* name : {"renameIdentity", "revoke"})
            findChild<QWidget*>(name)->setVisible(inUse);
    });
    onClick(use, [this] {
        zones.useIdentity(identities_->chosen(), [this](const QString& error) {
            go.tellingFailure()(error);
            showIdentities();
        });
    });

    auto* progress = new QProgressBar;
    progress->setAccessibleName(tr("Revoking"));
    progress->setTextVisible(false);
    QPushButton* stop =
        onClick(makeButton("stopRevoking", tr("Stop revoking")), [this] { zones.stopRevoking(); });
    card->addLayout(makeRow({progress, stop}));
    const auto showProgress = [=](int percent) {
        progress->setValue(percent);
        progress->setVisible(percent >= 0);
        stop->setVisible(percent >= 0);
        revoke->setEnabled(percent < 0);
    };
    showProgress(-1);
    connect(&zones, &Zones::revoking, this, showProgress);
}

void NamesPage::showIdentities() {
    identities_->clear();
    for (const IdentityEntry& each : book->identities) {
        QString text = each.name.empty() ? textOf(each.fingerprint) : textOf(each.name);
        if (each.revoked) text = tr("%1 (revoked)").arg(text);
        if (each.elsewhere) text = tr("%1 (rings on another device)").arg(text);
        identities_->addItem(text, textOf(each.id));
    }
    identities_->choose(book->me.id);
    zone_->setText(tr("Zone: %1").arg(book->me.id));
    zone_->setMinimumWidth(1);
    recordNote_->setText(
        tr("Public records are published at the meeting place and at your relays, encrypted so "
           "that only those who know the label can read them."));
}

Question NamesPage::askName(bool isNew) const {
    return {isNew ? tr("New identity") : tr("Rename this identity"),
            isNew ? tr("It starts with no contacts, and becomes the one in use.")
                  : tr("The people you invite or call will see this name."),
            {{"name", tr("Name"), Kind::Text, isNew ? QString() : book->me.name}},
            isNew ? tr("Create") : tr("Rename"),
            [isNew, &zones = zones](const Answers& answers, const Done& done) {
                isNew ? zones.createIdentity(answers["name"], done)
                      : zones.renameIdentity({}, answers["name"], done);
            }};
}

Question NamesPage::askRevocation() const {
    return {tr("Revoke %1 for good?").arg(book->me.mention()),
            tr("Do this only if somebody else has its key or recovery code. Nobody can call this "
               "identity afterwards, and its contacts are no longer shown. It takes about a "
               "minute. Keep Sotto open afterwards, so that your contacts learn of it."),
            {},
            tr("Revoke"),
            [this, id = book->me.id](const Answers&, const Done& done) {
                done({});
                zones.revokeIdentity(id, [this](const QString& error) {
                    go.tell(error.isEmpty() ? tr("The identity is revoked.") : error,
                            !error.isEmpty());
                });
            },
            true};
}

void NamesPage::addRecords() {
    table_->setObjectName("records");
    table_->setAccessibleName(tr("My records"));
    setRole(table_, "records");
    table_->setModel(records_);
    table_->setSelectionBehavior(QTableView::SelectRows);
    table_->setSelectionMode(QTableView::SingleSelection);
    table_->setShowGrid(false);
    table_->setWordWrap(false);
    table_->setTabKeyNavigation(false);
    table_->setFixedHeight(11 * fontMetrics().height());
    table_->verticalHeader()->hide();
    table_->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 10);
    QHeaderView* header = table_->horizontalHeader();
    header->setSectionsClickable(false);
    header->setDefaultAlignment(Qt::AlignLeading | Qt::AlignVCenter);
    header->setMaximumSectionSize(40 * fontMetrics().averageCharWidth());
    header->setSectionResizeMode(QHeaderView::ResizeToContents);
    header->setSectionResizeMode(RecordModel::Value, QHeaderView::Stretch);

    const auto edit = [this] {
        const RecordEntry* entry = records_->at(table_->currentIndex());
        if (entry != nullptr && !entry->automatic) go.ask(askRecord(entry->record));
    };
    onClick(delete_, [this] {
        const RecordEntry* entry = records_->at(table_->currentIndex());
        if (entry == nullptr) return;
        go.ask({tr("Delete this record?"),
                tr("%1 · %2").arg(textOf(entry->record.label),
                                  RecordModel::valueOf(entry->record).left(200)),
                {},
                tr("Delete"),
                [this, record = entry->record](const Answers&, const Done& done) {
                    zones.removeRecord(record, done);
                },
                true});
    });
    QVBoxLayout* card = addCard(column(), tr("My records"));
    card->addWidget(recordNote_);
    card->addWidget(table_);
    card->addLayout(makeRow(
        {onClick(makeButton("addRecord", tr("Add a record")), [this] { go.ask(askRecord({})); }),
         nullptr, onClick(change_, edit), delete_}));
    connect(table_, &QTableView::activated, this, edit);
    connect(table_->selectionModel(), &QItemSelectionModel::currentChanged, this,
            &NamesPage::showSelection);
    connect(&zones, &Zones::recordsListed, this, [this](const std::vector<RecordEntry>& records) {
        records_->setRecords(records);
        showSelection();
    });
    showSelection();
}

void NamesPage::showSelection() {
    const RecordEntry* entry = records_->at(table_->currentIndex());
    for (QPushButton* button : {change_, delete_}) {
        button->setEnabled(entry != nullptr && !entry->automatic);
        button->setToolTip(entry != nullptr && entry->automatic
                               ? tr("Sotto keeps this record itself.")
                               : QString());
    }
}

Question NamesPage::askRecord(const std::optional<NameRecord>& replaced) const {
    const NameRecord old = replaced.value_or(NameRecord{"", "TXT", ""});
    const QStringList types{"TXT\t" + tr("TXT: any text"),
                            "PHONE\t" + tr("PHONE: a contact's name, or an invitation"),
                            "EDKEY\t" + tr("EDKEY: hand the label to a contact or a zone"),
                            "REDIRECT\t" + tr("REDIRECT: another name"),
                            "A\t" + tr("A: an IPv4 address"),
                            "AAAA\t" + tr("AAAA: an IPv6 address"),
                            "NICK\t" + tr("NICK: a nickname"),
                            "BOX\t" + tr("BOX: protocol, port, type and value")};
    Question question{replaced ? tr("Change the record") : tr("Add a record"),
                      {},
                      {{"label", tr("Label"), Kind::Text, textOf(old.label)},
                       {"type", tr("Type"), Kind::Choice, textOf(old.type), types.join('\n')},
                       {"value", tr("Value"), Kind::Text, textOf(old.value)},
                       {"expiry", tr("Expiry"), Kind::Text, textOf(old.expiry),
                        tr("A span such as 12h or 7d, a date such as 2030-01-31, or never.")},
                       {"public", tr("Public"), Kind::Switch, old.isPrivate ? "" : "on",
                        tr("Anyone who knows you and the label can read it.")}},
                      tr("Save"),
                      [replaced, &zones = zones](const Answers& answers, const Done& done) {
                          zones.saveRecord(recordFrom(answers, replaced), replaced, done);
                      }};
    question.check = [replaced, &zones = zones](const Answers& answers, const Done& done) {
        NameRecord record = recordFrom(answers, replaced);
        // A value that has yet to be typed is no fault.
        if (record.value.empty()) record = {record.label, "TXT", "-", record.expiry};
        zones.checkRecord(record, replaced, done);
    };
    return question;
}

void NamesPage::addLookUp() {
    QLineEdit* field = makeField("lookUpName", tr("Name to look up"), tr("A name such as ben.ada"));
    QLabel* story = makeLabel("lookUpStory");
    story->setTextInteractionFlags(Qt::TextSelectableByMouse);
    QPushButton* call = makeButton("callName", tr("Call"), "primary", Glyph::Call);
    const auto lookUp = [=, this] {
        call->hide();
        say(story, tr("Looking…"));
        zones.lookUp(field->text());
    };
    QVBoxLayout* card = addCard(column(), tr("Look a name up"));
    card->addLayout(makeRow({field, onClick(makeButton("lookUp", tr("Look up")), lookUp), call}));
    card->addWidget(story);
    story->hide();
    call->hide();
    startAt(field);

    connect(field, &QLineEdit::returnPressed, this, lookUp);
    connect(field, &QLineEdit::textChanged, call, &QWidget::hide);
    connect(&book, &PhonebookModel::changed, this, [=, this, identity = book->me.id]() mutable {
        if (std::exchange(identity, book->me.id) == book->me.id) return;
        field->setText({});
        say(story, {});
        records_->setRecords({});
    });
    onClick(call, [=, this] { phone.dial(Somebody::dialled(field->text())); });
    connect(&zones, &Zones::lookedUp, this, [=, this](const LookUpEnded& result) {
        say(story, storyOf(result));
        announce(field, story->text());
        call->setVisible(textOf(result.name) == field->text() &&
                         std::ranges::count(result.records, "PHONE", &NameRecord::type) > 0);
    });
}

QString NamesPage::ownerOf(const std::string& zone) const {
    Somebody owner;
    owner.id = textOf(zone);
    if (owner.id == book->me.id) return tr("your zone");
    owner = book.latest(owner);
    return owner.isContact ? tr("the zone of %1").arg(owner.mention())
                           : tr("the zone …%1").arg(owner.id.right(10));
}

QString NamesPage::storyOf(const LookUpEnded& result) const {
    const auto described = [&](const NameRecord& record) {
        const QString value =
            record.type == "EDKEY" ? ownerOf(record.value) : RecordModel::valueOf(record);
        return "\n      " + tr("%1: %2").arg(textOf(record.type), value);
    };
    const QStringList origins{tr("on this computer"), tr("remembered"), tr("from the network")};
    QStringList lines;
    for (const LookUpStep& step : result.steps) {
        lines << tr("%1. “%2” in %3, %4")
                     .arg(QString::number(lines.size() + 1), printable(step.label),
                          ownerOf(step.zone), origins[static_cast<int>(step.origin)]);
        for (const NameRecord& record : step.records) lines.last() += described(record);
    }
    if (result.error) lines << sentenceFor(*result.error);
    return lines.join('\n');
}

}  // namespace sotto::ui
