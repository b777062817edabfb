#include "ui/window/main_window.h"

#include <QApplication>
#include <QCloseEvent>
#include <QDockWidget>
#include <QScreen>

#include "ui/call/call_text.h"
#include "ui/call/small_call.h"
#include "ui/desktop/announcer.h"
#include "ui/desktop/tray.h"
#include "ui/diagnostics/pane.h"
#include "ui/messages/composer.h"
#include "ui/people/sidebar.h"
#include "ui/window/pages.h"
#include "ui/window/shortcuts.h"

namespace sotto::ui {
namespace {

/// With its frame and a task bar, it fits a screen of 1366 by 768.
constexpr QSize kFirstSize(1000, 660);
/// So does this one at 200 %.
constexpr QSize kLeastSize(660, 320);
constexpr int kLeastPageWidth = 430;

}  // namespace

MainWindow::MainWindow(Bridge& bridge, Desktop& desktop)
    : bridge_(bridge),
      pages_(new Pages(bridge, desktop)),
      delay_(new QDockWidget(tr("Delay breakdown"))),
      sidebar_(new Sidebar(pages_->context(), delay_->toggleViewAction())),
      tray_(new Tray(bridge, desktop, this)) {
    setObjectName("mainWindow");
    setContextMenuPolicy(Qt::PreventContextMenu);
    setCentralWidget(new QWidget);
    auto* columns = new QHBoxLayout(centralWidget());
    columns->setContentsMargins({});
    columns->setSpacing(0);
    columns->addWidget(sidebar_);
    columns->addWidget(pages_, 1);
    pages_->setMinimumWidth(kLeastPageWidth);
    centralWidget()->setMinimumWidth(kLeastPageWidth);

    delay_->setObjectName("delayDock");
    auto* pane = new Pane(pages_->context());
    delay_->setWidget(pane);
    connect(
        pane, &Pane::cramped, this,
        [this](int wanted) { resizeDocks({delay_}, {wanted}, Qt::Horizontal); },
        Qt::QueuedConnection);
    addDockWidget(isRightToLeft() ? Qt::LeftDockWidgetArea : Qt::RightDockWidgetArea, delay_);
    delay_->hide();
    setMinimumSize(kLeastSize);
    resize(kFirstSize.boundedTo(screen()->availableSize() - QSize(16, 40)));
    restoreGeometry(bridge.settings.get().geometry);
    // With the direction as its version, a place that was kept for the other one is not used.
    restoreState(bridge.settings.get().docks, layoutDirection());

    auto* shortcuts = new Shortcuts(this);
    new Announcer(bridge, desktop, this);
    connect(shortcuts, &Shortcuts::pressed, this, &MainWindow::obey);
    connect(shortcuts, &Shortcuts::talkKeyMoved, this,
            [this](bool down) { bridge_.phone.setTalking(down); });
    connect(&desktop, &Desktop::commanded, this, &MainWindow::obey);
    connect(&desktop, &Desktop::talkKeyMoved, this,
            [this](bool down) { bridge_.phone.setTalking(down); });
    const auto watchTalkKey = [&] { desktop.watchTalkKey(bridge.settings.get().pushToTalk); };
    watchTalkKey();
    connect(&bridge.settings, &SettingsStore::changed, this, watchTalkKey);
    connect(pages_, &Pages::delayWanted, this, [this] { obeyInWindow("delay"); });
    connect(tray_, &Tray::commanded, this, &MainWindow::obey);
    connect(tray_, &Tray::lost, this, [this] {
        if (isHidden()) showMinimized();
    });
    connect(pages_, &Pages::turned, sidebar_, &Sidebar::select);
    connect(pages_, &Pages::turned, this, &MainWindow::arrange);
    connect(pages_, &Pages::turned, this, &MainWindow::retitle);
    connect(delay_, &QDockWidget::visibilityChanged, this,
            [this] { QTimer::singleShot(0, this, &MainWindow::arrange); });
    connect(delay_->toggleViewAction(), &QAction::triggered, this, [this](bool shown) {
        const int wanted = std::min(kFirstSize.width() + delay_->sizeHint().width(),
                                    screen()->availableSize().width() - 16);
        if (shown && !isMaximized() && !delay_->isFloating())
            resize(std::max(width(), wanted), height());
    });
    connect(&bridge.diagnostics, &Diagnostics::impairmentChanged, this, &MainWindow::retitle);
    connect(&bridge.phone, &Phone::changed, this, &MainWindow::retitle);
    connect(&bridge.phone, &Phone::changed, this, &MainWindow::keepCallInSight);
    connect(&bridge.book, &PhonebookModel::changed, this, &MainWindow::retitle);
    connect(&bridge.phone, &Phone::callBegan, this, [this](const CallStatus& call) {
        if (call.ringsHere()) showWithoutFocus();
    });
    connect(&bridge.session, &Session::stateChanged, this, [this] {
        if (isHidden() && bridge_.session.state() != Session::State::Running) show();
    });
    arrange();
    retitle();
}

MainWindow::~MainWindow() {
    remember();
    delay_->disconnect(this);
}

void MainWindow::remember() {
    bridge_.settings.change([this](Settings& now) {
        now.geometry = saveGeometry();
        now.docks = saveState(layoutDirection());
    });
}

void MainWindow::arrange() {
    // The list gives way to the delay pane before the page does.
    const int room = width() - (delay_->isVisible() && !delay_->isFloating() &&
                                        (dockWidgetArea(delay_) &
                                         (Qt::LeftDockWidgetArea | Qt::RightDockWidgetArea)) != 0
                                    ? delay_->width()
                                    : 0);
    const int wanted = std::clamp(room - kLeastPageWidth, 230, 290);
    sidebar_->setFixedWidth(wanted);
    sidebar_->setVisible(!pages_->isGated() && room >= wanted + kLeastPageWidth);
}

void MainWindow::resizeEvent(QResizeEvent* /*event*/) {
    arrange();
}

void MainWindow::hideEvent(QHideEvent* /*event*/) {
    bridge_.phone.stopSoundTest();
}

void MainWindow::showEvent(QShowEvent* /*event*/) {
    if (small_) small_->hide();
}

/// The task bar then tells of a call while the window is covered.
void MainWindow::retitle() {
    const Phone& phone = bridge_.phone;
    const CallStatus* call = phone.ringing() != nullptr ? phone.ringing() : phone.front();
    QString state;
    if (call != nullptr) {
        state = CallText::state(*call);
        if (bridge_.diagnostics.impairment() != Impairment())
            state = tr("%1, made worse on purpose").arg(state);
    } else if (pages_->asksConsent()) {
        state = tr("Setting up");
    } else if (pages_->isGated()) {
        switch (bridge_.session.state()) {
            case Session::State::Starting: state = tr("Starting"); break;
            case Session::State::Locked: state = tr("Locked"); break;
            case Session::State::Failed: state = tr("Not running"); break;
            default: state = bridge_.book->me.name.isEmpty() ? tr("Welcome") : tr("Sound check");
        }
    }
    setWindowTitle(state.isEmpty() ? tr("Sotto") : tr("%1 – Sotto").arg(state));
}

void MainWindow::startOutOfSight() {
    tray_->watch();
}

void MainWindow::bringBack() {
    setWindowState(windowState() & ~Qt::WindowMinimized);
    show();
    raise();
    activateWindow();
}

/// It comes into sight, but leaves the keyboard with whatever the user is typing in.
void MainWindow::showWithoutFocus() {
    setAttribute(Qt::WA_ShowWithoutActivating);
    if (isMinimized()) hide();  // restoring it would activate it
    setWindowState(windowState() & ~Qt::WindowMinimized);
    show();
    setAttribute(Qt::WA_ShowWithoutActivating, false);
    QApplication::alert(this);
}

bool MainWindow::isInCall() const {
    return std::ranges::any_of(std::array{bridge_.phone.front(), bridge_.phone.other()},
                               [](const CallStatus* call) {
                                   return call != nullptr && !call->ringsHere() && !call->isTest;
                               });
}

/// The window can be closed in a call, and a ring can be answered from the tray or a notification.
void MainWindow::keepCallInSight() {
    if (isInCall() && isHidden()) {
        if (!small_) makeSmallCall();
        if (small_->isHidden()) small_->setWindowState(Qt::WindowNoState);
        small_->show();
    } else if (small_ && small_->isVisible()) {
        if (isHidden()) tray_->isThere() ? tray_->watch() : showMinimized();
        small_->hide();
    }
}

void MainWindow::makeSmallCall() {
    small_ = std::make_unique<SmallCall>(pages_->context());
    small_->adjustSize();
    small_->move(geometry().topRight() - QPoint(small_->width(), 0));
    auto* shortcuts = new Shortcuts(small_.get());
    connect(small_.get(), &SmallCall::commanded, this, &MainWindow::obey);
    connect(shortcuts, &Shortcuts::pressed, this,
            [this](const QString& command) { obey(command == "close" ? "show" : command); });
    connect(shortcuts, &Shortcuts::talkKeyMoved, this,
            [this](bool down) { bridge_.phone.setTalking(down); });
}

void MainWindow::obey(const QString& command) {
    if (obeyInCall(command)) return;
    if (command == "leave" && bridge_.phone.front() != nullptr) return askToQuit();
    if (command == "quit" || command == "leave") return Q_EMIT quitWanted();
    if (command == "close") return static_cast<void>(close());
    bringBack();
    if (command.contains("sotto:", Qt::CaseInsensitive)) return pages_->openInvitation(command);
    if (!pages_->isGated()) obeyInWindow(command);
}

bool MainWindow::obeyInCall(const QString& command) {
    Phone& phone = bridge_.phone;
    const CallStatus* call = phone.front();
    if (command == "answer") {
        phone.accept();
    } else if (command == "decline") {
        if (phone.ringing() != nullptr) phone.hangUp(phone.ringing()->id);
    } else if (command == "hang-up") {
        if (call != nullptr) phone.hangUp(call->id);
    } else if (command == "hold") {
        if (call != nullptr) phone.setHeld(call->id, call->state != CallState::Held);
    } else if (command == "mute") {
        phone.setMuted(!phone.isMuted());
    } else if (command == "talk" || command == "quiet") {
        phone.setTalking(command == "talk", /*limited=*/true);
    } else {
        return false;
    }
    return true;
}

void MainWindow::obeyInWindow(const QString& command) {
    const auto list = QStringList{"contacts", "recent", "requests"}.indexOf(command);
    if (list >= 0) sidebar_->showList(static_cast<int>(list));
    if (const auto contact = bridge_.book->contactsById.constFind(command.section("person ", 1));
        contact != bridge_.book->contactsById.cend())
        pages_->openPerson(bridge_.book->contacts[*contact], true);
    if (command == "search") sidebar_->search();
    if (command == "invite") pages_->open(Screen::Invite);
    if (command == "add") pages_->openInvitation({});
    if (command == "names") pages_->open(Screen::Sharing);
    if (command == "settings") pages_->open(Screen::Settings);
    if (command == "language") pages_->openGeneralSettings();
    if (command == "delay") {
        delay_->toggleViewAction()->trigger();
        if (delay_->isVisible()) delay_->widget()->setFocus();
    }
    if (command != "lock") return;
    if (!bridge_.book->hasPassphrase)
        return pages_->tell(tr("To lock Sotto, set a passphrase under Settings, Backup."), true);
    if (bridge_.phone.front() != nullptr)
        return pages_->tell(tr("Locking would end your call."), true);
    bridge_.session.lock();
}

void MainWindow::closeEvent(QCloseEvent* event) {
    remember();
    if (bridge_.session.state() != Session::State::Running || qApp->isSavingSession())
        return Q_EMIT quitWanted();
    if (isInCall()) {
        event->ignore();
        hide();
        return keepCallInSight();
    }
    if (tray_->isThere()) {
        tray_->watch();
        if (!std::exchange(toldOfTray_, true)) {
            pages_->context().desktop.notify(
                {Desktop::Topic::Window, tr("Sotto is still running"),
                 tr("Calls will ring. To quit, use its icon in the tray.")});
        }
        return;
    }
    event->ignore();
    askToQuit();
}

void MainWindow::askToQuit() {
    Question question{
        tr("Quit Sotto?"),
        bridge_.phone.front() != nullptr
            ? tr("This ends your call, and no other can ring until you open Sotto again.")
            : tr("No call can ring until you open it again. Minimised, it still rings."),
        {},
        tr("Quit"),
        [this](const Question::Answers&, const Done&) { Q_EMIT quitWanted(); }};
    if (const auto* composer = findChild<Composer*>();
        composer != nullptr && composer->holdsRecording())
        question.text += "\n\n" + tr("The voice message that you have not sent will be lost.");
    question.alternative = tr("Minimise");
    question.onAlternative = [this] { showMinimized(); };
    bringBack();
    pages_->ask(question);
}

}  // namespace sotto::ui
