#pragma once

#include <QCoreApplication>

#include "metrics/call_report.h"

namespace sotto::ui {

/// Stages that do the same kind of work, and share a colour.
enum class StageGroup : std::uint8_t { Device, Codec, Encryption, Network, Buffer };
StageGroup groupOf(Stage stage);

/// The words and figures of the delay breakdown, in the user's language.
class StageText {
    Q_DECLARE_TR_FUNCTIONS(StageText)

public:
    static QString name(Stage stage);
    static QString explanation(Stage stage);
    static QString name(Source source);
    /// In the unit that suits its size.
    static QString delay(double milliseconds);
};

/// What to show of a figure: the last second's while the call lasts, then the whole call's.
/// Nothing if it is unknown.
std::optional<double> shownMs(const DelayFigure& figure, CallOutcome outcome);

}  // namespace sotto::ui
