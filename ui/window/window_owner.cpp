#include "ui/window/window_owner.h"

#include "ui/bridge/bridge.h"
#include "ui/desktop/language.h"
#include "ui/window/main_window.h"

namespace sotto::ui {

WindowOwner::WindowOwner(Bridge& bridge, Desktop& desktop) : bridge_(bridge), desktop_(desktop) {
    build();
    // Queued, since the control that has made the change goes with the window.
    connect(&bridge.settings, &SettingsStore::changed, this, &WindowOwner::followLanguage,
            Qt::QueuedConnection);
    connect(&bridge.phone, &Phone::changed, this, &WindowOwner::followLanguage,
            Qt::QueuedConnection);
}

WindowOwner::~WindowOwner() = default;

void WindowOwner::build() {
    language_ = bridge_.settings.get().language;
    useLanguage(language_);
    window_ = std::make_unique<MainWindow>(bridge_, desktop_);
    connect(window_.get(), &MainWindow::quitWanted, this, &WindowOwner::quitWanted);
}

void WindowOwner::followLanguage() {
    if (language_ == bridge_.settings.get().language) return;
    if (bridge_.phone.front() != nullptr || bridge_.session.state() != Session::State::Running) {
        waited_ = true;
        return;
    }
    const bool shown = window_->isVisible();
    const bool minimised = window_->isMinimized();
    const bool atOnce = !std::exchange(waited_, false);
    window_.reset();
    build();
    // The views learn of the profile by this, and its past calls get their new words.
    bridge_.book.load([=, this] {
        if (!shown) return window_->startOutOfSight();
        if (minimised) return window_->showMinimized();
        atOnce ? window_->obey("language") : window_->show();
    });
}

}  // namespace sotto::ui
