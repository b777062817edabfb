#include "ui/widgets/parts.h"

#include <QAccessible>
#include <QLineEdit>
#include <QStyleOptionButton>
#include <QStylePainter>
#include <QTabBar>
#include <QTextBoundaryFinder>

#include "ui/widgets/button_row.h"

namespace sotto::ui {
namespace {

/// Qt's style sheets mirror the text beside an icon, and a mirrored painter would do so again.
class GlyphButton : public QPushButton {
protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QStyleOptionButton option;
        initStyleOption(&option);
        QStylePainter painter(this);
        painter.setLayoutDirection(Qt::LeftToRight);
        painter.drawControl(QStyle::CE_PushButton, option);
    }
};

}  // namespace

void setRole(QWidget* widget, const char* role) {
    if (widget->property("role").toByteArray() == role) return;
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

QLabel* centred(QLabel* label) {
    label->setAlignment(Qt::AlignCenter);
    return label;
}

void say(QLabel* label, const QString& text) {
    constexpr int kLongestWord = 18;
    QString wrapping;
    QTextBoundaryFinder letters(QTextBoundaryFinder::Grapheme, text);
    for (qsizetype from = 0, run = 0; letters.toNextBoundary() > 0; from = letters.position()) {
        run = text[from].isSpace() ? 0 : run + 1;
        if (run > kLongestWord) wrapping += QChar(0x200B);
        wrapping += QStringView(text).sliced(from, letters.position() - from);
    }
    label->setText(wrapping);
    label->setVisible(!text.isEmpty());
}

QLabel* makeHeading(const char* name, const QString& text, double scale) {
    QLabel* label = makeLabel(name, text);
    QFont font = label->font();
    font.setPointSizeF(QFontInfo(font).pointSizeF() * scale);
    font.setWeight(QFont::DemiBold);
    label->setFont(font);
    return label;
}

QLabel* makeCode(const char* name) {
    QLabel* label = centred(makeHeading(name, {}, 1.15));
    QFont font = label->font();
    font.setFamilies({"monospace", "Consolas"});
    font.setWeight(QFont::Normal);
    label->setFont(font);
    label->setLayoutDirection(Qt::LeftToRight);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    setRole(label, "code");
    return label;
}

QPushButton* makeButton(const char* name, const QString& text, const char* role,
                        std::optional<Glyph> glyph) {
    auto* button = glyph ? new GlyphButton : new QPushButton;
    button->setObjectName(name);
    // The focus ring is for the keyboard; after a click it would only be noise.
    button->setFocusPolicy(Qt::TabFocus);
    button->setAutoDefault(true);  // so that Enter presses it
    setRole(button, role);
    if (glyph) {
        const std::string_view look = role;
        button->setIcon(iconOf(*glyph, look == "primary"                    ? &Theme::onFill
                                       : look == "danger" || look == "chip" ? &Theme::stageText
                                                                            : &Theme::text));
        button->setIconSize({18, 18});
    }
    relabel(button, text);
    return button;
}

QPushButton* makeIconButton(const char* name, Glyph glyph, const QString& text) {
    QPushButton* button = makeButton(name, {}, "icon", glyph);
    button->setIconSize({20, 20});
    button->setAccessibleName(text);
    button->setToolTip(text);
    button->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    return button;
}

void relabel(QAbstractButton* button, const QString& text) {
    if (button->accessibleName() == text) return;
    // The style leaves no gap after an icon.
    const QString spaced = button->isRightToLeft() ? "\u2067 " + text + "\u2069" : ' ' + text;
    button->setText(button->icon().isNull() || text.isEmpty() ? text : spaced);
    button->setAccessibleName(text);
}

void announce(QWidget* widget, const QString& sentence) {
    widget->setAccessibleDescription(sentence);
    QAccessibleEvent alert(widget, QAccessible::Alert);
    QAccessible::updateAccessibility(&alert);
}

QLineEdit* makeField(const char* name, const QString& label, const QString& placeholder) {
    constexpr int kLongestPaste = 100'000;
    auto* field = new QLineEdit;
    field->setObjectName(name);
    field->setAccessibleName(label);
    field->setPlaceholderText(placeholder);
    field->setMaxLength(kLongestPaste);
    return field;
}

QTabBar* makeTabs(const char* name, const QString& label, const QStringList& titles) {
    auto* tabs = new QTabBar;
    tabs->setObjectName(name);
    tabs->setAccessibleName(label);
    tabs->setUsesScrollButtons(false);
    tabs->setElideMode(Qt::ElideRight);
    for (const QString& title : titles) tabs->addTab(title);
    return tabs;
}

QHBoxLayout* makeRow(std::initializer_list<QWidget*> widgets) {
    const bool onlyButtons = std::ranges::all_of(
        widgets, [](QWidget* each) { return each == nullptr || each->inherits("QPushButton"); });
    auto* row = onlyButtons ? new ButtonRow : new QHBoxLayout;
    row->setSpacing(kSmallGap);
    for (QWidget* widget : widgets) {
        if (widget == nullptr) {
            row->addStretch(1);
            continue;
        }
        const auto* label = qobject_cast<QLabel*>(widget);
        row->addWidget(widget, label != nullptr && label->wordWrap() ? 1 : 0);
    }
    return row;
}

QVBoxLayout* makeCard(QFrame* frame) {
    setRole(frame, "card");
    auto* layout = new QVBoxLayout(frame);
    layout->setContentsMargins(18, 14, 18, 16);
    layout->setSpacing(kSmallGap);
    return layout;
}

QVBoxLayout* addCard(QBoxLayout* column, const QString& heading, const QString& hint) {
    auto* frame = new QFrame;
    column->addWidget(frame);
    QVBoxLayout* layout = makeCard(frame);
    if (!heading.isEmpty()) layout->addWidget(makeHeading("cardHeading", heading, 1.08));
    if (!hint.isEmpty()) layout->addWidget(makeLabel("cardHint", hint, "quiet"));
    return layout;
}

}  // namespace sotto::ui
