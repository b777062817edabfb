#pragma once

#include <QWidget>

#include "metrics/call_log.h"

namespace sotto::ui {

/// Plots one direction's layers stacked over time, with marks below and outliers above.
class Timeline : public QWidget {
    Q_OBJECT

public:
    Timeline();
    /// The last two minutes while the call lasts, and then all that is kept.
    void setLog(const CallLog& log, bool incoming);
    /// What the letters under the chart stand for.
    static QString legend();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    struct Column {
        double from = 0;
        double to = 0;
        std::array<double, kLayerCount> layersMs{};
        double totalMs = 0;
    };

    void paintAxes(QPainter& painter) const;
    void paintMarks(QPainter& painter) const;
    [[nodiscard]] QRect plot() const;
    [[nodiscard]] double xOf(double seconds) const;
    [[nodiscard]] double yOf(double ms) const;

    std::vector<Column> columns_;
    std::vector<Mark> marks_;
    std::vector<Outlier> outliers_;
    double begin_ = 0;
    double end_ = 1;
    double topMs_ = 1;
};

}  // namespace sotto::ui
