#pragma once

#include "ui/window/page.h"

namespace sotto::ui {

class ChoiceBox;

/// Devices and volume. Each change acts at once, in a call too.
class SoundControls : public QWidget, private Context {
    Q_OBJECT

public:
    enum class Extent : std::uint8_t { ForCall, WithRinger };
    SoundControls(const Context& context, Extent extent);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void addVolume(QGridLayout* grid);
    void display();
    void showChannels();

    std::optional<std::vector<SoundDevice>> devices_;
    ChoiceBox* microphone_;
    ChoiceBox* channel_;
    ChoiceBox* speaker_;
    ChoiceBox* ringer_ = nullptr;
};

/// Lets the user hear themselves through a whole call, and see their level. The microphone is open
/// only from the press of its button until it is stopped or out of sight.
class SoundCheck : public QWidget, private Context {
    Q_OBJECT

public:
    explicit SoundCheck(const Context& context);

protected:
    void hideEvent(QHideEvent* event) override;

private:
    void display();

    QPushButton* button_;
    QLabel* verdict_;
    float loudest_ = 0;
    bool started_ = false;
};

}  // namespace sotto::ui
