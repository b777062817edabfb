#include "runtime/io/upnp.h"

#include <miniupnpc/miniupnpc.h>
#include <miniupnpc/upnpcommands.h>

#include <condition_variable>
#include <thread>

#include "net/nat/port_mapper.h"
#include "net/transport/system_address.h"

namespace sotto {
namespace {

constexpr int kDiscoveryMs = 1000;
constexpr Duration kRemovalPatience = 2s;
constexpr int kConflict = 718;
/// Some routers say only this when the port is taken.
constexpr int kActionFailed = 501;
constexpr int kOnlyPermanentLeases = 725;
constexpr int kOutsidePortsTried = 4;

/// An internet gateway device, as the library describes it.
class Gateway {
public:
    Gateway(const Address& inside, const Address& gateway)
        : inside_(inside), root_("http://" + ipOf(gateway)) {
        UPNPDev* devices = upnpDiscover(kDiscoveryMs, ipOf(inside).c_str(), nullptr,
                                        UPNP_LOCAL_PORT_ANY, 0, 2, nullptr);
        // Any device on the network can answer, and name any server as its own.

        for (const UPNPDev* each = devices; each != nullptr && !isFound_; each = each->pNext) {
            if (!isAt(each->descURL, root_)) continue;
            FreeUPNPUrls(&urls_);
            isFound_ = UPNP_GetIGDFromUrl(each->descURL, &urls_, &data_, nullptr, 0) == 1 &&
                       isAt(urls_.controlURL, root_);
            description_ = each->descURL;
        }
        freeUPNPDevlist(devices);
    }
    Gateway(const Gateway&) = delete;
    Gateway& operator=(const Gateway&) = delete;
    ~Gateway() { FreeUPNPUrls(&urls_); }

    /// Makes or renews the mapping.
    std::optional<Address> map(bool alsoTcp) {
        auto mapped = mapAtService(alsoTcp);
        if (mapped || !isFound_ || data_.second.servicetype[0] == '\0') return mapped;
        // A router with both an IP and a PPP service is connected by only one of them.
        std::swap(data_.first, data_.second);
        FreeUPNPUrls(&urls_);
        GetUPNPUrls(&urls_, &data_, description_.c_str(), 0);
        isFound_ = isAt(urls_.controlURL, root_);
        outsidePort_ = inside_.port();
        return mapAtService(alsoTcp);
    }

    void unmap() {
        for (const auto& [has, protocol] : {std::pair(hasUdp_, "UDP"), std::pair(hasTcp_, "TCP")}) {
            if (!has) continue;
            UPNP_DeletePortMapping(urls_.controlURL, data_.first.servicetype,
                                   std::to_string(outsidePort_).c_str(), protocol, nullptr);
        }
    }

private:
    static bool isAt(const char* url, const std::string& root) {
        const std::string_view text = url == nullptr ? "" : url;
        return text.starts_with(root + ":") || text.starts_with(root + "/");
    }

    std::optional<Address> mapAtService(bool alsoTcp) {
        std::array<char, 40> text{};
        if (!isFound_ ||
            UPNP_GetExternalIPAddress(urls_.controlURL, data_.first.servicetype, text.data()) != 0)
            return std::nullopt;
        const auto outside = Address::parse(std::string(text.data()) + ":1");
        if (!outside || outside->isUnspecified()) return std::nullopt;
        int status = add("UDP");
        for (int tries = 1;
             (status == kConflict || status == kActionFailed) && tries < kOutsidePortsTried;
             ++tries) {
            outsidePort_ = static_cast<std::uint16_t>(std::max((outsidePort_ + 1) % 0x10000, 1024));
            status = add("UDP");
        }
        if (status != 0) return std::nullopt;
        hasUdp_ = true;
        hasTcp_ = alsoTcp && add("TCP") == 0;
        return outside->withPort(outsidePort_);
    }

    int add(const char* protocol) {
        const auto addFor = [&](Duration lease) {
            return UPNP_AddPortMapping(
                urls_.controlURL, data_.first.servicetype, std::to_string(outsidePort_).c_str(),
                std::to_string(inside_.port()).c_str(), ipOf(inside_).c_str(), "Sotto", protocol,
                nullptr, std::to_string(lease / 1s).c_str());
        };
        const int status = addFor(PortMapper::kLifetime);
        return status == kOnlyPermanentLeases ? addFor({}) : status;
    }

    const Address inside_;
    const std::string root_;
    std::string description_;
    std::uint16_t outsidePort_ = inside_.port();
    UPNPUrls urls_{};
    IGDdatas data_{};
    bool isFound_ = false;
    bool hasUdp_ = false;
    bool hasTcp_ = false;
};

}  // namespace

struct UpnpMapping::Shared {
    std::mutex mutex;
    std::condition_variable changed;
    Listener listener;  ///< empty once stopped
    bool mayBeMapped = false;
    bool isStale = false;
};

UpnpMapping::UpnpMapping(const Address& inside, const Address& gateway, bool alsoTcp,
                         Listener listener)
    : shared_(std::make_shared<Shared>()) {
    shared_->listener = std::move(listener);
    std::packaged_task<void()> task(
        [shared = shared_, inside, gateway, alsoTcp] { run(*shared, inside, gateway, alsoTcp); });
    done_ = task.get_future();
    std::thread(std::move(task)).detach();
}

void UpnpMapping::run(Shared& shared, const Address& inside, const Address& gateway, bool alsoTcp) {
    std::optional<Gateway> device;
    std::optional<Address> mapped;
    std::unique_lock lock(shared.mutex);
    while (shared.listener) {
        lock.unlock();
        if (!mapped) device.emplace(inside, gateway);
        lock.lock();
        if (!shared.listener) break;
        shared.mayBeMapped = true;
        lock.unlock();
        mapped = device->map(alsoTcp);
        lock.lock();
        shared.mayBeMapped = mapped.has_value();
        if (shared.listener) shared.listener(mapped);
        shared.changed.wait_for(lock, PortMapper::kRenewal, [&] {
            return std::exchange(shared.isStale, false) || !shared.listener;
        });
    }
    lock.unlock();
    if (device) device->unmap();
}

void UpnpMapping::renew() {
    const std::lock_guard lock(shared_->mutex);
    shared_->isStale = true;
    shared_->changed.notify_one();
}

bool UpnpMapping::stop() {
    const std::lock_guard lock(shared_->mutex);
    shared_->listener = nullptr;
    shared_->changed.notify_one();
    return shared_->mayBeMapped;
}

UpnpMapping::~UpnpMapping() {
    stop();
}

void UpnpMapping::removeAndWait() {
    if (stop()) done_.wait_for(kRemovalPatience);
}

}  // namespace sotto
