#include "ui/theme/theme.h"

#include <QApplication>
#include <QPalette>

namespace sotto::ui {
namespace {

constexpr const char* kStyleSheet = R"css(
QFrame[role=card] { background: @card; border: 1px solid @line; border-radius: 12px; }
QFrame[role=warning] { background: @warningGround; border-radius: 10px; }
QFrame[role=good] { background: @goodGround; border-radius: 10px; }

QLabel[role=quiet] { color: @quietText; }
QLabel[role=error] { color: @danger; }

QLineEdit, QComboBox {
    background: @sunken; border: 1px solid @edge; border-radius: 8px; padding: 7px 9px;
}
QLineEdit:read-only { color: @quietText; border-color: @line; }
QLineEdit:focus, QComboBox:focus { border: 2px solid @accent; padding: 6px 8px; }
QLineEdit[role=error] { border-color: @danger; }
QComboBox { combobox-popup: 0; }
QComboBox::drop-down { border: none; width: 26px; }
QComboBox QAbstractItemView { background: @card; border: 1px solid @edge; outline: none; }
QComboBox QAbstractItemView::item { border: none; padding: 6px; }
QComboBox QAbstractItemView::item:selected { background: @accent; color: @onFill; }

QPushButton {
    background: @card; color: @text; border: 1px solid @edge; border-radius: 8px;
    padding: 8px 16px; outline: none;
}
QPushButton:hover { background: @sunken; }
QPushButton:pressed { background: @line; }
QPushButton:checked { background: @text; color: @card; border-color: @text; }
QPushButton[role=primary] { background: @accent; color: @onFill; border-color: @accent; }
QPushButton[role=primary]:hover { background: @hoverAccent; }
QPushButton[role=danger] { background: @danger; color: @onFill; border-color: @danger; }
QPushButton[role=danger]:hover { background: @hoverDanger; }
QPushButton[role=flat] { background: transparent; border-color: transparent; }
QPushButton[role=flat]:hover { border-color: @edge; }
QPushButton:focus { border: 2px solid @text; padding: 7px 15px; }
QPushButton:checked:focus { border-color: @accent; }
QPushButton:disabled { background: @sunken; color: @quietText; border-color: @line; }

QTableView { background: transparent; border: none; }
QHeaderView { background: transparent; }
QHeaderView::section {
    background: transparent; color: @quietText; border: none; border-bottom: 1px solid @line;
    padding: 4px 7px;
}
QToolTip { background: @card; color: @text; border: 1px solid @edge; padding: 4px; }
)css";

QColor rgb(QRgb value) {
    return QColor::fromRgb(value);
}

Shade shadeOf(const QPalette& palette) {
    const bool dark =
        palette.window().color().lightness() < palette.windowText().color().lightness();
    return dark ? Shade::Dark : Shade::Light;
}

QPalette paletteOf(const Theme& theme) {
    QPalette palette(theme.card, theme.window);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}) {
        palette.setColor(role, theme.text);
        palette.setColor(QPalette::Disabled, role, theme.quietText);
    }
    palette.setColor(QPalette::Base, theme.card);
    palette.setColor(QPalette::PlaceholderText, theme.quietText);
    palette.setColor(QPalette::Highlight, theme.accent);
    palette.setColor(QPalette::HighlightedText, theme.onFill);
    return palette;
}

QString styleSheetOf(const Theme& theme, Shade shade) {
    // Away from the colour of the text on it, so that hovering never costs contrast.
    const auto hovered = [&](const QColor& fill) {
        return shade == Shade::Dark ? fill.lighter(110) : fill.darker(115);
    };
    const std::initializer_list<std::pair<const char*, QColor>> colours{
        {"@card", theme.card},
        {"@sunken", theme.sunken},
        {"@line", theme.line},
        {"@edge", theme.edge},
        {"@text", theme.text},
        {"@quietText", theme.quietText},
        {"@accent", theme.accent},
        {"@danger", theme.danger},
        {"@hoverAccent", hovered(theme.accent)},
        {"@hoverDanger", hovered(theme.danger)},
        {"@onFill", theme.onFill},
        {"@warningGround", theme.warningGround},
        {"@goodGround", theme.goodGround},
    };
    QString sheet = kStyleSheet;
    for (const auto& [name, colour] : colours) sheet.replace(name, colour.name());
    return sheet;
}

}  // namespace

Theme Theme::of(Shade shade) {
    if (shade == Shade::Dark) {
        return {
            .window = rgb(0x15181B),
            .card = rgb(0x1F2327),
            .sunken = rgb(0x171A1D),
            .line = rgb(0x32383E),
            .edge = rgb(0x566069),
            .text = rgb(0xE8EBED),
            .quietText = rgb(0xA0A9B2),
            .accent = rgb(0x4CC2AE),
            .danger = rgb(0xF28B82),
            .onFill = rgb(0x101416),
            .warningGround = rgb(0x453714),
            .goodGround = rgb(0x173B35),
            .groups = {rgb(0x6FA8EA), rgb(0x4CC2AE), rgb(0xDE8BD0), rgb(0xEBB04F), rgb(0x939DAA)}};
    }
    return {.window = rgb(0xF2F4F5),
            .card = rgb(0xFFFFFF),
            .sunken = rgb(0xF4F6F7),
            .line = rgb(0xDFE3E6),
            .edge = rgb(0xADB6BE),
            .text = rgb(0x1B2126),
            .quietText = rgb(0x59646E),
            .accent = rgb(0x0D7566),
            .danger = rgb(0xBA2F2A),
            .onFill = rgb(0xFFFFFF),
            .warningGround = rgb(0xFCEFCB),
            .goodGround = rgb(0xD8F0EA),
            .groups = {rgb(0x3D7CCB), rgb(0x1C9885), rgb(0xB04FA0), rgb(0xC47F0E), rgb(0x77828F)}};
}

Theme Theme::current() {
    return of(shadeOf(QApplication::palette()));
}

QColor Theme::colourOf(Stage stage) const {
    return groups[static_cast<std::size_t>(groupOf(stage))];
}

Shade systemShade() {
    return shadeOf(QApplication::palette());
}

void applyTheme(Shade shade) {
    const Theme theme = Theme::of(shade);
    QApplication::setStyle("Fusion");
    QApplication::setPalette(paletteOf(theme));
    qApp->setStyleSheet(styleSheetOf(theme, shade));
}

}  // namespace sotto::ui
