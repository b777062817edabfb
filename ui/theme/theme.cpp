#include "ui/theme/theme.h"

#include <QApplication>
#include <QPalette>

namespace sotto::ui {
namespace {

constexpr const char* kStyleSheet = R"css(
QFrame[role=card] { background: @card; border: 1px solid @line; border-radius: 12px; }
QFrame[role=warning] { background: @warningGround; border-radius: 10px; }
QFrame[role=good] { background: @goodGround; border-radius: 10px; }

QFrame#banner { border: 1px solid @edge; }
QFrame[role=header] { background: @card; border-bottom: 1px solid @line; }
QFrame#callStrip { border-radius: 0; }
QFrame[role=theirs] { background: @card; border: 1px solid @line; border-radius: 14px; }
QFrame[role=ours] { background: @chosen; border-radius: 14px; }

QFrame[role=alarm] { background: @danger; }
QFrame[role=alarm] QLabel { color: @onFill; }
QFrame[role=sidebar] QScrollArea, QFrame[role=sidebar] QScrollArea > QWidget,
QFrame[role=sidebar] QScrollArea > QWidget > QWidget[role=sheet] { background: transparent; }
QTreeView[role=facts] { background: transparent; border: none; }
QTreeView[role=facts]::item { padding: 2px 3px; }
QTreeView[role=facts]::item:focus { background: @chosen; color: @text; }
QFrame[role=sidebar] { background: @card; border: none; }
QFrame#sidebar { border-left: 1px solid @line; border-right: 1px solid @line; }
QFrame[role=rule], QMainWindow::separator { background: @line; width: 1px; }
QScrollArea { border: none; }
QAbstractScrollArea::corner { border: none; }
QScrollBar { background: transparent; width: 10px; height: 10px; margin: 2px; }
QScrollBar::handle { background: @edge; border-radius: 3px; }
QScrollBar::handle:vertical { min-height: 28px; }
QScrollBar::handle:horizontal { min-width: 28px; }
QScrollBar::add-line, QScrollBar::sub-line { width: 0; height: 0; }
QScrollBar::add-page, QScrollBar::sub-page { background: none; }

QLabel[role=accent] { color: @accent; }

QLabel[role=code] { background: @sunken; border: 1px solid @line; border-radius: 8px; padding: 10px; }
QLabel[role=code]:focus { border-color: @accent; }
QLabel[role=bubble] { background: @goodGround; border-radius: 14px; padding: 10px; }
QLabel[role=quiet] { color: @quietText; }
QLabel[role=error] { color: @danger; }
QLabel[role=stage] { color: @stageText; }
QLabel[role=stageQuiet] { color: @stageQuiet; }
QLabel[role=stageAccent] { color: @stageAccent; }
QLabel[role=stageDanger] { color: @stageDanger; }
QLabel[role=stageBadge] { color: @stageText; background: @stageControl; border-radius: 10px; padding: 3px 12px; }

QLineEdit, QComboBox, QPlainTextEdit {
    background: @sunken; border: 1px solid @edge; border-radius: 8px; padding: 7px 9px;
}
QLineEdit[role=search] { border-color: @line; padding-left: 2px; }
QLineEdit:read-only { color: @quietText; border-color: @line; }
QLineEdit:focus, QComboBox:focus, QPlainTextEdit:focus { border: 2px solid @accent; padding: 6px 8px; }
QLineEdit[role=search]:focus { padding-left: 1px; }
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
QPushButton[role=danger] { background: @hangUp; color: @stageText; border-color: @hangUp; }
QPushButton[role=danger]:hover { background: @hoverDanger; }
QPushButton[role=flat] { background: transparent; border-color: transparent; }
QPushButton[role=flat]:hover { border-color: @edge; }
QPushButton[role=caution] { background: @warningGround; border-color: transparent; }
QPushButton[role=caution]:hover { border-color: @edge; }
QPushButton:focus { border: 2px solid @text; padding: 7px 15px; }
QPushButton:checked:focus { border-color: @accent; }
QPushButton[role=chip] {
    background: @stageControl; color: @stageText; border: 2px solid @stageControl;
    border-radius: 13px; padding: 4px 12px;
}
QPushButton[role=chip]:hover, QPushButton[role=chip]:focus { border-color: @stageText; }
QPushButton[role=icon] { background: transparent; border: 2px solid transparent; padding: 6px; }
QFrame QPushButton#messageMore { padding: 0; min-height: 0; min-width: 0; }
QPushButton[role=icon]:hover { background: @chosen; }
QPushButton[role=icon]:checked { background: @text; }
QPushButton[role=icon]:focus { border-color: @accent; }
QPushButton:disabled { background: @sunken; color: @quietText; border-color: @line; }

QPushButton[role=icon]:disabled { background: transparent; border-color: transparent; }

QTabBar { qproperty-drawBase: 0; outline: none; }
QTabBar::tab {
    background: transparent; color: @quietText; padding: 6px 0;
    border: 2px solid transparent; border-radius: 8px;
}
QTabBar::tab:hover { color: @text; }
QTabBar::tab:selected { background: @chosen; color: @text; }
QTabBar::tab:selected:focus { border-color: @accent; }

QSlider { min-height: 24px; }
QSlider::groove { background: @edge; height: 4px; border-radius: 2px; }
QSlider::sub-page, QSlider[role=mirrored]::add-page { background: @accent; border-radius: 2px; }
QSlider[role=mirrored]::sub-page { background: none; }
QSlider::handle { background: @accent; border: 2px solid @card; width: 14px; margin: -7px 0; border-radius: 9px; }
QSlider::handle:focus { border-color: @text; }
QProgressBar { background: @line; border: none; border-radius: 3px; max-height: 6px; }
QProgressBar::chunk { background: @accent; border-radius: 3px; }

QListView[role=people] { background: transparent; border: none; outline: none; }
QTableView[role=records], QListView[role=plain] {
    background: @card; border: 1px solid @line; border-radius: 4px;
    selection-background-color: @chosen; selection-color: @text;
}
QTableView[role=records]:focus, QListView[role=plain]:focus { border-color: @accent; }
QListView[role=plain]::item { padding: 5px; }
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
    if (palette.window().color() == Qt::black) return Shade::Contrast;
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
        return shade == Shade::Light ? fill.darker(115) : fill.lighter(110);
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
        {"@hoverDanger", theme.hangUp.darker(115)},
        {"@hangUp", theme.hangUp},
        {"@stageControl", theme.stageControl},
        {"@stageText", theme.stageText},
        {"@stageQuiet", theme.stageQuiet},
        {"@stageAccent", theme.stageAccent},
        {"@stageDanger", theme.stageDanger},
        {"@onFill", theme.onFill},
        {"@warningGround", theme.warningGround},
        {"@goodGround", theme.goodGround},
        {"@chosen", theme.chosen},
    };
    QString sheet = kStyleSheet;
    for (const auto& [name, colour] : colours) sheet.replace(name, colour.name());
    return sheet;
}

}  // namespace

