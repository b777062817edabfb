#pragma once

#include "lab/results.h"

/// Charts as inline SVG. Their colours are the page's, by the classes c0 to c6.

namespace sotto::lab {

/// Anybody's text, for use between tags or in an attribute.
std::string escaped(std::string_view text);
/// In the unit that suits its size.
std::string delayText(double ms);

struct Curve {
    std::string name;
    std::size_t colour = 0;
    std::vector<std::pair<double, double>> points;  ///< by rising x
};
std::string curveChart(const std::vector<Curve>& curves, const std::string& xTitle, double mostMs);

struct Box {
    std::string name;
    std::size_t colour = 0;
    const Samples* samples = nullptr;
};
/// Quartiles, with whiskers to the 1st and 99th percentile and a dot for the worst.
std::string boxChart(const std::vector<Box>& boxes, double mostMs);

struct StackedBar {
    std::string name;
    std::array<double, kLayerCount> layersMs{};
};
std::string stackChart(const std::vector<StackedBar>& stacks, double mostMs);

std::string legend(const std::vector<std::pair<std::string, std::size_t>>& entries);

}  // namespace sotto::lab
