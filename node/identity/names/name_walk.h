#pragma once

#include "identity/names/record.h"

namespace sotto {

/// The rules of resolution in RFC 9498, without the fetching: where a name has got to, and what
/// the records there mean for it. It never leaves for DNS.
class NameWalk {
public:
    /// The most labels that are followed, so that a loop ends.
    static constexpr std::size_t kMaxSteps = 48;

    /// A name that does not end in a zone's id begins in `home`.
    static Result<NameWalk> begin(std::string_view name, const ZoneKey& home, RecordType wanted);

    [[nodiscard]] const ZoneKey& zone() const { return zone_; }
    [[nodiscard]] std::string label() const;

    /// Takes the records of zone() and label(). Nothing if the walk goes on at another place.
    std::optional<Result<Records>> follow(Records records, WallTime now);

private:
    NameWalk(const ZoneKey& zone, RecordType wanted) : zone_(zone), wanted_(wanted) {}

    /// Adds labels on the right, and goes to the zone that the last one names, if any.
    Result<> prepend(std::vector<std::string> labels, bool mayBeLocal);
    Result<> redirect(const Record& record);
    Result<> delegate(const Record& record, std::string_view from);
    [[nodiscard]] Records unbox(const Records& records) const;

    ZoneKey zone_;
    RecordType wanted_;
    std::vector<std::string> rest_;
    std::size_t steps_ = 0;
};

}  // namespace sotto
