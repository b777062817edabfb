#include "base/date.h"

#include <array>
#include <charconv>
#include <cstdio>

namespace sotto {

namespace chrono = std::chrono;

std::string formatDate(WallTime time) {
    const auto days = chrono::floor<chrono::days>(time);
    const chrono::year_month_day date{chrono::sys_days(days)};
    const auto seconds = static_cast<int>((time - days) / 1s);
    std::array<char, 64> text{};
    std::snprintf(text.data(), text.size(), "%04d-%02u-%02uT%02d:%02d:%02dZ",
                  static_cast<int>(date.year()), static_cast<unsigned>(date.month()),
                  static_cast<unsigned>(date.day()), seconds / 3600, seconds / 60 % 60,
                  seconds % 60);
    return text.data();
}

std::optional<WallTime> parseDate(std::string_view text) {
    if (text.ends_with('Z')) text.remove_suffix(1);
    constexpr std::string_view kShape = "0000-00-00T00:00:00";
    if (text.size() != 10 && text.size() != 16 && text.size() != kShape.size()) return std::nullopt;
    for (std::size_t i = 0; i < text.size(); ++i) {
        const bool fits = kShape[i] == '0' ? text[i] >= '0' && text[i] <= '9'
                                           : text[i] == kShape[i] || (i == 10 && text[i] == ' ');
        if (!fits) return std::nullopt;
    }
    const auto field = [&](std::size_t at, std::size_t size) {
        unsigned value = 0;
        if (at < text.size()) std::from_chars(&text[at], text.data() + at + size, value);
        return value;
    };
    const chrono::year_month_day date(chrono::year(static_cast<int>(field(0, 4))),
                                      chrono::month(field(5, 2)), chrono::day(field(8, 2)));
    if (!date.ok() || field(11, 2) > 23 || field(14, 2) > 59 || field(17, 2) > 59) {
        return std::nullopt;
    }
    return chrono::sys_days(date).time_since_epoch() + field(11, 2) * 1h + field(14, 2) * 1min +
           field(17, 2) * 1s;
}

}  // namespace sotto
