#include "identity/contacts/vcard.h"

#include "base/bytes.h"
#include "base/text.h"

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
    std::string charset;
    std::string value;  ///< as bytes, until it is decoded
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

/// From a property's name and parameters, in capitals. Empty if it has none.
std::string charsetIn(std::string_view head) {
    while (!head.empty()) {
        const std::string_view parameter = head.substr(0, head.find(';'));
        head.remove_prefix(std::min(parameter.size() + 1, head.size()));
        const std::size_t equals = parameter.find('=');
        if (equals == parameter.npos || trimmed(parameter.substr(0, equals)) != "CHARSET") continue;
        std::string charset(trimmed(parameter.substr(equals + 1)));
        std::erase(charset, '"');
        return charset;
    }
    return {};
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
    Property property{std::string(trimmed(name)),
                      head.find("QUOTED-PRINTABLE") != std::string::npos,
                      charsetIn(head),
                      {}};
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
    property.value = property.quotedPrintable ? decodeQuotedPrintable(value) : std::string(value);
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

/// Whether take() has any use for it.
bool isRead(const Property& property) {
    constexpr std::array<std::string_view, 10> kRead{"VERSION", "FN",       "N",   "IMPP",  "URL",
                                                     "NOTE",    "NICKNAME", "ORG", "EMAIL", "TEL"};
    return std::ranges::find(kRead, property.name) != kRead.end();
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

/// No name holds U+0080 to U+009F. They come of Windows-1252 that is labelled as ISO-8859-1.
bool hasC1Control(std::string_view utf8) {
    const ByteView bytes = asBytes(utf8);
    return std::ranges::adjacent_find(bytes, [](auto first, auto second) {
               return first == 0xC2 && second < 0xA0;
           }) != bytes.end();
}

/// Decodes the property and gives it to the card. In a file that has been decoded as a whole, only
/// quoted-printable values are still bytes. False if they do not fit `encoding`.
bool decodeInto(VCard& card, Property& property, std::string_view encoding, bool isDecoded) {
    if (isDecoded && !property.quotedPrintable) {
        take(property, card);
        return true;
    }
    const bool declares = !property.charset.empty();
    auto text = decodeText(property.value, declares ? property.charset : encoding);
    if (declares && (!text || (hasC1Control(*text) && *text != property.value))) {
        // The user's word comes second to the file's.
        text = encoding == kUtf8 ? Result<std::string>(failure(Message()))
                                 : decodeText(property.value, encoding);
    }
    if (text) {
        property.value = std::move(*text);
        take(property, card);
    } else if (declares && !card.fault) {
        card.fault = {checkEncoding(property.charset) ? Code::PropertyNotInCharset
                                                      : Code::PropertyCharsetUnknown,
                      {property.name, property.charset.substr(0, 40)}};
    }
    return text || declares;
}

std::size_t lineNumberAt(std::string_view text, std::size_t at) {
    const char lineEnd = text.find('\n') == text.npos ? '\r' : '\n';
    return 1 + static_cast<std::size_t>(std::ranges::count(text.substr(0, at), lineEnd));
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

Result<std::vector<VCard>> readVCards(std::string_view file, std::string_view encoding) {
    if (!encoding.empty()) {
        if (const auto known = checkEncoding(encoding); !known) return failure(known.error());
    }
    // Values can have encodings of their own only in a file whose syntax is ASCII.
    constexpr std::string_view kSyntax = "BEGIN:VCARD\r\n";
    const bool isDecoded = !markedEncoding(file).empty() ||
                           (!encoding.empty() && decodeText(kSyntax, encoding) != kSyntax);
    const auto whole = isDecoded ? decodeFile(file, encoding) : std::string();
    if (!whole) return failure(whole.error());
    const std::string_view text = isDecoded ? *whole : file;
    if (encoding.empty() || decodeText(kSyntax, encoding) != kSyntax) encoding = kUtf8;

    std::vector<VCard> cards;
    bool agentFollows = false;
    std::size_t depth = 0;
    for (std::string_view rest = text; !rest.empty();) {
        const std::size_t start = text.size() - rest.size();
        Property property = takeProperty(rest, depth > 0 && cards.back().version == "2.1");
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
        } else if (depth == 1 && isRead(property) &&
                   !decodeInto(cards.back(), property, encoding, isDecoded)) {
            return failure(Code::LineNotInEncoding, std::to_string(lineNumberAt(text, start)),
                           encoding);
        }
        agentFollows = property.name == "AGENT" && trimmed(property.value).empty();
    }
    return cards;
}

std::string writeVCard(std::string_view name, std::string_view link, std::string_view origin) {
    return "BEGIN:VCARD\r\nVERSION:3.0\r\n" + folded("FN:" + escaped(name)) +
           folded("N:;" + escaped(name) + ";;;") + folded("IMPP:" + std::string(link)) +
           (origin.empty() ? "" : folded("X-SOTTO-ORIGIN:" + std::string(origin))) +
           "END:VCARD\r\n";
}

}  // namespace sotto
