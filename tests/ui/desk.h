#pragma once

#include <gtest/gtest.h>

#include <QWidget>

#include "support/scratch_folder.h"
#include "ui/bridge/bridge.h"
#include "ui/desktop/desktop.h"
#include "ui/window/main_window.h"

namespace sotto::ui {

/// An application that needs no display, and finds no sound device, session bus or real home.
class Studio {
public:
    Studio();
    ~Studio();

    ScratchFolder home;

private:
    std::unique_ptr<QObject> application_;
};

class WindowTest : public testing::Test, protected Studio {};

/// Runs the event loop until `condition` holds; false if a loaded machine's patience runs out.
[[nodiscard]] bool eventually(const std::function<bool()>& condition);
void pause(Duration time);

/// On loopback, with no profile and no sound device.
NodeOptions quietNode();
/// They all know each other.
std::vector<std::unique_ptr<Node>> startRelays(std::size_t count);
NodeOptions quietNode(const std::filesystem::path& profile);
/// The invitation of somebody who is not there, and calls themselves `name`.
QString invitationFrom(const std::string& name);

/// One person's phone and window, used only as that person could.
class Desk {
public:
    enum class Hands : std::uint8_t { Mouse, Keyboard };

    /// Goes through the first run if there is a `name` and the profile is new.
    explicit Desk(const QString& name, const NodeOptions& options = quietNode(),
                  Hands hands = Hands::Mouse);

    /// The one that is on screen, once it is. Throws if it never is.
    template <typename Widget = QWidget>
    [[nodiscard]] Widget& find(const char* name) const {
        return dynamic_cast<Widget&>(waitFor(name));
    }
    [[nodiscard]] QWidget* visible(const char* name) const;
    /// What the widget says; empty while it is not on screen.
    [[nodiscard]] std::string text(const char* name) const;
    /// Waits until the widget is on screen and says `words`, among others.
    [[nodiscard]] testing::AssertionResult shows(const char* name, const std::string& words) const;
    [[nodiscard]] bool hides(const char* name) const;

    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
    void click(const char* name);
    /// Replaces the field's text, by way of the clipboard.
    void type(const char* name, const QString& text);
    void turnTo(const char* tabs, int index);
    /// Clicks the row of a list or table that says `words`, or presses Enter on it.
    void pick(const char* list, const std::string& words);
    void choose(const char* box, const QString& words);
    /// Fills in a form, and waits until it has been accepted.
    void submit(std::initializer_list<std::pair<const char*, QString>> fields = {});
    void openSettings(int tab);

    [[nodiscard]] QString link() const { return bridge.book->link; }
    void add(const QString& invitation, const QString& name = {});
    /// Adds them, and leaves it ringing.
    void call(const Desk& other);
    void connectTo(Desk& other);

    Bridge bridge;
    std::unique_ptr<Desktop> desktop;
    MainWindow window{bridge, *desktop};

private:
    QWidget& waitFor(const char* name) const;
    void activate();
    /// By Tab, or by a click into it.
    QWidget& reach(const char* name);

    Hands hands_;
};

}  // namespace sotto::ui
