#include <QtTest/qtestkeyboard.h>

#include <QLabel>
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

TEST_F(Look, TextAndBarsStandOutInBothShades) {
    for (const Shade shade : {Shade::Light, Shade::Dark}) {
        const Theme theme = Theme::of(shade);
        for (const QColor& ground : {theme.window, theme.card, theme.sunken}) {
            for (const QColor& text : {theme.text, theme.quietText, theme.danger}) {
                EXPECT_GE(contrast(text, ground), 4.5);
            }
        }
        for (const QColor& fill : {theme.accent, theme.danger}) {
            EXPECT_GE(contrast(theme.onFill, fill), 4.5);
        }
        for (const QColor& ground : {theme.warningGround, theme.goodGround}) {
            EXPECT_GE(contrast(theme.text, ground), 4.5);
        }
        for (const QColor& group : theme.groups) EXPECT_GE(contrast(group, theme.card), 3);
    }
}

TEST_F(Look, EveryControlHasANameAndNoLabelRendersMarkup) {
    const Desk ada;
    int controls = 0;
    for (const QWidget* widget : ada.window.findChildren<QWidget*>()) {
        const bool isOurs =
            !widget->objectName().isEmpty() && !widget->objectName().startsWith("qt_");
        if (isOurs && (widget->focusPolicy() & Qt::TabFocus) != 0) {
            EXPECT_FALSE(widget->accessibleName().isEmpty()) << qPrintable(widget->objectName());
            ++controls;
        }
        if (const auto* label = qobject_cast<const QLabel*>(widget)) {
            EXPECT_EQ(label->textFormat(), Qt::PlainText) << qPrintable(label->objectName());
        }
    }
    EXPECT_GE(controls, 18);
}

TEST_F(Look, TabVisitsEveryControlFromTopToBottom) {
    const Desk ada;
    std::string visited;
    for (int i = 0; i < 12; ++i) {
        ASSERT_NE(ada.window.focusWidget(), nullptr);
        visited += ada.window.focusWidget()->objectName().toStdString() + " ";
        QTest::keyClick(ada.window.focusWidget(), Qt::Key_Tab);
    }
    EXPECT_EQ(visited,
              "theirLink call echoTest myLink copyLink microphone speaker echoCancelling "
              "noiseSuppression gainControl saveData theirLink ");
}

TEST_F(Look, FitsASmallScreenWithFiguresAndABanner) {
    Desk ada;
    ada.click("echoTest");
    ASSERT_TRUE(ada.shows("incomingTotal", " ms"));
    Q_EMIT ada.phone.noticed(Notice::Topic::Speaker, QString("A long sentence. ").repeated(12),
                             true);
    QCoreApplication::processEvents();
    // What 1366 by 768 leaves beside a title bar and a task bar.
    EXPECT_LE(ada.window.width(), 1366);
    EXPECT_LE(ada.window.height(), 690);
}

TEST_F(Look, ABannerClearsWhenItsTroubleIsOver) {
    Desk ada;
    Q_EMIT ada.phone.noticed(Notice::Topic::Speaker, "No speaker.", true);
    Q_EMIT ada.phone.noticed(Notice::Topic::Microphone, "No <b>microphone</b>.", true);
    EXPECT_EQ(ada.text("noticeText"), "No <b>microphone</b>. No speaker.");
    Q_EMIT ada.phone.noticed(Notice::Topic::Microphone, "It is back.", false);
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
