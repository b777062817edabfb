#pragma once

#include <QStringList>

#include "api/privacy.h"
#include "api/reach.h"
#include "api/sound.h"
#include "ui/bridge/worker.h"

namespace sotto::ui {

/// The user's choices. Those of privacy() are kept in the profile, by the Session, and the others
/// in its folder, outside its encryption.
struct Settings {
    static constexpr int kMostVolume = 200;

    DeviceChoice devices;
    Processing processing;
    int volume = 100;  ///< per cent
    bool pushToTalk = false;

    bool askedAboutReach = false;
    ReachConsent consent;
    bool usesSeeds = false;
    bool metered = false;
    QStringList stunServers;
    QStringList relays;         ///< their links
    QString transport = "any";  ///< or udp, tcp, quic
    bool saveData = false;

    bool hidesAddress = false;
    QString hops = "3";  ///< of a hidden call
    bool strangersRing = false;
    bool seeksPresence = true;
    bool namesInNotifications = true;
    bool doNotDisturb = false;

    QString appearance = "system";  ///< or light, dark, contrast
    QString language = "system";    ///< or a Language's code
    QByteArray geometry;
    QByteArray docks;
    bool suggestsBackup = true;
    qint64 callsSeenUntil = 0;  ///< missed calls after this, in ms since 1970, are news

    /// The most, if the setting is damaged.
    [[nodiscard]] std::size_t circuitHops() const { return hops == "1" ? 1 : hops == "2" ? 2 : 3; }
    [[nodiscard]] Privacy privacy() const;
    void setPrivacy(const Privacy& privacy);

    bool operator==(const Settings&) const = default;
};

class SettingsStore : public QObject {
    Q_OBJECT

public:
    /// Defaults stand in for whatever is not stored. An empty `profile` stores nothing.
    explicit SettingsStore(const std::filesystem::path& profile);

    [[nodiscard]] const Settings& get() const { return settings_; }
    /// Takes the privacy settings that the profile has.
    void adopt(const Privacy& privacy);
    /// It acts at once, and is stored.
    void change(const std::function<void(Settings&)>& edit);

Q_SIGNALS:
    void changed(const sotto::ui::Settings& before);
    void saveFailed();

private:
    QString file_;
    Settings settings_;
    std::atomic<unsigned> edits_{0};
    Worker worker_;
};

}  // namespace sotto::ui
