#pragma once

#include <QCoreApplication>

#include "metrics/call_report.h"

namespace sotto::ui {

/// The words and figures of the delay breakdown, in the user's language.
class StageText {
    Q_DECLARE_TR_FUNCTIONS(StageText)

public:
    static QString name(Stage stage);
    static QString explanation(Stage stage);
    static QString name(Source source);
    static QString name(Layer layer);
    static QString name(Mark::Kind kind);
    static QString name(SetupStep::Kind kind);
    static QString direction(bool incoming);
    /// In the unit that suits its size.
    static QString delay(std::optional<double> known);
};

/// What to show of a figure: the last second's while the call lasts, then the whole call's.
/// Nothing if it is unknown.
std::optional<double> shownMs(const DelayFigure& figure, CallOutcome outcome);

}  // namespace sotto::ui
