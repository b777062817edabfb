#pragma once

#include <QWidget>
#include <optional>

#include "metrics/stage.h"

namespace sotto::ui {

/// One direction's stages end to end, from mouth to ear.
class DelayBar : public QWidget {
public:
    using StageDelays = std::array<std::optional<double>, kStageCount>;

    DelayBar();
    /// In milliseconds. `fullScaleMs` is the delay that would fill the bar.
    void setDelays(const StageDelays& delays, double fullScaleMs);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    StageDelays delays_{};
    double fullScaleMs_ = 1;
};

}  // namespace sotto::ui
