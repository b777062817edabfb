#include <cmath>

#include "desk.h"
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
        for (const QColor& ground : {theme.stage, theme.stageGlow, theme.stageControl}) {
            for (const QColor& text :
                 {theme.stageText, theme.stageQuiet, theme.stageAccent, theme.stageDanger}) {
                EXPECT_GE(contrast(text, ground), 4.5);
            }
        }
        for (const QColor& fill : {theme.answer, theme.hangUp}) {
            EXPECT_GE(contrast(theme.stageText, fill), 4.5);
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
        for (const QColor& group : theme.layers) EXPECT_GE(contrast(group, theme.card), 3);
    }
}

TEST_F(Look, ABannerClearsWhenItsTroubleIsOver) {
    Desk ada("Ada");
    const QPoint before = ada.find("invite").mapTo(&ada.window, QPoint());
    Q_EMIT ada.bridge.phone.noticed(Notice::Topic::Speaker, "No speaker.", true);
    Q_EMIT ada.bridge.phone.noticed(Notice::Topic::Microphone, "No <b>microphone</b>.", true);
    EXPECT_EQ(ada.text("noticeText"), "No <b>microphone</b>.");
    EXPECT_EQ(ada.find("invite").mapTo(&ada.window, QPoint()), before);
    Q_EMIT ada.bridge.phone.noticed(Notice::Topic::Microphone, "It is back.", false);
    EXPECT_EQ(ada.text("noticeText"), "No speaker.");
    Q_EMIT ada.bridge.phone.noticed(Notice::Topic::Speaker, "So is this.", false);
    EXPECT_EQ(ada.text("noticeText"), "So is this.");
}

}  // namespace
}  // namespace sotto::ui
