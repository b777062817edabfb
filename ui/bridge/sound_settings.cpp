#include "ui/bridge/sound_settings.h"

#include <QSettings>

namespace sotto::ui {
namespace {

constexpr const char* kMicrophone = "sound/microphone";
constexpr const char* kChannel = "sound/microphone_channel";
constexpr const char* kSpeaker = "sound/speaker";
constexpr const char* kEchoCancelling = "sound/echo_cancelling";
constexpr const char* kNoiseSuppression = "sound/noise_suppression";
constexpr const char* kGainControl = "sound/gain_control";
constexpr const char* kSaveData = "sound/save_data";

QSettings fileIn(const std::filesystem::path& profile) {
    return {QString::fromStdU16String((profile / "settings.ini").u16string()),
            QSettings::IniFormat};
}

}  // namespace

SoundSettings SoundSettings::load(const std::filesystem::path& profile) {
    SoundSettings settings;
    if (profile.empty()) return settings;
    const QSettings file = fileIn(profile);
    const auto read = [&](const char* key, bool& on) { on = file.value(key, on).toBool(); };
    settings.devices.input = file.value(kMicrophone).toString().toStdString();
    settings.devices.inputChannel = std::max(0, file.value(kChannel).toInt());
    settings.devices.output = file.value(kSpeaker).toString().toStdString();
    read(kEchoCancelling, settings.processing.echoCancelling);
    read(kNoiseSuppression, settings.processing.noiseSuppression);
    read(kGainControl, settings.processing.gainControl);
    read(kSaveData, settings.saveData);
    return settings;
}

bool SoundSettings::save(const std::filesystem::path& profile) const {
    if (profile.empty()) return true;
    QSettings file = fileIn(profile);
    file.setValue(kMicrophone, QString::fromStdString(devices.input));
    file.setValue(kChannel, devices.inputChannel);
    file.setValue(kSpeaker, QString::fromStdString(devices.output));
    file.setValue(kEchoCancelling, processing.echoCancelling);
    file.setValue(kNoiseSuppression, processing.noiseSuppression);
    file.setValue(kGainControl, processing.gainControl);
    file.setValue(kSaveData, saveData);
    file.sync();
    return file.status() != QSettings::AccessError;
}

}  // namespace sotto::ui
