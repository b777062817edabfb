#include "stack/connection_check.h"

namespace sotto {
namespace {

using Kind = ConnectionStep::Kind;
using State = ConnectionStep::State;

/// By then each step has had its chance.
constexpr Duration kPatience = 10s;

ConnectionStep failed(Kind kind, const ReachFindings& found, Code cause) {
    if (found.age < kPatience) return {kind, State::Pending, {Code::CheckPending}};
    return {kind, State::Failed, {cause}};
}

ConnectionStep checkDns(const ReachFindings& found) {
    if (!found.consent.rendezvous) return {Kind::Dns, State::Skipped, {Code::CheckNoRendezvous}};
    if (found.entries.empty()) return failed(Kind::Dns, found, Code::CheckDnsFailed);
    if (found.isDhtSilent && std::ranges::none_of(found.entries, &Address::isPublic))
        return failed(Kind::Dns, found, Code::CheckDnsIntercepted);
    return {Kind::Dns, State::Passed, {Code::CheckDnsPassed}};
}

ConnectionStep checkDht(const ReachFindings& found, bool isListening) {
    if (!found.consent.rendezvous) return {Kind::Dht, State::Skipped, {Code::CheckNoRendezvous}};
    if (isListening && !found.isDhtSilent)
        return {Kind::Dht, State::Passed, {Code::CheckDhtPassed}};
    if (found.entries.empty()) return failed(Kind::Dht, found, Code::CheckDhtNoWayIn);
    return failed(Kind::Dht, found,
                  found.isDhtSilent ? Code::CheckDhtSilent : Code::CheckDhtNoHolders);
}

ConnectionStep checkMapping(const ReachFindings& found) {
    if (!found.consent.portMapping) return {Kind::Mapping, State::Skipped, {Code::CheckNoMapping}};
    if (found.nat == NatBehaviour::None) return {Kind::Mapping, State::Skipped, {Code::CheckNoNat}};
    if (!found.mapped) return failed(Kind::Mapping, found, Code::CheckMappingFailed);
    if (!found.mapped->isPublic())
        return {Kind::Mapping, State::Failed, {Code::CheckMappingNested}};
    return {Kind::Mapping, State::Passed, {Code::CheckMappingPassed}};
}

ConnectionStep checkNat(const ReachFindings& found) {
    switch (found.nat) {
        case NatBehaviour::None: return {Kind::Nat, State::Passed, {Code::CheckNoNat}};
        case NatBehaviour::OnePort: return {Kind::Nat, State::Passed, {Code::CheckNatOnePort}};
        case NatBehaviour::PortForEachPeer:
            if (found.mapped && found.mapped->isPublic())
                return {Kind::Nat, State::Passed, {Code::CheckNatBypassed}};
            return failed(Kind::Nat, found, Code::CheckNatSymmetric);
        case NatBehaviour::Unknown: break;
    }
    if (found.consent.rendezvous && found.age < kPatience)
        return {Kind::Nat, State::Pending, {Code::CheckPending}};
    return {Kind::Nat, State::Skipped, {Code::CheckNatUnknown}};
}

}  // namespace

std::vector<ConnectionStep> checkConnection(const Reach& reach) {
    const ReachFindings found = reach.findings();
    return {checkDns(found), checkDht(found, reach.isAtRendezvous()), checkMapping(found),
            checkNat(found)};
}

}  // namespace sotto
