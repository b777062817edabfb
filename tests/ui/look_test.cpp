#include <cmath>

#include "desk.h"
#include "ui/models/delay_model.h"
#include "ui/theme/theme.h"

namespace sotto::ui {
namespace {

using Look = WindowTest;

/// As WCAG 2 defines it.
double contrast(const QColor& a, const QColor& b) {
    const auto luminance = [](const QColor& colour) {
        const auto linear = [](double c) {
            return c <= 0.04045 ? c / 12.92 : std::pow((c + 0.055) / 1.055, 2.4);
        };
        return 0.2126 * linear(colour.redF()) + 0.7152 * linear(colour.greenF()) +
               0.0722 * linear(colour.blueF()) + 0.05;
    };
    return std::max(luminance(a) / luminance(b), luminance(b) / luminance(a));
}

TEST_F(Look, TextAndBarsStandOutInEveryShade) {
    for (const Shade shade : {Shade::Light, Shade::Dark, Shade::Contrast}) {
        const Theme theme = Theme::of(shade);
        for (const QColor& ground : {theme.window, theme.card, theme.sunken, theme.chosen}) {
            for (const QColor& text : {theme.text, theme.quietText, theme.danger, theme.accent}) {
                EXPECT_GE(contrast(text, ground), 4.5);
            }
        }
        for (const QColor& fill : {theme.accent, theme.danger}) {
            EXPECT_GE(contrast(theme.onFill, fill), 4.5);
        }
        for (const QColor& ground : {theme.warningGround, theme.goodGround}) {
            EXPECT_GE(contrast(theme.text, ground), 4.5);
        }
        for (std::size_t number = 0; number < 24; ++number) {
            const auto [ground, ink] = theme.avatarColours(number);
            EXPECT_GE(contrast(ground, ink), 4.5) << number;
        }
        for (const QColor& group : theme.groups) EXPECT_GE(contrast(group, theme.card), 3);
    }
}

TEST_F(Look, ShowsLostAndLatePacketsApartAndTheDrift) {
    Desk ada("Ada");
    ada.click("showDelay");
    CallReport report;
    report.outgoing.stages[0] = {Source::Driver, 5, 5, 5};
    report.outgoing.packets = {.lost = 7, .late = 3};
    report.outgoing.clockDriftPpm = -199.6;
    Q_EMIT ada.bridge.phone.reported(report);
    EXPECT_TRUE(ada.shows("traffic", "7 lost, 3 late"));
    EXPECT_TRUE(ada.shows("traffic", "drift -200 ppm"));
}

TEST_F(Look, ABannerClearsWhenItsTroubleIsOver) {
    Desk ada("Ada");
    Q_EMIT ada.bridge.phone.noticed(Notice::Topic::Speaker, "No speaker.", true);
    Q_EMIT ada.bridge.phone.noticed(Notice::Topic::Microphone, "No <b>microphone</b>.", true);
    EXPECT_EQ(ada.text("noticeText"), "No <b>microphone</b>. No speaker.");
    Q_EMIT ada.bridge.phone.noticed(Notice::Topic::Microphone, "It is back.", false);
    EXPECT_EQ(ada.text("noticeText"), "No speaker. It is back.");
}

TEST_F(Look, FiguresAreLegibleAtAnySizeAndUnknownIsNotZero) {
    CallReport report;
    report.incoming.stages[0] = {Source::Driver, 10.04, 123.4, 0};
    report.incoming.stages[1] = {Source::Measured, 0.00083, 0.1204, 0};
    DelayModel model;
    const auto cell = [&](int row, int column) {
        return model.index(row, column).data().toString().toStdString();
    };

    model.setReport(report);
    EXPECT_EQ(cell(0, DelayModel::Incoming), "10.0 ms");
    EXPECT_EQ(cell(0, DelayModel::IncomingSource), "from driver");
    EXPECT_EQ(cell(1, DelayModel::Incoming), "0.8 µs");
    EXPECT_EQ(cell(1, DelayModel::Outgoing), "–");
    EXPECT_EQ(cell(1, DelayModel::OutgoingSource), "unknown");

    report.outcome = CallOutcome::Completed;
    model.setReport(report);
    EXPECT_EQ(cell(0, DelayModel::Incoming), "123 ms");
    EXPECT_EQ(cell(1, DelayModel::Incoming), "120 µs");
}

}  // namespace
}  // namespace sotto::ui
