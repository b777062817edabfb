#include "runtime/io/network_monitor.h"

#include "runtime/io/upnp.h"
#include "runtime/platform/platform.h"
#include "runtime/platform/system_clock.h"

namespace sotto {
namespace {

/// Where the system tells of changes this only finds sleeps; elsewhere it finds the changes too.
constexpr Duration kWatchedLookPause = 2s;
constexpr Duration kUnwatchedLookPause = 500ms;
/// An address and its route come one after the other.
constexpr Duration kSettleTime = 30ms;
/// Less than it takes a NAT to forget us, and more than a busy computer keeps us waiting.
constexpr Duration kSleepIfLate = 5s;
constexpr Duration kResolvePause = 6h;
constexpr Duration kFailedResolvePause = 30s;
/// An answer that leads nowhere may be a sign-in page's, which the user is about to get past.
constexpr Duration kFruitlessResolvePause = 10s;

}  // namespace

NetworkMonitor::NetworkMonitor(EventLoop& loop, Sockets& sockets, Stack& stack,
                               const Address& bound, bool bothFamilies, Warn warn)
    : loop_(loop),
      sockets_(sockets),
      stack_(stack),
      reach_(stack.reach()),
      bound_(bound),
      bothFamilies_(bothFamilies),
      warn_(std::move(warn)),
      routeWatch_(platform::watchRoutes(
          loop.raw(), [this] { lookAt_ = std::min(lookAt_, SystemClock().now() + kSettleTime); })),
      lookAt_(SystemClock().now()) {}

NetworkMonitor::~NetworkMonitor() {
    if (upnp_) upnp_->removeAndWait();
}

void NetworkMonitor::setDuties(TimePoint now, const Duties& duties) {
    const Duties before = std::exchange(duties_, duties);
    if (!reach_.wantsUpnp()) upnp_.reset();
    if (before.lan != duties.lan)
        sockets_.joinLan(duties.lan ? local_.addresses : std::vector<Address>());
    if (!stunServers_ || before.stunServers != duties.stunServers) {
        stack_.reach().setStunServers(now, {});
        stunServers_ = std::make_unique<HostResolver>(
            loop_, duties.stunServers,
            [this](const auto& found) {
                stack_.reach().setStunServers(SystemClock().now(), found);
            },
            [this](const HostName& name) {
                warn_({Code::StunServerNotFound, {name.host}});
            });
        stunServers_->resolve();
    }
    if (!rendezvousEntries_ || before.rendezvousEntries != duties.rendezvousEntries) {
        rendezvousEntries_ = std::make_unique<HostResolver>(
            loop_, duties.rendezvousEntries,
            [this](const auto& found) {
                stack_.reach().setRendezvousEntries(SystemClock().now(), found);
            },
            // Any one of them will do, and the status tells whether one did.
            [](const HostName&) {});
        rendezvousEntries_->resolve();
    }
}

void NetworkMonitor::advance(TimePoint now) {
    if (now >= lookAt_) look(now, now > lookAt_ + kSleepIfLate);
    if (owesUpnp()) tendUpnp();
    const std::uint64_t moves = reach_.counters().movesSeen;
    if (std::exchange(movesSeen_, moves) != moves && upnp_) upnp_->renew();
}

TimePoint NetworkMonitor::nextDeadline() const {
    return owesUpnp() || movesSeen_ != reach_.counters().movesSeen ? TimePoint{} : lookAt_;
}

void NetworkMonitor::look(TimePoint now, bool hasSlept) {
    lookAt_ = now + (routeWatch_ ? kWatchedLookPause : kUnwatchedLookPause);
    if (hasSlept) {
        upnp_.reset();
        stack_.wake(now);
    }
    const LocalNetwork before = std::exchange(local_, localNetwork(bound_, bothFamilies_));
    if (before != local_) {
        if (before.gateway != local_.gateway || before.towardsGateway != local_.towardsGateway)
            upnp_.reset();
        sockets_.setAvoidsPublicV6(local_.avoidsPublicV6);
        sockets_.answerFrom(local_.secondary);
        if (duties_.lan) sockets_.joinLan(local_.addresses);
        stack_.reach().setLocalNetwork(now, local_);
    }
    const bool isComplete = stunServers_->isComplete() && rendezvousEntries_->isComplete();
    const bool leadsNowhere =
        (!duties_.rendezvousEntries.empty() && !stack_.reachStatus().atRendezvous) ||
        (!duties_.stunServers.empty() && !stack_.reachStatus().knowsPublicAddress);
    const TimePoint dueAt = resolvedAt_ + (leadsNowhere ? kFruitlessResolvePause
                                           : isComplete ? kResolvePause
                                                        : kFailedResolvePause);
    if (before == local_ && !hasSlept && now < dueAt) return;
    resolvedAt_ = now;
    stunServers_->resolve();
    rendezvousEntries_->resolve();
}

bool NetworkMonitor::owesUpnp() const {
    return !upnp_ && reach_.wantsUpnp() && local_.gateway && local_.towardsGateway;
}

void NetworkMonitor::tendUpnp() {
    const auto current = std::make_shared<std::weak_ptr<UpnpMapping>>();
    upnp_ = std::make_shared<UpnpMapping>(local_.towardsGateway.value_or(Address()),
                                          local_.gateway.value_or(Address()), sockets_.acceptsTcp(),
                                          [this, current](const std::optional<Address>& mapped) {
                                              loop_.post([this, current, mapped] {
                                                  if (!current->expired())
                                                      stack_.reach().setUpnpMapping(mapped);
                                              });
                                          });
    *current = upnp_;
}

}  // namespace sotto
