#pragma once

#include <QWidget>
#include <optional>

#include "metrics/stage.h"

namespace sotto::ui {

/// One direction's stages end to end, grouped by layer, with a mark at G.114's limit.
class DelayBar : public QWidget {
    Q_OBJECT

public:
    using StageDelays = std::array<std::optional<double>, kStageCount>;

    /// The limit is named under the bar if it is `labelled`.
    explicit DelayBar(bool labelled);
    /// In milliseconds. `fullScaleMs` is the delay that would fill the bar.
    void setDelays(const StageDelays& delays, double fullScaleMs);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    StageDelays delays_{};
    double fullScaleMs_ = 1;
};

/// The stages in the order in which they are stacked.
std::array<Stage, kStageCount> stagesByLayer();

}  // namespace sotto::ui
