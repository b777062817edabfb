#pragma once

#include <map>

#include "ui/window/page.h"

class QStackedLayout;

namespace sotto::ui {

class Banner;
class CallStrip;

/// Chooses the page that is on screen, and makes each when it is first wanted.
class Pages : public QWidget, public Navigator {
    Q_OBJECT

public:
    Pages(Bridge& bridge, Desktop& desktop);

    [[nodiscard]] const Context& context() const { return context_; }
    /// Whether the page stands alone, because there is no phone to use yet.
    [[nodiscard]] bool isGated() const;
    [[nodiscard]] bool asksConsent() const {
        return !trail_.empty() && trail_.front() == Screen::Consent;
    }

    void open(Screen screen) override;
    void openPerson(const Somebody& who, bool focus) override;
    void leaveVoiceMessage(const Somebody& who) override;
    /// Waits until the profile is open.
    void openInvitation(const QString& text) override;
    void openNetworkSettings() override;
    void openGeneralSettings();
    void invite(bool byWords) override;
    void link(bool joins) override;
    void showDelay() override { Q_EMIT delayWanted(); }
    void ask(const Question& question) override;
    void close(Screen screen) override;
    void tell(const QString& sentence, bool trouble) override;

Q_SIGNALS:
    /// With the id of the person whose page it is, if it is one.
    void turned(const QString& id);
    void delayWanted();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    Page* pageOf(Screen screen);
    void discard(Screen screen);
    void root(Screen screen, bool focus = true);
    void showTop(bool focus);
    void showStrip();
    void placeBanner();
    void followSession();
    void followBook();
    void onCallEnded(const CallEnd& end);
    void onArrived(const Somebody& from, const MessageEntry& message);

    Context context_;
    QStackedLayout* stack_;
    Banner* banner_;
    CallStrip* strip_;
    std::map<Screen, Page*> pages_;
    std::vector<Screen> trail_;  ///< the last is on screen
    QString identity_;
    QString person_;
    QString invitation_;
};

}  // namespace sotto::ui
