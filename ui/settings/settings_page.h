#pragma once

#include "ui/window/page.h"

namespace sotto::ui {

/// Every setting acts at once and is kept. A tab is built when it is first shown.
class SettingsPage : public Page {
    Q_OBJECT

public:
    explicit SettingsPage(const Context& context);
    enum class Tab : std::uint8_t { Sound, Network, Privacy, Backup, General, Advanced };
    void turnTo(Tab tab);

private:
    void buildSound(QVBoxLayout* tab);
    void buildNetwork(QVBoxLayout* tab);
    void buildRelays(QVBoxLayout* card);
    void buildStunServers(QVBoxLayout* card);
    void buildPrivacy(QVBoxLayout* tab);
    void buildBackup(QVBoxLayout* tab);
    void buildGeneral(QVBoxLayout* tab);
    void buildAdvanced(QVBoxLayout* tab);
    void askToHide();
    /// Each choice is a value and its text.
    QLayout* makeChoice(const char* name, const QString& label, QString Settings::*field,
                        const QList<std::pair<QString, QString>>& choices);
};

}  // namespace sotto::ui
