#include "services/computers/linking_code.h"

#include <cctype>

#include "base/base32.h"
#include "crypto/stretch.h"
#include "identity/contacts/pasted_text.h"

namespace sotto {

LinkingCode LinkingCode::generate(Random& random) {
    LinkingCode code;
    while (code.digits_.size() < kDigits) code.digits_ += base32::digit(random.below(32));
    return code;
}

Result<LinkingCode> LinkingCode::read(std::string_view text) {
    LinkingCode code;
    for (const char each : tidyPastedText(text)) {
        if (each == ' ' || std::ispunct(static_cast<unsigned char>(each)) != 0) continue;
        const auto value = base32::valueOf(each);
        if (!value) return failure(Code::NotALinkingCode);
        code.digits_ += base32::digit(*value);
    }
    if (code.digits_.size() != kDigits) return failure(Code::NotALinkingCode);
    return code;
}

std::string LinkingCode::text() const {
    std::string text;
    for (std::size_t i = 0; i < digits_.size(); ++i) {
        if (i > 0 && i % 4 == 0) text += '-';
        text += static_cast<char>(std::toupper(digits_[i]));
    }
    return text;
}

Result<ProfileSnapshot> LinkingCode::meetingPlace() const {
    const auto seeds = stretch(digits_.substr(0, kPlaceDigits), "Sotto linking");
    if (!seeds) return failure(Code::NoMemoryForPassphrase);
    ProfileSnapshot place{PeerSecret::fromSeed(ByteView(seeds->bytes).first(32))};
    const Identity identity{ZoneSecret::fromSeed(ByteView(seeds->bytes).last(32))};
    place.current = identity.zone();
    place.identities.emplace(place.current, identity);
    return place;
}

}  // namespace sotto
