#include "desk.h"

#include <QtCore/qtestsupport_core.h>
#include <QtTest/qtestkeyboard.h>
#include <QtTest/qtestmouse.h>
#include <QAbstractItemView>
#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QTabBar>

#include "identity/contacts/profile_snapshot.h"
#include "support/no_sound.h"
#include "ui/bridge/sentence.h"
#include "ui/desktop/appearance.h"
#include "ui/desktop/language.h"

namespace sotto::ui {
namespace {

/// Without the marks that only steer its direction and wrapping.
std::string plain(const QVariant& text) {
    return text.toString()
        .removeIf([](QChar c) { return c == u'\u200B' || c == u'\u2068' || c == u'\u2069'; })
        .trimmed()
        .toStdString();
}

std::string rowsOf(const QAbstractItemModel& model, const QModelIndex& parent) {
    std::string rows;
    for (int row = 0; row < model.rowCount(parent); ++row) {
        for (int column = 0; model.hasIndex(row, column, parent); ++column) {
            const QModelIndex cell = model.index(row, column, parent);
            const QVariant spoken = cell.data(Qt::AccessibleTextRole);
            rows += (column > 0 ? " " : "") + plain(spoken.isValid() ? spoken : cell.data());
        }
        rows += '\n' + rowsOf(model, model.index(row, 0, parent));
    }
    return rows;
}

std::string textOf(const QWidget& widget) {
    if (const auto* tabs = qobject_cast<const QTabBar*>(&widget)) {
        QStringList titles;
        for (int i = 0; i < tabs->count(); ++i) titles << tabs->tabText(i);
        return plain(titles.join('\n'));
    }
    const auto* view = qobject_cast<const QAbstractItemView*>(&widget);
    if (view == nullptr)
        return plain(widget.property(widget.inherits("QComboBox") ? "currentText" : "text"));
    return rowsOf(*view->model(), {});
}

}  // namespace

Studio::Studio() {
    static std::string name = "ui_test";
    static std::array<char*, 2> arguments{name.data(), nullptr};
    static int count = 1;
    qputenv("LC_ALL", "C.UTF-8");
    qunsetenv("LANGUAGE");
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("QT_LOGGING_RULES", "default.warning=false");  // of what that platform lacks
    for (const char* variable : {"HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME"})
        qputenv(variable, home.path().c_str());
    for (const std::string& setting : environmentWithoutSound(home)) {
        const std::size_t equals = setting.find('=');
        qputenv(setting.substr(0, equals).c_str(), setting.substr(equals + 1).c_str());
    }
    writeFile(home / "hosts.txt", "127.0.0.1:9\n");
    application_ = std::make_unique<QApplication>(count, arguments.data());
    QApplication::setQuitOnLastWindowClosed(false);
    useLanguage("en");
    QLocale::setDefault(QLocale(QLocale::English, QLocale::UnitedKingdom));
    applyTheme(Shade::Light);
}

Studio::~Studio() = default;

bool eventually(const std::function<bool()>& condition) {
    return QTest::qWaitFor(condition, 30'000);
}

void pause(Duration time) {
    QTest::qWait(static_cast<int>(time / 1ms));
}

NodeOptions quietNode() {
    NodeOptions options;
    options.listen = "127.0.0.1:0";
    options.sound.silent = true;
    options.rendezvousHosts = pathOf(qEnvironmentVariable("HOME")) / "hosts.txt";
    return options;
}

std::vector<std::unique_ptr<Node>> startRelays(std::size_t count) {
    NodeOptions options = quietNode();
    options.relay = true;
    std::vector<std::unique_ptr<Node>> relays;
    while (relays.size() < count) {
        relays.push_back(Node::start(options, {}).value());
        options.peers.push_back(relays.back()->peerLink());
    }
    return relays;
}

NodeOptions quietNode(const std::filesystem::path& profile) {
    NodeOptions options = quietNode();
    options.profile = profile;
    return options;
}

QString invitationFrom(const std::string& name) {
    SystemRandom random;
    const sotto::ProfileSnapshot book = sotto::ProfileSnapshot::generate(random);
    ContactUri link = book.link({Address::parse("127.0.0.1:9").value()});
    link.name = name;
    return QString::fromStdString(formatLink(signLink(link, book.me().secret)));
}

Desk::Desk(const QString& name, const NodeOptions& options, Hands hands)
    : bridge(options), desktop(Desktop::make(options.profile)), hands_(hands) {
    window.show();
    bridge.session.start();
    EXPECT_TRUE(
        eventually([&] { return !window.windowTitle().contains(MainWindow::tr("Starting")); }));
    if (name.isEmpty() || visible("myName") == nullptr) return;
    type("myName", name);
    click("continue");
    click("soundDone");
    click("chooseMyself");
    click("keepChoice");
}

QWidget* Desk::visible(const char* name) const {
    for (QWidget* widget : window.findChildren<QWidget*>(name)) {
        if (widget->isVisible()) return widget;
    }
    return nullptr;
}

QWidget& Desk::waitFor(const char* name) const {
    if (!eventually([&] { return visible(name) != nullptr && visible(name)->isEnabled(); })) {
        throw std::runtime_error(std::string(name) + " is not on screen. " + text("noticeText") +
                                 text("formError"));
    }
    // A person would not see it, nor aim at it, before it has its place.
    for (int depth = 0; depth < 8; ++depth)
        QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
    return *visible(name);
}

std::string Desk::text(const char* name) const {
    const QWidget* widget = visible(name);
    return widget != nullptr ? textOf(*widget) : "";
}

testing::AssertionResult Desk::shows(const char* name, const std::string& words) const {
    if (eventually([&] { return text(name).find(words) != std::string::npos; }))
        return testing::AssertionSuccess();
    return testing::AssertionFailure() << name << " says \"" << text(name) << '"';
}

bool Desk::hides(const char* name) const {
    return eventually([&] { return visible(name) == nullptr; });
}

void Desk::activate() {
    if (window.isActiveWindow()) return;
    window.activateWindow();
    EXPECT_TRUE(eventually([&] { return window.isActiveWindow(); }));
}

void Desk::press(Qt::Key key, Qt::KeyboardModifiers modifiers) {
    activate();
    QTest::keyClick(window.windowHandle(), key, modifiers);
}

QWidget& Desk::reach(const char* name) {
    activate();
    QWidget& widget = waitFor(name);
    if (hands_ == Hands::Mouse) {
        widget.setFocus();
    } else if (!eventually([&] {
                   for (int i = 0; i < 30 && !widget.hasFocus(); ++i) press(Qt::Key_Tab);
                   return widget.hasFocus();
               })) {
        throw std::runtime_error(std::string("Tab does not reach ") + name);
    }
    return widget;
}

void Desk::click(const char* name) {
    if (hands_ == Hands::Mouse) {
        activate();
        return QTest::mouseClick(&waitFor(name), Qt::LeftButton);
    }
    reach(name);
    press(Qt::Key_Space);
}

void Desk::type(const char* name, const QString& text) {
    reach(name);
    QGuiApplication::clipboard()->setText(text);
    press(Qt::Key_A, Qt::ControlModifier);
    text.isEmpty() ? press(Qt::Key_Delete) : press(Qt::Key_V, Qt::ControlModifier);
}

void Desk::turnTo(const char* tabs, int index) {
    auto& bar = dynamic_cast<QTabBar&>(reach(tabs));
    if (hands_ == Hands::Mouse)
        QTest::mouseClick(&bar, Qt::LeftButton, {}, bar.tabRect(index).center());
    for (int i = 0; i < bar.count() && bar.currentIndex() != index; ++i)
        press(bar.currentIndex() < index ? Qt::Key_Right : Qt::Key_Left);
}

void Desk::pick(const char* list, const std::string& words) {
    ASSERT_TRUE(shows(list, words));
    const std::string rows = text(list);
    const auto row = static_cast<int>(std::ranges::count(rows.substr(0, rows.find(words)), '\n'));
    auto& view = dynamic_cast<QAbstractItemView&>(reach(list));
    if (hands_ == Hands::Mouse) {
        const QModelIndex index = view.model()->index(row, 0);
        view.scrollTo(index);
        return QTest::mouseClick(view.viewport(), Qt::LeftButton, {},
                                 view.visualRect(index).center());
    }
    press(Qt::Key_Home, Qt::ControlModifier);
    for (int i = 0; i < row; ++i) press(Qt::Key_Down);
    if (view.inherits("QListView")) press(Qt::Key_Return);
}

void Desk::choose(const char* box, const QString& words) {
    const auto& choices = dynamic_cast<QComboBox&>(reach(box));
    const int index = choices.findText(words, Qt::MatchContains);
    ASSERT_GE(index, 0) << qPrintable(words);
    for (int i = 0; i < choices.count() && choices.currentIndex() != index; ++i)
        press(choices.currentIndex() < index ? Qt::Key_Down : Qt::Key_Up);
}

void Desk::submit(std::initializer_list<std::pair<const char*, QString>> fields) {
    for (const auto& field : fields) type(field.first, field.second);
    click("confirm");
    ASSERT_TRUE(hides("formPage")) << text("formError");
}

void Desk::openSettings(int tab) {
    click("openSettings");
    turnTo("settingsTabs", tab);
}

void Desk::add(const QString& invitation, const QString& name) {
    click("openAdd");
    type("theirLink", invitation);
    if (!name.isEmpty()) type("theirName", name);
    click("addContact");
    ASSERT_TRUE(hides("addPage")) << text("invitationVerdict");
}

void Desk::call(const Desk& other) {
    add(other.link());
    click("call");
}

void Desk::connectTo(Desk& other) {
    call(other);
    other.click("accept");
    ASSERT_TRUE(shows("callState", "Connected"));
    ASSERT_TRUE(other.shows("callState", "Connected"));
}

}  // namespace sotto::ui
