#include "identity/contacts/uri_envelope.h"

#include <zlib.h>

#include <cassert>

#include "base/base32.h"
#include "identity/contacts/pasted_text.h"

namespace sotto {
namespace {

constexpr std::string_view kScheme = "sotto:";
constexpr std::size_t kHeaderDigits = 4;
constexpr std::size_t kChecksumBytes = 4;
/// Room for a long mail with its quoted history.
constexpr std::size_t kMaxTextBytes = 100'000;
/// Words are shorter than this, and the lines of a wrapped link are not.
constexpr std::size_t kLongRun = 20;

/// Later faults say more about a text than earlier ones.
enum class Fault : std::uint8_t { NoLink, CutShort, Mistyped };

/// Odd weights, so that any one wrong digit changes the check digit.
std::string headerFor(std::size_t version, std::size_t length) {
    const std::size_t high = length / 32;
    const std::size_t low = length % 32;
    return {base32::digit(version), base32::digit(high), base32::digit(low),
            base32::digit(version + 3 * high + 5 * low + 7)};
}

/// A CRC-32, low byte first. Unlike a hash, it is certain to notice a wrong digit, and
/// two neighbours swapped.
Bytes bodyWithChecksum(const UriEnvelope& envelope) {
    const std::string header = headerFor(envelope.version, envelope.body.size());
    const auto crc = crc32_z(crc32_z(0, asBytes(header).data(), header.size()),
                             envelope.body.data(), envelope.body.size());
    Bytes bytes = envelope.body;
    for (std::size_t i = 0; i < kChecksumBytes; ++i) {
        bytes.push_back(static_cast<std::uint8_t>(crc >> (8 * i)));
    }
    return bytes;
}

bool isDigit(char character) {
    return base32::valueOf(character).has_value();
}

std::size_t runLength(std::string_view text) {
    return static_cast<std::size_t>(std::find_if_not(text.begin(), text.end(), isDigit) -
                                    text.begin());
}

/// Collects digits across gaps, and keeps the evidence for what went wrong if they do not add up.
class DigitReader {
public:
    explicit DigitReader(std::string_view text) : rest_(text) {}

    /// Nothing if punctuation or the end of the text comes first.
    std::optional<std::string> take(std::size_t count) {
        std::string digits;
        for (; digits.size() < count && !rest_.empty(); rest_.remove_prefix(1)) {
            if (rest_.front() == ' ') {
                tookWords_ = tookWords_ || runLength(rest_.substr(1, kLongRun)) <
                                               std::min(kLongRun, count - digits.size());
            } else if (const auto value = base32::valueOf(rest_.front())) {
                digits += base32::digit(*value);
            } else {
                break;
            }
        }
        if (digits.size() < count) return std::nullopt;
        return digits;
    }

    /// Why take() gave nothing: a stray character between digits, or the link's early end.
    [[nodiscard]] Fault whyShort() const {
        const std::size_t next = rest_.find_first_not_of('?', 1);
        const bool goesOn = next != std::string_view::npos && isDigit(rest_[next]);
        return goesOn && !tookWords_ ? Fault::Mistyped : Fault::CutShort;
    }
    /// Why the digits are wrong: the words after a link cut short are made of digits too.
    [[nodiscard]] Fault whyWrong() const { return tookWords_ ? Fault::CutShort : Fault::Mistyped; }

private:
    std::string_view rest_;
    bool tookWords_ = false;
};

tl::expected<UriEnvelope, Fault> readEnvelope(std::string_view text) {
    DigitReader reader(text);
    const auto header = reader.take(kHeaderDigits);
    if (!header) return tl::unexpected(reader.whyShort());
    const auto field = [&](std::size_t i) { return base32::valueOf((*header)[i]).value_or(0); };
    const std::size_t length = std::size_t{field(1)} * 32 + field(2);
    if (*header != headerFor(field(0), length)) return tl::unexpected(reader.whyWrong());

    const auto digits = reader.take(base32::encodedSize(length + kChecksumBytes));
    if (!digits) return tl::unexpected(reader.whyShort());
    const auto bytes = base32::decode(*digits);
    if (!bytes) return tl::unexpected(reader.whyWrong());

    const ByteView body = ByteView(*bytes).first(length);
    UriEnvelope envelope{field(0), {body.begin(), body.end()}};
    if (*bytes != bodyWithChecksum(envelope)) return tl::unexpected(reader.whyWrong());
    return envelope;
}

/// Whether a link is meant by the "sotto:" before `text`, unlike in "Sotto: a phone".
bool promisesLink(std::string_view text) {
    return text.size() < 2 || text.front() != ' ' || runLength(text.substr(1)) >= kLongRun;
}

tl::unexpected<Message> explain(Fault fault) {
    switch (fault) {
        case Fault::CutShort: return failure(Code::LinkCutShort);
        case Fault::Mistyped: return failure(Code::LinkDamaged);
        case Fault::NoLink: break;
    }
    return failure(Code::NotALink);
}

}  // namespace

std::string formatEnvelope(const UriEnvelope& envelope) {
    assert(envelope.version < 32 && envelope.body.size() <= UriEnvelope::kMaxBodyBytes);
    return std::string(kScheme) + headerFor(envelope.version, envelope.body.size()) +
           base32::encode(bodyWithChecksum(envelope));
}

Result<UriEnvelope> findEnvelope(std::string_view text) {
    if (text.size() > kMaxTextBytes) return failure(Code::LinkTextTooLong);
    const std::string tidy = tidyPastedText(text);

    std::optional<UriEnvelope> found;
    Fault fault = Fault::NoLink;
    for (std::size_t at = 0; at <= tidy.size(); ++at) {
        const std::string_view before = std::string_view(tidy).substr(0, at);
        std::string_view rest = std::string_view(tidy).substr(at);
        const bool afterScheme = before.ends_with(kScheme);
        // A double click selects only what follows the colon, so every word is worth a try.
        const bool startsWord =
            !rest.empty() && isDigit(rest.front()) && (before.empty() || !isDigit(before.back()));
        if (!afterScheme && !startsWord) continue;
        if (rest.starts_with("//")) rest.remove_prefix(2);

        auto envelope = readEnvelope(rest);
        if (!envelope) {
            if (afterScheme && promisesLink(rest)) fault = std::max(fault, envelope.error());
        } else if (found && *found != *envelope) {
            return failure(Code::SeveralLinks);
        } else {
            found = std::move(*envelope);
        }
    }
    if (!found) return explain(fault);
    return std::move(*found);
}

}  // namespace sotto
