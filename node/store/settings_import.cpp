#include "store/settings_import.h"

#include <algorithm>
#include <map>
#include <sstream>

#include "base/setting_lines.h"
#include "identity/contacts/contact_uri.h"
#include "store/files.h"

namespace sotto {
namespace {

constexpr std::size_t kMaxSettingsBytes = std::size_t{1} << 20U;

/// Qt writes a list with commas, and puts quotes around an entry with odd characters.
void importRelays(const std::string& value, Privacy& privacy) {
    std::istringstream list(value);
    for (std::string entry; std::getline(list, entry, ',');) {
        const auto link = parseLink(entry);
        if (link && privacy.relays.size() < Privacy::kMaxRelays)
            privacy.relays.push_back(formatLink(*link));
    }
}

/// False for a setting that stays in the file. A value that makes no sense leaves the default.
bool importSetting(const std::string& name, std::string value, Privacy& privacy) {
    const std::map<std::string_view, bool Privacy::*> switches{
        {"[network]seeds", &Privacy::usesSeeds},
        {"[privacy]hides_address", &Privacy::hidesAddress},
        {"[privacy]strangers_ring", &Privacy::strangersRing},
        {"[privacy]seeks_presence", &Privacy::seeksPresence},
        {"[privacy]names_in_notifications", &Privacy::namesInNotifications},
        {"[privacy]do_not_disturb", &Privacy::doNotDisturb}};
    std::erase(value, '"');
    for (char& each : value)
        each = each >= 'A' && each <= 'Z' ? static_cast<char>(each - 'A' + 'a') : each;

    if (const auto found = switches.find(name); found != switches.end()) {
        if (value == "true" || value == "1") privacy.*found->second = true;
        if (value == "false" || value == "0") privacy.*found->second = false;
    } else if (name == "[privacy]hops") {
        privacy.hops = value == "1" ? 1 : value == "2" ? 2 : Privacy::kMaxHops;
    } else if (name == "[network]relays") {
        importRelays(value, privacy);
    } else {
        return false;
    }
    return true;
}

}  // namespace

Result<std::optional<SettingsImport>> SettingsImport::read(const std::filesystem::path& folder) {
    SettingsImport found{folder / "settings.ini"};
    std::error_code error;
    if (!std::filesystem::exists(found.file, error)) return std::nullopt;
    const auto text = readWholeFile(found.file, kMaxSettingsBytes);
    if (!text) return failure(text.error());

    bool hasAny = false;
    std::string section;
    std::istringstream lines(*text);
    for (std::string line; std::getline(lines, line);) {
        const std::string_view setting =
            withoutMargins(std::string_view(line).substr(0, line.find(';')));
        if (setting.starts_with('[')) section = setting;
        const std::size_t equals = setting.find('=');
        const bool moves =
            equals != std::string_view::npos &&
            importSetting(section + std::string(withoutMargins(setting.substr(0, equals))),
                          std::string(withoutMargins(setting.substr(equals + 1))), found.privacy);
        if (!moves) found.otherLines += line + '\n';
        hasAny = hasAny || moves;
    }
    return hasAny ? std::optional(std::move(found)) : std::nullopt;
}

Result<> SettingsImport::finish() const {
    return writeWholeFile(file, otherLines);
}

}  // namespace sotto
