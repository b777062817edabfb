#include "desk.h"

#include <QtCore/qtestsupport_core.h>
#include <QtTest/qtestkeyboard.h>
#include <QtTest/qtestmouse.h>
#include <QApplication>

#include "support/no_sound.h"
#include "ui/theme/theme.h"

namespace sotto::ui {

WindowTest::WindowTest() {
    static std::string name = "ui_test";
    static std::array<char*, 2> arguments{name.data(), nullptr};
    static int count = 1;
    qputenv("QT_QPA_PLATFORM", "offscreen");
    for (const std::string& setting : environmentWithoutSound(folder_)) {
        const std::size_t equals = setting.find('=');
        qputenv(setting.substr(0, equals).c_str(), setting.substr(equals + 1).c_str());
    }
    application_ = std::make_unique<QApplication>(count, arguments.data());
    QLocale::setDefault(QLocale::c());
    applyTheme(Shade::Light);
}

WindowTest::~WindowTest() = default;

bool eventually(const std::function<bool()>& condition) {
    return QTest::qWaitFor(condition, 30'000);
}

NodeOptions quietNode() {
    NodeOptions options;
    options.listen = "127.0.0.1:0";
    options.sound.silent = true;
    return options;
}

Desk::Desk(const NodeOptions& options) : phone(options) {
    window.show();
    phone.start();
    EXPECT_TRUE(eventually([&] { return phone.isRunning() || !text("startFailure").empty(); }));
}

std::string Desk::text(const char* name) const {
    const QWidget& widget = find(name);
    return widget.isVisible() ? widget.property("text").toString().toStdString() : "";
}

testing::AssertionResult Desk::shows(const char* name, const std::string& words) const {
    if (eventually([&] { return text(name).find(words) != std::string::npos; })) {
        return testing::AssertionSuccess();
    }
    return testing::AssertionFailure() << name << " says \"" << text(name) << '"';
}

void Desk::click(const char* name) const {
    QWidget& widget = find(name);
    ASSERT_TRUE(eventually([&] { return widget.isVisible() && widget.isEnabled(); })) << name;
    QTest::mouseClick(&widget, Qt::LeftButton);
}

void Desk::paste() const {
    QTest::keyClick(&find("theirLink"), Qt::Key_A, Qt::ControlModifier);
    QTest::keyClick(&find("theirLink"), Qt::Key_V, Qt::ControlModifier);
}

void Desk::call(const Desk& other) const {
    other.click("copyLink");
    paste();
    click("call");
}

}  // namespace sotto::ui
