#pragma once

#include <algorithm>
#include <string_view>
#include <vector>

namespace sotto {

/// Without spaces at either end, those that come with a copy from a web page included.
inline std::string_view withoutMargins(std::string_view text) {
    for (std::size_t before = 0; before != text.size();) {
        before = text.size();
        for (const std::string_view space :
             {" ", "\t", "\r", "\n", "\xC2\xA0", "\xE2\x80\x8B", "\xEF\xBB\xBF"}) {
            if (text.starts_with(space)) text.remove_prefix(space.size());
            if (text.ends_with(space)) text.remove_suffix(space.size());
        }
    }
    return text;
}

struct SettingLine {
    std::size_t number = 0;
    std::string_view text;
};

/// The lines of a settings file that say something, without what follows a `#`.
inline std::vector<SettingLine> settingLines(std::string_view file) {
    std::vector<SettingLine> lines;
    for (std::size_t number = 1; !file.empty(); ++number) {
        const std::string_view line = file.substr(0, file.find_first_of("\r\n"));
        file.remove_prefix(line.size());
        file.remove_prefix(std::min<std::size_t>(file.starts_with("\r\n") ? 2 : 1, file.size()));
        const std::string_view text = withoutMargins(line.substr(0, line.find('#')));
        if (!text.empty()) lines.push_back({number, text});
    }
    return lines;
}

}  // namespace sotto
