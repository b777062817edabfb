// The Phonebook's import and export of vCards.

#include "base/text.h"
#include "identity/contacts/contact_edits.h"
#include "identity/contacts/safety.h"
#include "identity/contacts/vcard.h"
#include "identity/names/label.h"
#include "phonebook.h"
#include "store/files.h"
#include "store/profile.h"

namespace sotto {
namespace {

constexpr std::size_t kMaxCardBytes = std::size_t{512} << 20U;

Result<std::vector<VCard>> readCardFile(const std::filesystem::path& file,
                                        std::string_view encoding) {
    const auto bytes = readWholeFile(file, kMaxCardBytes);
    if (!bytes) return failure(bytes.error());
    auto cards = readVCards(*bytes, encoding);
    if (!cards) return failure(adviseEncoding(file, cards.error()));
    if (!cards->empty()) return cards;
    const auto text = decodeFile(*bytes, encoding);
    if (!text) {
        const Message none{Code::NoVcardFound};
        return failure(none.because(adviseEncoding(file, text.error())));
    }
    if (text->find_first_not_of(" \t\r\n\x1A") == std::string::npos) return cards;
    return failure(Code::NotAVcardFile);
}

void importCard(ProfileSnapshot& snapshot, const VCard& card, ImportReport& report) {
    ImportReport::Skipped skipped{cleanName(card.name(), edits::kMaxNameBytes), card.fault};
    // Without its name, the contact would be stored under a telephone number or a firm.
    if (card.fault && !card.fullName && !card.family) return report.skipped.push_back(skipped);
    for (const std::string& text : card.linkTexts) {
        const auto link = edits::readInvitation(snapshot, text);
        if (!link) {
            if (labelFor(text).starts_with("sotto:") || text.find("sotto:") != std::string::npos) {
                skipped.fault = link.error();
            }
            continue;
        }
        std::string name = labelFor(skipped.name).empty() ? link->name : skipped.name;
        if (labelFor(name).empty()) name = fingerprintOf(link->zone.value_or(ZoneKey()));
        name = edits::freeName(snapshot.me(), name);
        const auto added = edits::addContact(snapshot.me(), name, *link);
        if (!added) {
            skipped.fault = added.error();
            break;
        }
        if (*added == edits::Added::Unproven) {
            skipped.fault = {Code::CardUnsigned};
            break;
        }
        if (*added == edits::Added::New) return report.added.push_back(name);
        ++(*added == edits::Added::Repaired ? report.repaired : report.unchanged);
        return;
    }
    if (!card.complete && !skipped.fault) skipped.fault = {Code::CardCutShort};
    report.skipped.push_back(std::move(skipped));
}

/// Marks the exports of this identity on this device, and tells others nothing about either. A
/// profile that is restored has another, since it may lack contacts that an earlier export holds.
std::string originOf(const ProfileSnapshot& snapshot) {
    constexpr std::size_t kOriginBytes = 12;
    const Hash mark =
        hash({asBytes("Sotto vCard export"), snapshot.current.bytes}, snapshot.peer.seed());
    return toHex(ByteView(mark.bytes).first(kOriginBytes));
}

/// Whether `file` consists, to the byte, of cards that this identity has exported or that it would
/// export now.
bool holdsOnlyOwnCards(std::string_view file, const ProfileSnapshot& snapshot,
                       std::string_view origin) {
    const auto cards = readVCards(file);
    if (!cards) return false;
    for (const VCard& card : *cards) {
        if (!card.fullName || card.linkTexts.empty()) return false;
        std::string written = writeVCard(*card.fullName, card.linkTexts[0], origin);
        if (!file.starts_with(written)) {
            const auto link = parseLink(card.linkTexts[0]);
            const Contact* contact =
                link && link->zone ? snapshot.me().contact(*link->zone) : nullptr;
            if (contact == nullptr) return false;
            written = writeVCard(contact->name, card.linkTexts[0]);
            if (!file.starts_with(written)) return false;
        }
        file.remove_prefix(written.size());
    }
    return file.empty();
}

}  // namespace

Result<ImportReport> Phonebook::importContacts(const std::filesystem::path& file,
                                               std::string_view encoding) {
    if (!encoding.empty()) {
        if (const auto known = checkEncoding(encoding); !known) return failure(known.error());
    }
    const auto cards = withinMemory(file, [&] { return readCardFile(file, encoding); });
    if (!cards) return failure(cards.error());
    ImportReport report;
    const auto done = profile_->change([&](ProfileSnapshot& snapshot) {
        return withinMemory(file, [&] {
            for (const VCard& card : *cards) importCard(snapshot, card, report);
            return Result<>();
        });
    });
    return done.map([&] { return std::move(report); });
}

Result<std::size_t> Phonebook::exportContacts(const std::filesystem::path& file) const {
    const auto snapshot = profile_->snapshot();
    const std::string origin = originOf(*snapshot);
    if (holdsData(file)) {
        const auto isOwn = withinMemory(file, [&] {
            return readWholeFile(file, kMaxCardBytes).map([&](const std::string& earlier) {
                return holdsOnlyOwnCards(earlier, *snapshot, origin);
            });
        });
        if (!isOwn.value_or(false)) {
            return failure(Code::FileIsNoExport, displayName(file));
        }
    }
    std::string cards;
    for (const auto& [label, zone] : snapshot->me().contactLabels) {
        const Contact& contact = snapshot->me().contacts.at(zone);
        cards += writeVCard(contact.name, formatLink(contact.link), origin);
    }
    return writeWholeFile(file, cards).map([&] { return snapshot->me().contacts.size(); });
}

}  // namespace sotto
