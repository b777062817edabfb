#include "base/text.h"
#include "base/base32.h"
#include "base/date.h"
#include "cli/relay_config.h"
#include "fuzz/targets.h"
#include "identity/contacts/contact_edits.h"
#include "identity/contacts/safety.h"
#include "identity/contacts/uri_envelope.h"
#include "identity/contacts/vcard.h"
#include "identity/names/label.h"
#include "identity/names/record_text.h"
#include "identity/names/zone_id.h"
#include "identity/policy/target.h"
#include "lab/results.h"
#include "lab/spec.h"
#include "runtime/io/host_names.h"
#include "sim/shaping/seeded_random.h"
#include "support/scratch_folder.h"

namespace sotto::fuzz {
namespace {

using Text = std::string_view;

std::filesystem::path saved(const char* name, Text content) {
    static const ScratchFolder kFolder;
    std::filesystem::create_directories((kFolder / name).parent_path());
    writeFile(kFolder / name, std::string(content));
    return kFolder / name;
}

void pastedLink(Text text) {
    const auto link = parseLink(text);
    if (link)
        require(parseLink(formatLink(*link)).has_value(), "a link that was read can be written");
}

/// Behind its checksum.
void linkBody(Text text) {
    const ByteView body = asBytes(text.substr(0, UriEnvelope::kMaxBodyBytes));
    for (const std::uint8_t version : {0, 1}) {
        const UriEnvelope envelope{version, {body.begin(), body.end()}};
        require(findEnvelope(formatEnvelope(envelope)).value() == envelope, "an envelope opens");
        pastedLink(formatEnvelope(envelope));
    }
}

void cards(Text text) {
    for (const VCard& proof : readVCards(text).value_or(std::vector<VCard>())) {
        const std::string name = cleanName(proof.name(), ContactUri::kMaxNameBytes);
        require(name.size() <= ContactUri::kMaxNameBytes && isUtf8(name), "a clean name");
        require(readVCards(writeVCard(name, "sotto:")).value().size() == 1, "one card stays one");
    }
}

void names(Text text) {
    static const ProfileSnapshot kBook = [] {
        SeededRandom random(1);
        return ProfileSnapshot::generate(random);
    }();
    if (const auto label = parseLabel(text))
        require(parseLabel(*label).value() == *label, "a label is its own normal form");
    require(labelFor(text).size() <= kMaxLabelBytes, "a label fits");
    std::ignore = parseName(text);
    std::ignore = parseZoneId(text);
    std::ignore = Target::parse(text, kBook, true, true);
}

void records(Text text) {
    using enum RecordType;
    for (const RecordType type : {A, Txt, Aaaa, Pkey, Nick, Gns2Dns, Box, Phone, Redirect, Edkey}) {
        std::ignore = record_text::formatValue(type, asBytes(text));
        if (const auto data = record_text::parseValue(type, text))
            std::ignore = record_text::formatValue(type, *data);
    }
    std::ignore = record_text::parseType(text);
    Record record;
    if (record_text::parseExpiry(text, record)) std::ignore = record_text::formatExpiry(record);
}

void smallFormats(Text text) {
    if (const auto address = Address::parse(text))
        require(Address::parse(address->toString()).value() == *address, "an address reads back");
    if (const auto date = parseDate(text)) std::ignore = formatDate(*date);
    require(asText(base32::decode(base32::encode(asBytes(text))).value()) == text, "base 32");
    std::ignore = base32::decode(text);
    std::ignore = HostName::parse(text, 1);
    std::ignore = readRecoveryCode(text);
    std::ignore = looksLikeSafetyCode(text);
    std::ignore = Message{"%1 %2", {std::string(text)}}.text();
}

void relayConfig(Text text) {
    NodeOptions options;
    std::ignore = cli::applyRelayConfig(saved("relay.conf", text), options);
}

void labSpec(Text text) {
    if (const auto spec = lab::readSpec(saved("spec.yaml", text))) std::ignore = lab::planOf(*spec);
}

/// The index, and after a form feed the values of its measurement.
void labResults(Text text) {
    const std::size_t split = std::min(text.find('\f'), text.size());
    saved("run/e/m.csv", text.substr(std::min(split + 1, text.size())));
    const auto folder = saved("run/run.json", text.substr(0, split)).parent_path();
    std::ignore = lab::readResults(folder);
}

}  // namespace

void text(ByteView input) {
    constexpr std::array kParsers{pastedLink,   linkBody,    cards,   names,     records,
                                  smallFormats, relayConfig, labSpec, labResults};
    if (!input.empty()) kParsers[input[0] % kParsers.size()](asText(input.subspan(1)));
}

}  // namespace sotto::fuzz
