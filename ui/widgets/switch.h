#pragma once

#include <QCheckBox>

namespace sotto::ui {

/// A check box for a setting that acts at once, drawn as a sliding switch.
class Switch : public QCheckBox {
public:
    /// The explanation stands under the text.
    Switch(const char* name, const QString& text, const QString& explanation);

    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override;
    [[nodiscard]] int heightForWidth(int width) const override;

protected:
    void paintEvent(QPaintEvent* event) override;
    [[nodiscard]] bool hitButton(const QPoint& point) const override;

private:
    [[nodiscard]] int heightOf(const QString& words, int width) const;
};

}  // namespace sotto::ui
