#include "ui/settings/sound_controls.h"

#include <QSlider>

#include "ui/bridge/sentence.h"
#include "ui/call/signs.h"
#include "ui/widgets/choice_box.h"

namespace sotto::ui {
namespace {

constexpr int kMostChannels = 64;

void addLine(QGridLayout* grid, QWidget* control, QWidget* beside = nullptr) {
    const int row = grid->rowCount();
    QLabel* label = makeLabel("deviceLabel", control->accessibleName(), "quiet");
    label->setWordWrap(false);
    grid->addWidget(label, row, 0);
    auto* controls = new QHBoxLayout;
    controls->addWidget(control, 1);
    if (beside != nullptr) controls->addWidget(beside);
    grid->addLayout(controls, row, 1);
}

}  // namespace

SoundControls::SoundControls(const Context& context, Extent extent)
    : Context(context),
      microphone_(new ChoiceBox("microphone", tr("Microphone"))),
      channel_(new ChoiceBox("microphoneChannel", tr("Microphone channel"))),
      speaker_(new ChoiceBox("speaker", tr("Speaker"))) {
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setSpacing(kSmallGap);
    grid->setColumnStretch(1, 1);
    const auto offer = [&](ChoiceBox* box, std::string DeviceChoice::*field, QWidget* beside) {
        addLine(grid, box, beside);
        connect(box, &ChoiceBox::opened, &phone, &Phone::listDevices);
        connect(box, &ChoiceBox::activated, this, [=, this] {
            settings.change([&](Settings& now) {
                const std::string name = box->chosen().toStdString();
                if (std::exchange(now.devices.*field, name) != name && box == microphone_)
                    now.devices.inputChannel = 0;
            });
        });
    };
    offer(microphone_, &DeviceChoice::input, channel_);
    offer(speaker_, &DeviceChoice::output, nullptr);
    if (extent == Extent::WithRinger) {
        ringer_ = new ChoiceBox("ringer", tr("Ring on"));
        offer(ringer_, &DeviceChoice::ringer,
              onClick(makeButton("testRinger", tr("Ring")), [this] { phone.testRinger(); }));
    }
    addVolume(grid);

    connect(channel_, &QComboBox::activated, this, [this](int channel) {
        settings.change([&](Settings& now) { now.devices.inputChannel = channel; });
    });
    connect(&settings, &SettingsStore::changed, this, [this](const Settings& before) {
        if (before.devices != settings.get().devices) display();
    });
    connect(&phone, &Phone::devicesListed, this, [this](const std::vector<SoundDevice>& devices) {
        devices_ = devices;
        display();
    });
    display();
}

void SoundControls::addVolume(QGridLayout* grid) {
    auto* slider = new QSlider(Qt::Horizontal);
    slider->setObjectName("volume");
    slider->setAccessibleName(tr("Volume"));
    if (isRightToLeft()) setRole(slider, "mirrored");
    slider->setRange(0, Settings::kMostVolume);
    slider->setSingleStep(5);
    slider->setPageStep(25);
    QLabel* figure = makeLabel("volumeFigure", {}, "quiet");
    figure->setAlignment(Qt::AlignTrailing | Qt::AlignVCenter);
    figure->setFixedWidth(fontMetrics().horizontalAdvance("0000 %"));
    addLine(grid, slider, figure);
    const auto follow = [=, this] {
        slider->setValue(settings.get().volume);
        figure->setText(tr("%L1 %").arg(settings.get().volume));
    };
    follow();
    connect(&settings, &SettingsStore::changed, this, follow);
    connect(slider, &QSlider::valueChanged, this,
            [this](int volume) { settings.change([&](Settings& now) { now.volume = volume; }); });
}

void SoundControls::showEvent(QShowEvent* /*event*/) {
    phone.listDevices();
}

void SoundControls::display() {
    const DeviceChoice& choice = settings.get().devices;
    const auto fill = [&](ChoiceBox* box, const std::string& chosen, int SoundDevice::*channels) {
        QStringList names;
        for (const SoundDevice& device : devices_.value_or(std::vector<SoundDevice>())) {
            if (device.*channels > 0 && !device.name.empty()) names << textOf(device.name);
        }
        // Until the list arrives, nothing says that the chosen device is gone.
        if (!devices_ && !chosen.empty()) names << textOf(chosen);
        if (box != nullptr) box->setDevices(names, textOf(chosen));
    };
    fill(microphone_, choice.input, &SoundDevice::inputChannels);
    fill(speaker_, choice.output, &SoundDevice::outputChannels);
    fill(ringer_, choice.ringer, &SoundDevice::outputChannels);
    showChannels();
}

/// Only for a microphone that has several, or while one of them is chosen.
void SoundControls::showChannels() {
    const DeviceChoice& choice = settings.get().devices;
    int count = choice.inputChannel;
    for (const SoundDevice& device : devices_.value_or(std::vector<SoundDevice>())) {
        if (choice.input.empty() ? device.defaultInput : device.name == choice.input)
            count = std::max(count, device.inputChannels);
    }
    channel_->clear();
    channel_->addItem(tr("All channels"));
    for (int channel = 1; channel <= std::min(count, kMostChannels); ++channel)
        channel_->addItem(tr("Channel %1").arg(channel));
    channel_->setCurrentIndex(choice.inputChannel);
    channel_->setVisible(count > 1 || choice.inputChannel > 0);
}

SoundCheck::SoundCheck(const Context& context)
    : Context(context),
      button_(makeButton("soundTest", tr("Hear myself"), "", Glyph::Microphone)),
      verdict_(makeLabel("soundVerdict", {}, "quiet")) {
    auto* meter = new LevelMeter("checkLevel", tr("Microphone level"));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(makeRow({button_, meter}));
    layout->addWidget(verdict_);

    onClick(button_, [this] {
        loudest_ = 0;
        started_ = phone.front() == nullptr;
        started_ ? phone.startSoundTest() : phone.stopSoundTest();
    });
    connect(&phone, &Phone::levelsRead, this, [this, meter](SoundLevels levels) {
        phone.front() != nullptr ? meter->addPeak(levels.microphone) : meter->reset();
        loudest_ = std::max(loudest_, levels.microphone);
    });
    connect(&phone, &Phone::noticed, this,
            [this](Notice::Topic topic, const QString&, bool trouble) {
                if (topic == Notice::Topic::Microphone && trouble) loudest_ = 0;
            });
    connect(&phone, &Phone::changed, this, &SoundCheck::display);
    display();
}

void SoundCheck::hideEvent(QHideEvent* /*event*/) {
    if (std::exchange(started_, false)) phone.stopSoundTest();
}

void SoundCheck::display() {
    const CallStatus* call = phone.front();
    const bool testing = call != nullptr && call->isTest;
    relabel(button_, testing ? tr("Stop the test") : tr("Hear myself"));
    button_->setEnabled(call == nullptr || testing);
    if (!testing)
        return verdict_->setText(tr("Hear how you sound to others. Headphones work best."));
    if (loudest_ > 0.99F)
        return verdict_->setText(tr("That was too loud. Move back, or turn the microphone down."));
    verdict_->setText(loudest_ > 0.03F
                          ? tr("Your microphone works. Do you hear yourself?")
                          : tr("Say something. If the bar stays still, try another microphone."));
}

}  // namespace sotto::ui
