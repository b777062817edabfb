#include "ui/views/sound_card.h"

#include "ui/bridge/phone.h"
#include "ui/views/device_box.h"
#include "ui/views/parts.h"
#include "ui/views/switch.h"

namespace sotto::ui {

SoundCard::SoundCard(Phone& phone)
    : phone_(phone),
      microphone_(new DeviceBox("microphone", tr("Microphone"))),
      speaker_(new DeviceBox("speaker", tr("Speaker"))),
      echoCancelling_(new Switch("echoCancelling", tr("Cancel echo"),
                                 tr("Keeps others from hearing themselves through your speaker"))),
      noiseSuppression_(new Switch("noiseSuppression", tr("Reduce noise"),
                                   tr("Softens fans, traffic and hum behind your voice"))),
      gainControl_(new Switch("gainControl", tr("Even out loudness"),
                              tr("Keeps your voice at a steady level"))),
      saveData_(new Switch("saveData", tr("Save data"),
                           tr("Uses less data, for plainer sound and a little more delay"))) {
    const SoundSettings& settings = phone.soundSettings();
    echoCancelling_->setChecked(settings.processing.echoCancelling);
    noiseSuppression_->setChecked(settings.processing.noiseSuppression);
    gainControl_->setChecked(settings.processing.gainControl);
    saveData_->setChecked(settings.saveData);
    // Until the list arrives, nothing says that the chosen devices are gone.
    showDevices({{settings.devices.input, 1, 0}, {settings.devices.output, 0, 1}});

    auto* devices = new QGridLayout;
    for (int row = 0; DeviceBox * box : {microphone_, speaker_}) {
        devices->addWidget(makeLabel("deviceLabel", box->accessibleName(), "quiet"), row, 0);
        devices->addWidget(box, row++, 1);
        connect(box, &DeviceBox::activated, this, &SoundCard::apply);
        connect(box, &DeviceBox::opened, &phone, &Phone::listDevices);
    }
    devices->setColumnStretch(1, 1);
    auto* switches = new QGridLayout;
    switches->setVerticalSpacing(4);
    for (int i = 0; Switch * each : {echoCancelling_, noiseSuppression_, gainControl_, saveData_}) {
        switches->addWidget(each, i / 2, i % 2);
        ++i;
        connect(each, &Switch::toggled, this, &SoundCard::apply);
    }
    QVBoxLayout* layout = makeCard(this);
    layout->addWidget(makeHeading("soundHeading", tr("Sound")));
    layout->addLayout(devices);
    layout->addLayout(switches);

    connect(&phone, &Phone::started, &phone, &Phone::listDevices);
    connect(&phone, &Phone::devicesListed, this, &SoundCard::showDevices);
}

void SoundCard::showDevices(const std::vector<SoundDevice>& devices) {
    QStringList microphones;
    QStringList speakers;
    for (const SoundDevice& device : devices) {
        if (device.name.empty()) continue;
        if (device.inputChannels > 0) microphones << QString::fromStdString(device.name);
        if (device.outputChannels > 0) speakers << QString::fromStdString(device.name);
    }
    const DeviceChoice& choice = phone_.soundSettings().devices;
    microphone_->setDevices(microphones, QString::fromStdString(choice.input));
    speaker_->setDevices(speakers, QString::fromStdString(choice.output));
}

void SoundCard::apply() {
    phone_.setSoundSettings({
        .devices = {microphone_->chosen().toStdString(), speaker_->chosen().toStdString()},
        .processing = {echoCancelling_->isChecked(), noiseSuppression_->isChecked(),
                       gainControl_->isChecked()},
        .saveData = saveData_->isChecked(),
    });
}

}  // namespace sotto::ui
