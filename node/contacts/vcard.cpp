#include "contacts/vcard.h"

#include "base/bytes.h"
#include "contacts/text_file.h"

namespace sotto {
namespace {

constexpr std::size_t kLineBytes = 75;
constexpr std::string_view kBlank = " \t\r\n\x1A";

std::string_view trimmed(std::string_view text) {
    const std::size_t begin = std::min(text.find_first_not_of(kBlank), text.size());
    return text.substr(begin, text.find_last_not_of(kBlank) + 1 - begin);
}

std::string inCapitals(std::string_view text) {
    std::string capitals(text);
    for (char& each : capitals) {
        if (each >= 'a' && each <= 'z') each = static_cast<char>(each - 'a' + 'A');
    }
    return capitals;
}

std::string_view takeLine(std::string_view& rest) {
    const std::string_view line = rest.substr(0, rest.find_first_of("\r\n"));
    rest.remove_prefix(std::min(rest.find_first_not_of("\r\n", line.size()), rest.size()));
    return line;
}

struct Property {
    std::string name;  ///< in capitals, without its group
    bool quotedPrintable = false;
    std::string value;
};

/// Where the parameters end; a quoted one may hold a colon.
std::size_t colonIn(std::string_view line) {
    bool quoted = false;
    for (std::size_t at = 0; at < line.size(); ++at) {
        if (line[at] == '"') quoted = !quoted;
        if (line[at] == ':' && !quoted) return at;
    }
    return std::string_view::npos;
}

std::string decodeQuotedPrintable(std::string_view text) {
    std::string bytes;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const auto byte = text[at] == '=' ? fromHex(text.substr(at + 1, 2)) : std::nullopt;
        if (byte && byte->size() == 1) at += 2;
        bytes += byte && byte->size() == 1 ? static_cast<char>(byte->front()) : text[at];
    }
    return bytes;
}

/// Version 2.1 folds at white space that belongs to the value; later ones add a space.
Property takeProperty(std::string_view& rest, bool foldsAtSpaces) {
    std::string line(takeLine(rest));
    const auto unfold = [&] {
        if (!rest.starts_with(' ') && !rest.starts_with('\t')) return false;
        const std::string_view more = takeLine(rest);
        if (!trimmed(more).empty()) line += more.substr(foldsAtSpaces ? 0 : 1);
        return true;
    };
    for (int folds = 0; folds < 16 && colonIn(line) == std::string::npos && unfold();) ++folds;
    const std::size_t colon = colonIn(line);
    if (colon == std::string::npos) return {};

    const std::string head = inCapitals(line.substr(0, colon));
    std::string name = head.substr(0, head.find(';'));
    name.erase(0, name.rfind('.') + 1);
    if (name.starts_with("\xEF\xBB\xBF")) name.erase(0, 3);  // files that were joined
    Property property{
        std::string(trimmed(name)), head.find("QUOTED-PRINTABLE") != std::string::npos, {}};
    while (!rest.empty() && property.name != "BEGIN" && property.name != "END") {
        if (property.quotedPrintable && trimmed(line).ends_with('=') &&
            inCapitals(rest.substr(0, 9)) != "END:VCARD") {
            line.erase(line.rfind('='));
            line += takeLine(rest);
        } else if (!unfold()) {
            break;
        }
    }
    const std::string_view value = std::string_view(line).substr(colon + 1);
    property.value = asUtf8(property.quotedPrintable ? decodeQuotedPrintable(value) : value);
    return property;
}

/// Unescapes, and with `splits` cuts at the semicolons that are not escaped.
std::vector<std::string> partsOf(std::string_view value, bool splits) {
    std::vector<std::string> parts(1);
    for (std::size_t at = 0; at < value.size(); ++at) {
        const char next = at + 1 < value.size() ? value[at + 1] : '\0';
        if (value[at] == '\\' &&
            std::string_view("\\,;:\"nN").find(next) != std::string_view::npos) {
            parts.back() += next == 'n' || next == 'N' ? '\n' : next;
            ++at;
        } else if (value[at] == ';' && splits) {
            parts.emplace_back();
        } else {
            parts.back() += value[at];
        }
    }
    return parts;
}

void take(const Property& property, VCard& card) {
    const std::string& name = property.name;
    const auto text = [&](bool firstPart) { return partsOf(property.value, firstPart).front(); };
    if (name == "VERSION") {
        card.version = trimmed(property.value);
    } else if (name == "FN" && !card.fullName) {
        card.fullName = text(false);
    } else if (name == "N" && !card.family) {
        auto parts = partsOf(property.value, true);
        parts.resize(2);
        card.family = parts[0];
        card.given = parts[1];
    } else if (name == "IMPP") {
        card.linkTexts.insert(card.linkTexts.begin(), text(false));
    } else if (name == "URL" || name == "NOTE") {
        card.linkTexts.push_back(text(false));
    } else if (name == "NICKNAME" || name == "ORG" ||
               (card.otherName.empty() && (name == "EMAIL" || name == "TEL"))) {
        card.otherName = text(true);
    }
}

std::string escaped(std::string_view text) {
    std::string out;
    for (const char each : text) {
        if (each == '\\' || each == ',' || each == ';') out += '\\';
        out += each;
    }
    return out;
}

std::string folded(std::string_view line) {
    std::string out;
    for (std::size_t room = kLineBytes; line.size() > room; room = kLineBytes - 1) {
        while ((asBytes(line)[room] & 0xC0U) == 0x80) --room;
        out.append(line.substr(0, room)).append("\r\n ");
        line.remove_prefix(room);
    }
    return out.append(line).append("\r\n");
}

}  // namespace

std::string VCard::name() const {
    const std::string joined = given.value_or("") + ' ' + family.value_or("");
    for (const std::string& each : {fullName.value_or(""), joined, otherName}) {
        if (!trimmed(each).empty()) return std::string(trimmed(each));
    }
    return {};
}

Result<std::vector<VCard>> readVCards(std::string_view file) {
    const std::string text = withoutWideEncoding(file);
    std::vector<VCard> cards;
    bool agentFollows = false;
    std::size_t depth = 0;
    for (std::string_view rest = text; !rest.empty();) {
        const Property property = takeProperty(rest, depth > 0 && cards.back().version == "2.1");
        const std::string bound = property.name == "BEGIN" || property.name == "END"
                                      ? inCapitals(trimmed(property.value))
                                      : "";
        // A file with no last line end may have been joined to another.
        const bool ends = property.name == "END" && bound.starts_with("VCARD");
        const bool begins = ends ? bound.ends_with("BEGIN:VCARD") : bound == "VCARD";
        if (ends && depth > 0 && --depth == 0) cards.back().complete = true;
        if (begins) {
            depth = agentFollows && depth > 0 ? depth + 1 : 1;
            if (depth == 1) cards.emplace_back();
        } else if (depth == 1) {
            take(property, cards.back());
        }
        agentFollows = property.name == "AGENT" && trimmed(property.value).empty();
    }
    if (cards.empty() && !trimmed(text).empty()) {
        return failure("This is not a vCard file; export your contacts as .vcf and try that.");
    }
    return cards;
}

std::string writeVCard(std::string_view name, std::string_view link) {
    return "BEGIN:VCARD\r\nVERSION:3.0\r\n" + folded("FN:" + escaped(name)) +
           folded("N:;" + escaped(name) + ";;;") + folded("IMPP:" + std::string(link)) +
           "END:VCARD\r\n";
}

}  // namespace sotto
