#include "ui/theme/glyphs.h"

#include <QIconEngine>
#include <QPainter>
#include <QPainterPath>

#include <span>
#include <sstream>

namespace sotto::ui {
namespace {

constexpr double kGrid = 24;

std::string gear() {
    constexpr int kTeeth = 8;
    constexpr std::array<std::pair<double, double>, 4> kTooth{
        {{-14, 7.2}, {-9, 9.6}, {9, 9.6}, {14, 7.2}}};
    QString strokes = "O12 12 3";
    for (int tooth = 0; tooth < kTeeth; ++tooth) {
        for (const auto& [angle, radius] : kTooth) {
            const QPointF at =
                QLineF::fromPolar(radius, angle + tooth * 360.0 / kTeeth).p2() + QPointF(12, 12);
            strokes +=
                QString(strokes.contains('M') ? " L%1 %2" : " M%1 %2").arg(at.x()).arg(at.y());
        }
    }
    return strokes.toStdString() + " Z";
}

/// M moves, L draws a line, Q and C curves, Z closes, O is a circle and R a rounded box.
std::string strokesOf(Glyph glyph) {
    switch (glyph) {
        case Glyph::Call:
        case Glyph::HangUp:
            return "M6 3.5 L9 3.5 L10.8 8.2 L8.5 10 Q10.4 13.6 14 15.5 L15.8 13.2 L20.5 15 L20.5 "
                   "18 "
                   "Q20.5 20.5 18 20.5 C10.5 20 4 13.5 3.5 6 Q3.5 3.5 6 3.5 Z";
        case Glyph::Microphone:
            return "R9 3 6 11 3 M5.5 11 C5.5 19.5 18.5 19.5 18.5 11 M12 17.5 L12 21";
        case Glyph::MicrophoneOff: return strokesOf(Glyph::Microphone) + " M4 3 L20 21";
        case Glyph::Speaker:
            return "M3.5 9.5 L7 9.5 L11.5 5.5 L11.5 18.5 L7 14.5 L3.5 14.5 Z M15 9 Q17.5 12 15 15 "
                   "M18 6.5 Q22.5 12 18 17.5";
        case Glyph::Hold: return "M9 5.5 L9 18.5 M15 5.5 L15 18.5";
        case Glyph::Resume: return "M8 5 L19 12 L8 19 Z";
        case Glyph::Search: return "O10.5 10.5 6.5 M15.5 15.5 L20.5 20.5";
        case Glyph::AddPerson:
            return "O9 8 3.7 M2.5 20 C2.5 13 15.5 13 15.5 20 M19 7.5 L19 13.5 M16 10.5 L22 10.5";
        case Glyph::Group:
            return "O9 8 3.5 M2.5 20 C2.5 13 15.5 13 15.5 20 M15.5 4.8 C19.5 5.5 19.5 10.5 15.5 "
                   "11.2 M17.5 15 C20 15.8 21.5 17.5 21.5 20";
        case Glyph::Invite: return "M21 3 L14.5 21 L10.8 13.2 L3 9.5 Z M21 3 L10.8 13.2";
        case Glyph::Settings: return gear();
        case Glyph::Names:
            return "O6 12 2.7 O18 5.5 2.7 O18 18.5 2.7 M8.5 10.7 L15.5 6.8 M8.5 13.3 L15.5 17.2";
        case Glyph::Lock: return "R5 10.5 14 10 2 M8 10.5 L8 8 C8 2.5 16 2.5 16 8 L16 10.5";
        case Glyph::Bell:
            return "M4.5 17 L19.5 17 Q17.5 15 17.5 10 C17.5 1.8 6.5 1.8 6.5 10 Q6.5 15 4.5 17 Z "
                   "M10 20 Q12 22 14 20";
        case Glyph::BellOff: return strokesOf(Glyph::Bell) + " M4 3 L20 21";
        case Glyph::More: return "O5 12 0.9 O12 12 0.9 O19 12 0.9";
        case Glyph::Speech:
            return "M6 4.5 L18 4.5 Q21 4.5 21 7.5 L21 13.5 Q21 16.5 18 16.5 L11 16.5 L6.5 20.5 "
                   "L6.5 16.5 Q3 16.5 3 13.5 L3 7.5 Q3 4.5 6 4.5 Z";
        case Glyph::Incoming: return "M18 6 L6 18 M6 9 L6 18 L15 18";
        case Glyph::Outgoing: return "M6 18 L18 6 M9 6 L18 6 L18 15";
        case Glyph::Enlarge:
            return "M14 4 L20 4 L20 10 M20 4 L14 10 M10 20 L4 20 L4 14 M4 20 L10 14";
        case Glyph::Chart:
            return "M4.5 20 L4.5 13 M9.5 20 L9.5 5 M14.5 20 L14.5 9 M19.5 20 L19.5 15";
        case Glyph::Verified:
            return "M12 3 L19.5 6 C19.5 14 17.5 18 12 21 C6.5 18 4.5 14 4.5 6 Z M8.8 11.7 L11.2 14 "
                   "L15.3 9.5";
        case Glyph::Stop: return "R6 6 12 12 2";
        case Glyph::Bin:
            return "M4.5 7 L19.5 7 M9.5 7 L9.5 4 L14.5 4 L14.5 7 M6.5 7 L7.5 20.5 L16.5 20.5 L17.5 "
                   "7";
        case Glyph::Close: break;
    }
    return "M6.5 6.5 L17.5 17.5 M17.5 6.5 L6.5 17.5";
}

QPainterPath pathOf(Glyph glyph) {
    std::istringstream in(strokesOf(glyph));
    const auto number = [&] {
        double value = 0;
        in >> value;
        return value;
    };
    QPainterPath path;
    for (char step = 0; in >> step;) {
        std::array<QPointF, 3> at;
        const int points = step == 'Z' ? 0 : step == 'C' ? 3 : step == 'Q' || step == 'R' ? 2 : 1;
        for (QPointF& point : std::span(at).first(static_cast<std::size_t>(points)))
            in >> point.rx() >> point.ry();
        const double radius = step == 'O' || step == 'R' ? number() : 0;
        switch (step) {
            case 'M': path.moveTo(at[0]); break;
            case 'L': path.lineTo(at[0]); break;
            case 'Q': path.quadTo(at[0], at[1]); break;
            case 'C': path.cubicTo(at[0], at[1], at[2]); break;
            case 'O': path.addEllipse(at[0], radius, radius); break;
            case 'R': path.addRoundedRect({at[0], at[0] + at[1]}, radius, radius); break;
            default: path.closeSubpath();
        }
    }
    if (glyph != Glyph::HangUp) return path;
    return QTransform().translate(12, 13).rotate(135).translate(-12, -12).map(path);
}

class GlyphEngine final : public QIconEngine {
public:
    GlyphEngine(Glyph glyph, QColor Theme::*ink) : glyph_(glyph), ink_(ink) {}

