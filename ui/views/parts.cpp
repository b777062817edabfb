#include "ui/views/parts.h"

#include <QStyle>

namespace sotto::ui {

void setRole(QWidget* widget, const char* role) {
    widget->setProperty("role", role);
    if (widget->testAttribute(Qt::WA_WState_Polished)) {
        widget->style()->unpolish(widget);
        widget->style()->polish(widget);
    }
}

QLabel* makeLabel(const char* name, const QString& text, const char* role) {
    auto* label = new QLabel;
    label->setObjectName(name);
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    label->setText(text);
    setRole(label, role);
    return label;
}

QLabel* makeHeading(const char* name, const QString& text, double scale) {
    QLabel* label = makeLabel(name, text);
    QFont font = label->font();
    font.setPointSizeF(QFontInfo(font).pointSizeF() * scale);
    font.setWeight(QFont::DemiBold);
    label->setFont(font);
    label->setWordWrap(false);
    return label;
}

QPushButton* makeButton(const char* name, const QString& text, const char* role) {
    auto* button = new QPushButton(text);
    button->setObjectName(name);
    button->setAccessibleName(text);
    // The focus ring is for the keyboard; after a click it would only be noise.
    button->setFocusPolicy(Qt::TabFocus);
    setRole(button, role);
    return button;
}

QVBoxLayout* makeCard(QFrame* frame) {
    setRole(frame, "card");
    auto* layout = new QVBoxLayout(frame);
    layout->setContentsMargins(18, 14, 18, 16);
    layout->setSpacing(kSmallGap);
    return layout;
}

}  // namespace sotto::ui
