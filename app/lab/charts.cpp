#include "lab/charts.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "lab/yaml.h"
#include "metrics/call_report.h"

namespace sotto::lab {
namespace {

constexpr double kWidth = 560;
constexpr double kRow = 20;

std::string number(double value) {
    return plainNumber(std::round(value * 10) / 10);
}

class Svg {
public:
    explicit Svg(double height, std::string_view label)
        : text_(R"(<svg role="img" aria-label=")" + escaped(label) + R"(" viewBox="0 0 )" +
                number(kWidth) + ' ' + number(height) + "\">") {}

    void line(double x1, double y1, double x2, double y2, const std::string& style) {
        text_ += "<path class=\"" + style + "\" d=\"M" + number(x1) + ' ' + number(y1) + 'L' +
                 number(x2) + ' ' + number(y2) + "\"/>";
    }
    void box(double x, double y, double width, double height, const std::string& style,
             const std::string& tip) {
        text_ += "<rect class=\"" + style + "\" x=\"" + number(x) + "\" y=\"" + number(y) +
                 "\" width=\"" + number(width) + "\" height=\"" + number(height) + "\"><title>" +
                 escaped(tip) + "</title></rect>";
    }
    void dot(double x, double y, const std::string& style, const std::string& tip) {
        box(x - 2.5, y - 2.5, 5, 5, style, tip);
    }
    void words(double x, double y, const char* anchor, std::string_view words) {
        text_ += "<text x=\"" + number(x) + "\" y=\"" + number(y + 4) + "\" text-anchor=\"" +
                 anchor + "\">" + escaped(words) + "</text>";
    }
    [[nodiscard]] std::string done() const { return text_ + "</svg>"; }

private:
    std::string text_;
};

/// From zero to a round figure.
struct Axis {
    Axis(double most, double from, double to) : start(from) {
        most = std::clamp(most, 1e-3, 1e9);
        step = std::pow(10, std::floor(std::log10(most / 5)));
        for (const double factor : {2.0, 2.5, 2.0}) {
            if (most / step > 6) step *= factor;
        }
        ticks = static_cast<int>(std::ceil(most / step));
        scale = (to - from) / (ticks * step);
    }
    [[nodiscard]] double at(double value) const {
        return start + std::min(value, ticks * step) * scale;
    }

    double start;
    double step = 1;
    int ticks = 1;
    double scale = 1;
};

std::string colour(std::size_t index) {
    return 'c' + std::to_string(index % kLayerCount);
}

void drawScale(Svg& svg, const Axis& axis, double bottom) {
    for (int tick = 0; tick <= axis.ticks; ++tick) {
        const double x = axis.at(tick * axis.step);
        svg.line(x, 0, x, bottom, "grid");
        svg.words(x, bottom + 10, "middle",
                  plainNumber(tick * axis.step) + (tick == axis.ticks ? " ms" : ""));
    }
}

}  // namespace

std::string escaped(std::string_view text) {
    std::string out;
    for (const char each : text) {
        const bool special = std::string_view("<>&\"'").find(each) != std::string_view::npos;
        out += special ? "&#" + std::to_string(each) + ';' : std::string(1, each);
    }
    return out;
}

std::string delayText(double ms) {
    return ms < 1 ? number(ms * 1e3) + " µs" : number(ms) + " ms";
}

std::string curveChart(const std::vector<Curve>& curves, const std::string& xTitle, double mostMs) {
    constexpr double kBottom = 200;
    Svg svg(kBottom + 40, "Median delay against " + xTitle);
    const Axis y(mostMs, kBottom, 10);
    for (int tick = 0; tick <= y.ticks; ++tick) {
        svg.line(56, y.at(tick * y.step), kWidth, y.at(tick * y.step), "grid");
        svg.words(50, y.at(tick * y.step), "end",
                  plainNumber(tick * y.step) + (tick == y.ticks ? " ms" : ""));
    }
    std::vector<double> xs;
    for (const Curve& curve : curves) {
        for (const auto& point : curve.points) xs.push_back(point.first);
    }
    std::ranges::sort(xs);
    xs.erase(std::unique(xs.begin(), xs.end()), xs.end());
    const auto x = [&](double value) {
        return xs.size() < 2
                   ? kWidth / 2
                   : 76 + (kWidth - 106) * (value - xs.front()) / (xs.back() - xs.front());
    };
    for (double labelled = -100; const double value : xs) {
        if (x(value) - labelled > 40)
            svg.words(labelled = x(value), kBottom + 12, "middle", plainNumber(value));
    }
    svg.words(kWidth / 2 + 23, kBottom + 30, "middle", xTitle);
    for (const Curve& curve : curves) {
        for (std::size_t i = 0; i < curve.points.size(); ++i) {
            const auto& point = curve.points[i];
            const auto& before = curve.points[i - std::min<std::size_t>(i, 1)];
            svg.line(x(before.first), y.at(before.second), x(point.first), y.at(point.second),
                     "curve " + colour(curve.colour));
            svg.dot(x(point.first), y.at(point.second), colour(curve.colour),
                    curve.name + ": " + delayText(point.second));
        }
    }
    return svg.done();
}

std::string boxChart(const std::vector<Box>& boxes, double mostMs) {
    const double bottom = kRow * static_cast<double>(boxes.size());
    Svg svg(bottom + 20, "Box plots of the measurements");
    const Axis x(mostMs, 110, kWidth - 30);
    drawScale(svg, x, bottom);
    for (double y = kRow / 2; const Box& box : boxes) {
        const auto at = [&](double share) { return x.at(box.samples->quantile(share)); };
        svg.words(102, y, "end", box.name);
        svg.line(at(0.01), y, at(0.99), y, "curve " + colour(box.colour));
        svg.box(at(0.25), y - 6, std::max(1.0, at(0.75) - at(0.25)), 12, colour(box.colour),
                "median " + delayText(box.samples->quantile(0.5)));
        svg.line(at(0.5), y - 8, at(0.5), y + 8, "ink");
        svg.dot(at(1), y, colour(box.colour), "worst " + delayText(box.samples->quantile(1)));
        y += kRow;
    }
    return svg.done();
}

std::string stackChart(const std::vector<StackedBar>& stacks, double mostMs) {
    const double bottom = kRow * static_cast<double>(stacks.size());
    Svg svg(bottom + 20, "Median delay of a call, by layer");
    const Axis x(mostMs, 160, kWidth - 66);
    drawScale(svg, x, bottom);
    if (x.ticks * x.step >= kGoodDelayMs)
        svg.line(x.at(kGoodDelayMs), 0, x.at(kGoodDelayMs), bottom, "ink limit");
    for (double y = kRow / 2; const StackedBar& stack : stacks) {
        svg.words(152, y, "end", stack.name);
        double sum = 0;
        for (std::size_t layer = 0; layer < kLayerCount; ++layer) {
            const double ms = stack.layersMs[layer];
            svg.box(x.at(sum), y - 7, x.at(sum + ms) - x.at(sum), 14, colour(layer),
                    std::string(nameOf(static_cast<Layer>(layer))) + ": " + delayText(ms));
            sum += ms;
        }
        svg.words(kWidth, y, "end", delayText(sum));
        y += kRow;
    }
    return svg.done();
}

std::string legend(const std::vector<std::pair<std::string, std::size_t>>& entries) {
    std::string html = "<p class=\"legend\">";
    for (const auto& [name, index] : entries)
        html += "<span><i class=\"" + colour(index) + "\"></i>" + escaped(name) + "</span> ";
    return html + "</p>";
}

}  // namespace sotto::lab
