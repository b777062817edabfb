#include "ui/views/sound_card.h"

#include "ui/bridge/phone.h"
#include "ui/views/device_box.h"
#include "ui/views/parts.h"
#include "ui/views/switch.h"

namespace sotto::ui {

namespace {

constexpr int kMostChannels = 64;

}  // namespace

SoundCard::SoundCard(Phone& phone)
    : phone_(phone),
      microphone_(new DeviceBox("microphone", tr("Microphone"))),
      channel_(new DeviceBox("microphoneChannel", tr("Microphone channel"))),
      speaker_(new DeviceBox("speaker", tr("Speaker"))),
      echoCancelling_(new Switch("echoCancelling", tr("Cancel echo"),
                                 tr("Keeps others from hearing themselves through your speaker"))),
      noiseSuppression_(new Switch("noiseSuppression", tr("Reduce noise"),
                                   tr("Softens fans, traffic and hum behind your voice"))),
      gainControl_(new Switch("gainControl", tr("Even out loudness"),
                              tr("Keeps your voice at a steady level"))),
      saveData_(new Switch("saveData", tr("Save data"),
                           tr("Uses less data, for plainer sound and a little more delay"))) {
    channel_->setParent(this);  // or showing it would open a window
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
        auto* choices = new QHBoxLayout;
        choices->addWidget(box, 1);
        if (box == microphone_) choices->addWidget(channel_);
        devices->addLayout(choices, row++, 1);
        connect(box, &DeviceBox::activated, this, &SoundCard::apply);
        connect(box, &DeviceBox::opened, &phone, &Phone::listDevices);
    }
    devices->setColumnStretch(1, 1);

    channel_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    connect(channel_, &QComboBox::activated, this, &SoundCard::apply);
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
    setTabOrder(microphone_, channel_);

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
    devices_ = devices;
    showChannels();
}

/// Only for a microphone that has several, or while one of them is chosen.
void SoundCard::showChannels() {
    const DeviceChoice& choice = phone_.soundSettings().devices;
    int count = choice.inputChannel;
    for (const SoundDevice& device : devices_) {
        if (choice.input.empty() ? device.defaultInput : device.name == choice.input) {
            count = std::max(count, device.inputChannels);
        }
    }
    channel_->clear();
    channel_->addItem(tr("All channels"));
    for (int channel = 1; channel <= std::min(count, kMostChannels); ++channel)
        channel_->addItem(tr("Channel %1").arg(channel));
    channel_->setCurrentIndex(choice.inputChannel);
    channel_->setVisible(count > 1 || choice.inputChannel > 0);
}

void SoundCard::apply() {
    const std::string input = microphone_->chosen().toStdString();
    const bool sameInput = input == phone_.soundSettings().devices.input;
    phone_.setSoundSettings({
        .devices = {input, speaker_->chosen().toStdString(),
                    sameInput ? std::max(0, channel_->currentIndex()) : 0},
        .processing = {echoCancelling_->isChecked(), noiseSuppression_->isChecked(),
                       gainControl_->isChecked()},
        .saveData = saveData_->isChecked(),
    });
    if (!sameInput) showChannels();
}

}  // namespace sotto::ui
