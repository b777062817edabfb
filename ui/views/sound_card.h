#pragma once

#include <QFrame>

#include "api/sound.h"

namespace sotto::ui {

class DeviceBox;
class Phone;
class Switch;

/// Devices and processing. Each change acts at once, in a call too.
class SoundCard : public QFrame {
    Q_OBJECT

public:
    explicit SoundCard(Phone& phone);

private:
    void showDevices(const std::vector<SoundDevice>& devices);
    void showChannels();
    void apply();

    Phone& phone_;
    std::vector<SoundDevice> devices_;
    DeviceBox* microphone_;
    DeviceBox* channel_;
    DeviceBox* speaker_;
    Switch* echoCancelling_;
    Switch* noiseSuppression_;
    Switch* gainControl_;
    Switch* saveData_;
};

}  // namespace sotto::ui
