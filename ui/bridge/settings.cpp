#include "ui/bridge/settings.h"

#include <QSettings>

#include "ui/bridge/sentence.h"

namespace sotto::ui {
namespace {

template <typename SomeSettings, typename Visitor>
void forEachField(SomeSettings& settings, Visitor visit) {
    visit("sound/microphone", settings.devices.input);
    visit("sound/microphone_channel", settings.devices.inputChannel);
    visit("sound/speaker", settings.devices.output);
    visit("sound/ringer", settings.devices.ringer);
    visit("sound/echo_cancelling", settings.processing.echoCancelling);
    visit("sound/noise_suppression", settings.processing.noiseSuppression);
    visit("sound/gain_control", settings.processing.gainControl);
    visit("sound/volume", settings.volume);
    visit("sound/push_to_talk", settings.pushToTalk);
    visit("sound/save_data", settings.saveData);
    visit("network/asked", settings.askedAboutReach);
    visit("network/lan", settings.consent.lan);
    visit("network/map_port", settings.consent.portMapping);
    visit("network/rendezvous", settings.consent.rendezvous);
    visit("network/relay_for_contacts", settings.consent.relayForContacts);
    visit("network/metered", settings.metered);
    visit("network/stun_servers", settings.stunServers);
    visit("network/transport", settings.transport);
    visit("window/appearance", settings.appearance);
    visit("window/language", settings.language);
    visit("window/geometry", settings.geometry);
    visit("window/docks", settings.docks);
    visit("window/calls_seen_until", settings.callsSeenUntil);
    visit("window/suggest_backup", settings.suggestsBackup);
}

template <typename T>
void read(QVariant stored, T& field) {
    if (stored.convert(QMetaType::fromType<T>())) field = stored.value<T>();
}
/// Qt takes any other word for true, and so a damaged line for a consent.
void read(const QVariant& stored, bool& field) {
    const QString word = stored.toString().trimmed().toLower();
    if (word == "true" || word == "1") field = true;
    if (word == "false" || word == "0") field = false;
}
void read(const QVariant& stored, std::string& field) {
    field = stored.toString().toStdString();
}

QVariant stored(const QVariant& field) {
    return field;
}
QVariant stored(const std::string& field) {
    return textOf(field);
}

}  // namespace

Privacy Settings::privacy() const {
    Privacy privacy{hidesAddress,  circuitHops(),        {},          usesSeeds, strangersRing,
                    seeksPresence, namesInNotifications, doNotDisturb};
    for (const QString& link : relays) privacy.relays.push_back(link.toStdString());
    return privacy;
}

void Settings::setPrivacy(const Privacy& privacy) {
    hidesAddress = privacy.hidesAddress;
    hops = QString::number(privacy.hops);
    relays.clear();
    for (const std::string& link : privacy.relays) relays << textOf(link);
    usesSeeds = privacy.usesSeeds;
    strangersRing = privacy.strangersRing;
    seeksPresence = privacy.seeksPresence;
    namesInNotifications = privacy.namesInNotifications;
    doNotDisturb = privacy.doNotDisturb;
}

SettingsStore::SettingsStore(const std::filesystem::path& profile) {
    if (profile.empty()) return;
    file_ = textOf(profile / "settings.ini");
    const QSettings file(file_, QSettings::IniFormat);
    forEachField(settings_, [&](const char* key, auto& field) { read(file.value(key), field); });
    settings_.devices.inputChannel = std::max(0, settings_.devices.inputChannel);
    settings_.volume = std::clamp(settings_.volume, 0, Settings::kMostVolume);
}

void SettingsStore::adopt(const Privacy& privacy) {
    const Settings before = settings_;
    settings_.setPrivacy(privacy);
    if (settings_ != before) Q_EMIT changed(before);
}

void SettingsStore::change(const std::function<void(Settings&)>& edit) {
    const Settings before = settings_;
    edit(settings_);
    if (settings_ == before) return;
    const auto save = [this, settings = settings_, number = ++edits_] {
        // A slider that is dragged makes many edits, and only the last needs the disk.
        if (file_.isEmpty() || number != edits_) return true;
        QSettings file(file_, QSettings::IniFormat);
        forEachField(settings, [&](const char* key, const auto& field) {
            file.setValue(key, stored(field));
        });
        file.sync();
        return file.status() != QSettings::AccessError;
    };
    worker_.run(save, [this](bool saved) {
        if (!saved) Q_EMIT saveFailed();
    });
    Q_EMIT changed(before);
}

}  // namespace sotto::ui
