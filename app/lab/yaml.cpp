#include "lab/yaml.h"

#include <yaml-cpp/eventhandler.h>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <cstring>
#include <set>
#include <sstream>
#include <utility>

namespace sotto::lab {
namespace {

std::string joined(Words words) {
    std::string all;
    for (const std::string_view word : words) all.append(all.empty() ? "" : ", ").append(word);
    return all;
}

/// As an editor or a web page may leave it: with old line ends, no-break spaces, or a code fence.
std::string tidied(std::string text) {
    for (const auto& [from, to] : {std::pair("\r\n", "\n"), {"\r", "\n"}, {"\u00A0", " "}}) {
        for (std::size_t at = 0; (at = text.find(from, at)) != std::string::npos;)
            text.replace(at, std::strlen(from), to);
    }
    std::string tidy;
    std::istringstream lines(text);
    std::string line;
    for (int number = 1; std::getline(lines, line); ++number) {
        const std::size_t first = line.find_first_not_of(" \t");
        if (first != std::string::npos && line[first] != '#' && line.find('\t') < first)
            throw Fault{number, {"YAML is indented with spaces, and this line has a tab."}};
        tidy += (line.starts_with("```") ? "" : line) + '\n';
    }
    return tidy;
}

/// At a comma outside brackets, yaml-cpp reads empty documents for ever. This throws instead.
class StallWatch final : public YAML::EventHandler {
public:
    static void check(const std::string& text) {
        std::istringstream in(text);
        YAML::Parser parser(in);
        for (StallWatch watch; parser.HandleNextDocument(watch);) continue;
    }

private:
    using Mark = const YAML::Mark&;
    using Text = const std::string&;

    void OnDocumentStart(Mark mark) override {
        if (std::exchange(last_, mark.pos) == mark.pos)
            throw YAML::ParserException(mark, "a character is out of place");
    }
    void OnDocumentEnd() override {}
    void OnNull(Mark, YAML::anchor_t) override {}
    void OnAlias(Mark, YAML::anchor_t) override {}
    void OnScalar(Mark, Text, YAML::anchor_t, Text) override {}
    void OnSequenceStart(Mark, Text, YAML::anchor_t, YAML::EmitterStyle::value) override {}
    void OnSequenceEnd() override {}
    void OnMapStart(Mark, Text, YAML::anchor_t, YAML::EmitterStyle::value) override {}
    void OnMapEnd() override {}

    int last_ = -1;
};

}  // namespace

std::string plainNumber(double value) {
    std::array<char, 400> digits{};
    char* const end = digits.data() + digits.size();
    return {digits.data(), std::to_chars(digits.data(), end, std::round(value * 1e6) / 1e6,
                                         std::chars_format::fixed)
                               .ptr};
}

Entry Entry::parse(const std::string& text) {
    try {
        const std::string tidy = tidied(text);
        StallWatch::check(tidy);
        std::vector<YAML::Node> documents;
        for (const YAML::Node& document : YAML::LoadAll(tidy)) {
            if (!document.IsNull()) documents.push_back(document);
        }
        if (documents.size() > 1)
            throw Fault{documents[1].Mark().line + 1,
                        {"A spec is one document, and a second begins here."}};
        if (documents.empty() || !documents[0].IsMap())
            throw Fault{1, {"A spec is a map with the keys topology, shaping and measurements."}};
        return {documents[0], "the spec", documents[0].Mark().line + 1};
    } catch (const YAML::Exception& error) {
        throw Fault{error.mark.line + 1, {"This is not valid YAML: %1.", {error.msg}}};
    }
}

void Entry::refuse(const char* pattern, std::vector<std::string> arguments) const {
    throw Fault{line_, {pattern, std::move(arguments)}};
}

void Entry::allow(const std::vector<std::string_view>& keys) const {
    if (!node_.IsMap())
        refuse("Expected keys with values in %1; the keys are %2.", {key_, joined(keys)});
    std::set<std::string> seen;
    for (const auto& pair : node_) {
        const Entry key(pair.first, key_, pair.first.Mark().line + 1);
        const std::string name = pair.first.Scalar();
        if (std::ranges::count(keys, name) == 0)
            key.refuse("%1 has no meaning in %2; the keys are %3.", {name, key_, joined(keys)});
        if (!seen.insert(name).second) key.refuse("%1 is given twice.", {name});
    }
}

std::optional<Entry> Entry::find(std::string_view key) const {
    if (!node_.IsMap()) refuse("Expected keys with values in %1.", {key_});
    for (const auto& pair : node_) {
        if (pair.first.Scalar() == key)
            return Entry(pair.second, std::string(key), pair.first.Mark().line + 1);
    }
    return std::nullopt;
}

Entry Entry::need(std::string_view key) const {
    const auto found = find(key);
    if (!found) refuse("%1 is missing from %2.", {std::string(key), key_});
    return *found;
}

std::vector<Entry> Entry::list() const {
    if (node_.IsNull()) return {};
    if (!node_.IsSequence()) return {*this};
    std::vector<Entry> items;
    for (const YAML::Node& item : node_)
        items.push_back({item, key_, item.IsNull() ? line_ : item.Mark().line + 1});
    return items;
}

std::string Entry::text() const {
    const std::string& value = node_.Scalar();
    const std::size_t first = value.find_first_not_of(" \t\n");
    if (!node_.IsScalar() || first == std::string::npos) refuse("%1 needs a single value.", {key_});
    return value.substr(first, value.find_last_not_of(" \t\n") + 1 - first);
}

double Entry::number(double least, double most) const {
    const std::string digits = text();
    const char* const end = digits.data() + digits.size();
    double value = 0;
    const auto read = std::from_chars(digits.data() + (digits[0] == '+' ? 1 : 0), end, value);
    if (read.ec != std::errc() || read.ptr != end || !(value >= least && value <= most)) {
        refuse("%1 needs a plain number from %2 to %3, with a point and no unit, and has %4.",
               {key_, plainNumber(least), plainNumber(most), digits});
    }
    return value;
}

std::uint32_t Entry::whole(std::uint32_t least, std::uint32_t most) const {
    const double value = number(least, most);
    // 1.000 may be meant as a thousand.
    if (value != std::floor(value) || text().ends_with(".000"))
        refuse("%1 needs a whole number with no point, and has %2.", {key_, text()});
    return static_cast<std::uint32_t>(value);
}

std::size_t Entry::choice(Words words) const {
    std::string word = text();
    for (char& letter : word)
        letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
    const auto found = std::ranges::find(words, word);
    if (found == words.end()) refuse("%1 is one of %2, and not %3.", {key_, joined(words), text()});
    return static_cast<std::size_t>(found - words.begin());
}

}  // namespace sotto::lab
