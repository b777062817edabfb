#include "ui/people/sidebar.h"

#include <QAction>
#include <QKeyEvent>
#include <QLineEdit>
#include <QScrollBar>
#include <QTabBar>

#include "ui/call/signs.h"
#include "ui/people/people_list.h"
#include "ui/settings/reach_cards.h"
#include "ui/window/questions.h"

namespace sotto::ui {

using List = PeopleModel::List;

Sidebar::Sidebar(const Context& context, QAction* delay)
    : Context(context),
      search_(makeField("search", tr("Search"), tr("Search"))),
      tabs_(makeTabs("lists", tr("Lists"), {tr("Contacts"), tr("Recent"), tr("Requests")})),
      model_(new PeopleModel(book, this)),
      list_(new PeopleList(model_)),
      empty_(makeLabel("emptyList", {}, "quiet")) {
    setObjectName("sidebar");
    setRole(this, "sidebar");
    setRole(search_, "search");
    search_->addAction(iconOf(Glyph::Search, &Theme::quietText), QLineEdit::LeadingPosition)
        ->setText(tr("Search"));
    search_->installEventFilter(this);
    empty_->setAlignment(Qt::AlignHCenter | Qt::AlignTop);
    empty_->setContentsMargins(kGap, 2 * kGap, kGap, 0);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(kSmallGap, kSmallGap, kSmallGap, kSmallGap);
    layout->setSpacing(6);
    layout->addLayout(makeHeader());
    layout->addWidget(search_);
    layout->addWidget(tabs_);
    layout->addWidget(list_, 1);
    layout->addWidget(empty_, 1);
    addBackupHint(layout);
    layout->addLayout(makeFooter(delay));

    connect(search_, &QLineEdit::textChanged, this, &Sidebar::refill);
    connect(search_, &QLineEdit::returnPressed, this, &Sidebar::takeSearch);
    connect(tabs_, &QTabBar::currentChanged, this, &Sidebar::refill);
    connect(list_, &QListView::clicked, this,
            [this](const QModelIndex& at) { openRow(at, false); });
    connect(list_, &QListView::activated, this,
            [this](const QModelIndex& at) { openRow(at, true); });
    connect(list_, &PeopleList::callWanted, this, [this](const QModelIndex& at) {
        const Somebody who = model_->row(at).who;
        go.openPerson(who, false);
        phone.dial(who);
    });
    connect(&book, &PhonebookModel::presenceChanged, list_->viewport(),
            qOverload<>(&QWidget::update));
    // A change to the profile must not lose the user's place in the list.
    connect(model_, &PeopleModel::modelAboutToBeReset, this, [this] {
        scrolled_ = list_->verticalScrollBar()->value();
        row_ = list_->currentIndex().row();
    });
    connect(&book, &PhonebookModel::changed, this, [this] {
        if (book->me.id.isEmpty()) search_->setText({});
        display();
        if (model_->list() != List::Contacts || selected_.isEmpty())
            list_->selectionModel()->setCurrentIndex(model_->index(row_),
                                                     QItemSelectionModel::NoUpdate);
        list_->doItemsLayout();
        list_->verticalScrollBar()->setValue(scrolled_);
    });
    display();
}

QLayout* Sidebar::makeHeader() {
    QPushButton* home =
        onClick(makeButton("home", tr("Sotto"), "flat"), [this] { go.open(Screen::Start); });
    home->setFont(std::unique_ptr<QLabel>(makeHeading("", {}, 1.25))->font());
    home->setAccessibleName(tr("Start page"));
    QPushButton* me = onClick(makeIconButton("openMe", Glyph::AddPerson, tr("My name and photo")),
                              [this] { go.open(Screen::Me); });

    me->setFixedSize(42, 42);
    auto* avatar = new Avatar(34);
    avatar->setParent(me);
    avatar->move(4, 4);
    connect(&book, &PhonebookModel::changed, avatar, [=, this] { avatar->setPerson(book->me); });
    QHBoxLayout* row =
        makeRow({me, home, nullptr,
                 onClick(makeIconButton("openGroup", Glyph::Group, tr("Group call")),
                         [this] { go.open(Screen::Group); }),
                 onClick(makeIconButton("openInvite", Glyph::Invite, tr("Invite someone")),
                         [this] { go.open(Screen::Invite); }),
                 onClick(makeIconButton("openAdd", Glyph::AddPerson, tr("I have an invitation")),
                         [this] { go.openInvitation({}); })});
    row->setSpacing(0);
    return row;
}

void Sidebar::addBackupHint(QBoxLayout* column) {
    QVBoxLayout* card =
        addCard(column, {}, tr("Only a backup keeps your identity and your contacts safe."));
    card->setContentsMargins(kGap, kSmallGap, kSmallGap, kSmallGap);
    card->addLayout(makeRow(
        {onClick(makeButton("backUpNow", tr("Make a backup")),
                 [this] { go.ask(Questions(*this).backUp()); }),
         nullptr, onClick(makeIconButton("backUpLater", Glyph::Close, tr("Dismiss")), [this] {
             settings.change([](Settings& now) { now.suggestsBackup = false; });
         })}));
    backupHint_ = card->parentWidget();
    connect(&settings, &SettingsStore::changed, this, &Sidebar::showBackupHint);
}

void Sidebar::showBackupHint() {
    constexpr int kRoomForHint = 500;
    backupHint_->setVisible(settings.get().suggestsBackup && !book->contacts.empty() &&
                            height() >= kRoomForHint);
}

void Sidebar::resizeEvent(QResizeEvent* /*event*/) {
    showBackupHint();
}

QLayout* Sidebar::makeFooter(QAction* delay) {
    QLabel* silenced =
        centred(makeLabel("silencedSign", tr("Do not disturb: nothing rings"), "error"));
    QPushButton* quiet = onClick(
        makeIconButton("quiet", Glyph::Bell, tr("Do not disturb")),
        [this](bool on) { settings.change([&](Settings& now) { now.doNotDisturb = on; }); });
    QPushButton* chart = onClick(makeIconButton("showDelay", Glyph::Chart, delay->text()),
                                 [delay] { delay->trigger(); });
    QPushButton* lock =
        onClick(makeIconButton("lock", Glyph::Lock, tr("Lock")), [this] { session.lock(); });
    quiet->setCheckable(true);
    chart->setCheckable(true);
    connect(delay, &QAction::toggled, chart, &QPushButton::setChecked);
    QHBoxLayout* row =
        makeRow({onClick(makeIconButton("openSettings", Glyph::Settings, tr("Settings")),
                         [this] { go.open(Screen::Settings); }),
                 onClick(makeIconButton("openNames", Glyph::Names, tr("Sharing and names")),
                         [this] { go.open(Screen::Sharing); }),
                 chart, nullptr, quiet, lock});
    row->setSpacing(2);
    auto* footer = new QVBoxLayout;
    footer->setSpacing(2);
    QPushButton* rejoin =
        onClick(makeButton("rejoin", tr("Rejoin the call"), "primary", Glyph::Group),
                [this] { phone.rejoin(); });
    footer->addWidget(rejoin);
    footer->addWidget(silenced);
    footer->addLayout(ReachCards(*this).makeSign());
    footer->addLayout(row);

    for (QWidget* hiddenAtFirst : std::array<QWidget*, 3>{silenced, lock, rejoin})
        hiddenAtFirst->hide();
    const auto follow = [=, this] {
        quiet->setChecked(settings.get().doNotDisturb);
        quiet->setIcon(iconOf(quiet->isChecked() ? Glyph::BellOff : Glyph::Bell));
        silenced->setVisible(settings.get().doNotDisturb);
        lock->setVisible(book->hasPassphrase);
        rejoin->setVisible(phone.mayRejoin() && phone.front() == nullptr);
        lock->setEnabled(phone.front() == nullptr);
    };
    connect(&settings, &SettingsStore::changed, this, follow);
    connect(&book, &PhonebookModel::changed, this, follow);
    connect(&phone, &Phone::changed, this, follow);
    return footer;
}

void Sidebar::search() {
    search_->setFocus();
    search_->selectAll();
}

void Sidebar::showList(int list) {
    tabs_->setCurrentIndex(list);
    list_->isVisible() ? list_->setFocus() : tabs_->setFocus();
}

void Sidebar::select(const QString& id) {
    selected_ = id;
    const QModelIndex index = model_->indexOf(id);
    if (index.isValid()) return list_->setCurrentIndex(index);
    const QModelIndex current = list_->currentIndex();
    if (id.isEmpty() || !current.isValid() || model_->row(current).who.id != id)
        list_->clearSelection();
}

void Sidebar::refill() {
    const auto list = static_cast<List>(tabs_->currentIndex());
    // Missed calls are news until the user turns to their list, or away from it.
    if ((list == List::Recent || model_->list() == List::Recent) && !book->calls.empty()) {
        settings.change(
            [](Settings& now) { now.callsSeenUntil = QDateTime::currentMSecsSinceEpoch(); });
    }
    model_->show(list, search_->text());
    display();
    list_->scrollToTop();
}

void Sidebar::display() {
    const qsizetype missed = book.missedAfter(settings.get().callsSeenUntil);
    showBackupHint();
    const auto requests = std::ssize(book->requests);
    tabs_->setTabText(1, missed > 0 ? tr("Missed (%L1)").arg(missed) : tr("Recent"));
    tabs_->setTabText(2, requests > 0 ? tr("Requests (%L1)").arg(requests) : tr("Requests"));

    list_->setAccessibleName(tabs_->tabText(tabs_->currentIndex()));

    const bool empty = model_->rowCount({}) == 0;
    if (empty && list_->hasFocus()) tabs_->setFocus();
    list_->setVisible(!empty);
    empty_->setVisible(empty);
    empty_->setText(emptyText());
    select(selected_);
}

QString Sidebar::emptyText() const {
    const QString text = search_->text();
    if (text.contains("sotto:", Qt::CaseInsensitive))
        return tr("Press Enter to open this invitation.");
    if (text.contains('.')) return tr("Press Enter to call this name.");
    if (!text.trimmed().isEmpty()) return tr("Nobody here has that name.");
    switch (model_->list()) {
        case List::Contacts:
            return tr("No contacts yet. Invite someone, or add an invitation that you were sent.");
        case List::Recent: return tr("No calls yet. Choose a contact, and press Call.");
        case List::Requests: break;
    }
    return tr("No requests. People who use your invitation appear here.");
}

void Sidebar::openRow(const QModelIndex& index, bool focus) {
    go.openPerson(model_->row(index).who, focus);
}

void Sidebar::takeSearch() {
    const QString text = search_->text();
    if (model_->rowCount({}) > 0) return openRow(model_->index(0), true);
    if (text.contains("sotto:", Qt::CaseInsensitive)) {
        go.openInvitation(text);
    } else if (text.contains('.')) {
        phone.dial(Somebody::dialled(text));
    } else {
        return;
    }
    search_->clear();
}

bool Sidebar::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() != QEvent::KeyPress) return false;
    const int key = static_cast<QKeyEvent*>(event)->key();
    if (key == Qt::Key_Escape) search_->clear();
    if (key != Qt::Key_Down || !list_->isVisible()) return false;
    list_->setCurrentIndex(model_->index(0));
    list_->setFocus(Qt::TabFocusReason);
    return true;
}

}  // namespace sotto::ui
