#pragma once

#include <gtest/gtest.h>

#include <QWidget>

#include "support/scratch_folder.h"
#include "ui/bridge/phone.h"
#include "ui/views/main_window.h"

namespace sotto::ui {

/// Gives each test an application that needs no display and finds no sound device.
class WindowTest : public testing::Test {
protected:
    WindowTest();
    ~WindowTest() override;

private:
    ScratchFolder folder_;
    std::unique_ptr<QObject> application_;
};

/// Runs the event loop until `condition` holds; false if a loaded machine's patience runs out.
[[nodiscard]] bool eventually(const std::function<bool()>& condition);

/// On loopback, with no profile and no sound device.
NodeOptions quietNode();

/// One person's phone and window, used only as that person could.
class Desk {
public:
    /// Returns once the node has started, or failed to.
    explicit Desk(const NodeOptions& options = quietNode());

    template <typename Widget = QWidget>
    [[nodiscard]] Widget& find(const char* name) const {
        auto* widget = window.findChild<Widget*>(name);
        if (widget == nullptr) throw std::logic_error(std::string("no widget named ") + name);
        return *widget;
    }
    /// What the widget says; empty while it is not on screen.
    [[nodiscard]] std::string text(const char* name) const;
    /// Waits until the widget is on screen and says `words`, among others.
    [[nodiscard]] testing::AssertionResult shows(const char* name, const std::string& words) const;

    /// Waits until the widget can be clicked.
    void click(const char* name) const;
    /// Replaces what is in the field for the other person's link with the clipboard.
    void paste() const;
    /// Copies the other person's link and calls it.
    void call(const Desk& other) const;

    Phone phone;
    MainWindow window{phone};
};

}  // namespace sotto::ui