Theme Theme::of(Shade shade) {
    if (shade == Shade::Contrast) {
        Theme theme = of(Shade::Dark);
        theme.window = theme.card = theme.sunken = theme.onFill = Qt::black;
        theme.text = theme.quietText = theme.edge = Qt::white;
        theme.stage = theme.stageGlow = Qt::black;
        theme.line = rgb(0x9A9A9A);
        theme.accent = rgb(0x5CF2D6);
        theme.danger = rgb(0xFFA39B);
        return theme;
    }
    if (shade == Shade::Dark) {
        return {.window = rgb(0x15181B),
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
                .chosen = rgb(0x2C3339),
                .layers = {rgb(0x6FA8EA), rgb(0x4CC2AE), rgb(0x939DAA), rgb(0xDE8BD0),
                           rgb(0xA896F2), rgb(0xF08A78), rgb(0xEBB04F)}};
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
            .chosen = rgb(0xE1EAE9),
            .layers = {rgb(0x3D7CCB), rgb(0x1C9885), rgb(0x77828F), rgb(0xB04FA0), rgb(0x7A63D2),
                       rgb(0xD1543F), rgb(0xC47F0E)}};
}

Theme Theme::current() {
    return of(shadeOf(QApplication::palette()));
}

QColor Theme::colourOf(Layer layer) const {
    return layers[static_cast<std::size_t>(layer)];
}

std::pair<QColor, QColor> Theme::avatarColours(std::size_t number) const {
    constexpr std::size_t kHues = 12;
    const auto hue = static_cast<int>(number % kHues * 360 / kHues);
    if (window.lightness() > text.lightness())
        return {QColor::fromHsl(hue, 140, 222), QColor::fromHsl(hue, 150, 56)};
    return {QColor::fromHsl(hue, 80, 60), QColor::fromHsl(hue, 190, 215)};
}

Shade systemShade() {
    return shadeOf(QApplication::palette());
}

void applyTheme(Shade shade) {
    const Theme theme = Theme::of(shade);
    if (qApp->styleSheet().isEmpty()) QApplication::setStyle("Fusion");
    QApplication::setPalette(paletteOf(theme));
    qApp->setStyleSheet(styleSheetOf(theme, shade));
}

}  // namespace sotto::ui
