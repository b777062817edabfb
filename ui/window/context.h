#pragma once

#include "ui/bridge/bridge.h"
#include "ui/bridge/computers.h"
#include "ui/window/question.h"

namespace sotto::ui {

class Desktop;

enum class Screen : std::uint8_t {
    Start,
    Invite,
    Add,
    Person,
    Group,
    Me,
    Computers,
    Sharing,
    Names,
    Settings,
    Welcome,
    Consent,
    Unlock,
    Failure,
    Call,  ///< this and the two below lie over the others, and give way to them again
    Linking,
    Form,
};

/// How a view leads the user elsewhere.
class Navigator {
public:
    virtual ~Navigator() = default;
    virtual void open(Screen screen) = 0;
    /// Without `focus`, the keyboard stays where it is.
    virtual void openPerson(const Somebody& who, bool focus) = 0;
    /// Opens their page, and begins to record for them.
    virtual void leaveVoiceMessage(const Somebody& who) = 0;
    virtual void openInvitation(const QString& text) = 0;
    virtual void openNetworkSettings() = 0;
    /// Copies the user's invitation, or gets words for it, and shows its page.
    virtual void invite(bool byWords) = 0;
    /// Shows a code for another computer, or with `joins` asks for one.
    virtual void link(bool joins) = 0;
    virtual void showDelay() = 0;
    virtual void ask(const Question& question) = 0;
    /// Returns to what lies under that screen.
    virtual void close(Screen screen) = 0;
    /// A sentence at the top of the window. Trouble stays there; other news goes by itself.
    virtual void tell(const QString& sentence, bool trouble) = 0;

    /// For a command that needs no answer unless it fails.
    Done tellingFailure() {
        return [this](const QString& error) {
            if (!error.isEmpty()) tell(error, true);
        };
    }
};

/// What every view is given. All of it outlives the views.
struct Context {
    SettingsStore& settings;
    Session& session;
    PhonebookModel& book;
    Messages& messages;
    Zones& zones;
    Phone& phone;
    Diagnostics& diagnostics;
    Computers& computers;
    Desktop& desktop;
    Navigator& go;
};

}  // namespace sotto::ui