    void paint(QPainter* painter, const QRect& area, QIcon::Mode mode,
               QIcon::State state) override {
        const Theme theme = Theme::current();
        // A checked button is filled with the text's colour.
        const QColor ink = state == QIcon::On ? theme.card : theme.*ink_;
        paintGlyph(*painter, glyph_, area, mode == QIcon::Disabled ? theme.edge : ink);
    }
    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
        QPixmap pixmap(size);
        pixmap.fill(Qt::transparent);
        QPainter painter(&pixmap);
        paint(&painter, pixmap.rect(), mode, state);
        return pixmap;
    }
    [[nodiscard]] QIconEngine* clone() const override { return new GlyphEngine(glyph_, ink_); }

private:
    Glyph glyph_;
    QColor Theme::*ink_;
};

}  // namespace

void paintGlyph(QPainter& painter, Glyph glyph, const QRectF& area, const QColor& colour) {
    const double side = std::min(area.width(), area.height());
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(area.center() - QPointF(side, side) / 2);
    painter.scale(side / kGrid, side / kGrid);
    painter.strokePath(pathOf(glyph),
                       QPen(colour, 1.8, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    if (glyph == Glyph::HangUp) painter.fillPath(pathOf(glyph), colour);
    painter.restore();
}

QIcon iconOf(Glyph glyph, QColor Theme::*ink) {
    return QIcon(new GlyphEngine(glyph, ink));
}

}  // namespace sotto::ui
