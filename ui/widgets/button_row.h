#pragma once

#include <QBoxLayout>

namespace sotto::ui {

/// A row that breaks into lines where its buttons do not fit, as in a language of long words.
class ButtonRow : public QHBoxLayout {
public:
    [[nodiscard]] QSize minimumSize() const override;
    [[nodiscard]] bool hasHeightForWidth() const override { return true; }
    [[nodiscard]] int heightForWidth(int width) const override;
    [[nodiscard]] int minimumHeightForWidth(int width) const override {
        return heightForWidth(width);
    }
    void setGeometry(const QRect& area) override;

private:
    [[nodiscard]] bool fits(int width) const { return width >= QHBoxLayout::minimumSize().width(); }
    /// Each item that shows, and its place when lines are that wide and run from the left.
    [[nodiscard]] QList<std::pair<QLayoutItem*, QRect>> flow(int width) const;
};

}  // namespace sotto::ui
