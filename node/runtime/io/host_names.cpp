#include "runtime/io/host_names.h"

#include <cctype>
#include <charconv>
#include <thread>

#include "net/transport/system_address.h"

namespace sotto {
namespace {

/// Of each family, for one name.
constexpr std::ptrdiff_t kAddressesPerHost = 2;

std::vector<Address> lookUpHost(const HostName& name) {
    addrinfo wish{};
    wish.ai_socktype = SOCK_DGRAM;
    addrinfo* list = nullptr;
    std::vector<Address> addresses;
    if (getaddrinfo(name.host.c_str(), nullptr, &wish, &list) != 0) return addresses;
    for (const addrinfo* each = list; each != nullptr; each = each->ai_next) {
        const Address address = fromSystem(each->ai_addr).withPort(name.port);
        if (std::ranges::count(addresses, address.isV6(), &Address::isV6) < kAddressesPerHost)
            addresses.push_back(address);
    }
    freeaddrinfo(list);
    return addresses;
}

}  // namespace

Result<HostName> HostName::parse(std::string_view text, std::uint16_t usual) {
    std::string_view host = text;
    std::uint16_t port = usual;
    const std::size_t colon = text.rfind(':');
    if (colon != std::string_view::npos &&
        (text.find(':') == colon || text.substr(0, colon).ends_with(']'))) {
        host = text.substr(0, colon);
        const char* end = text.data() + text.size();
        const auto [stop, error] = std::from_chars(text.data() + colon + 1, end, port);
        if (error != std::errc() || stop != end || port == 0)
            return failure(Code::BadHostPort, std::string(text));
    }
    if (host.starts_with('[') && host.ends_with(']')) host = host.substr(1, host.size() - 2);
    const bool isName = std::ranges::all_of(host, [](unsigned char c) {
        return std::isalnum(c) != 0 || c == '.' || c == '-' || c == '_';
    });
    const bool isV6 = Address::parse(std::string("[").append(host).append("]:1")).has_value();
    if (host.empty() || host.size() > 253 || !(isName || isV6))
        return failure(Code::BadHostName, std::string(text));
    return HostName{std::string(host), port};
}

/// A look-up cannot be cancelled, so its thread is left to finish, and may outlive us.
struct HostResolver::Mailbox {
    std::mutex mutex;
    EventLoop* loop = nullptr;
    HostResolver* owner = nullptr;
};

HostResolver::HostResolver(EventLoop& loop, std::vector<HostName> names, Listener listener,
                           Complaint complaint)
    : mailbox_(std::make_shared<Mailbox>()),
      listener_(std::move(listener)),
      complaint_(std::move(complaint)) {
    mailbox_->loop = &loop;
    mailbox_->owner = this;
    for (HostName& name : names) hosts_.push_back({std::move(name)});
}

HostResolver::~HostResolver() {
    const std::lock_guard lock(mailbox_->mutex);
    mailbox_->owner = nullptr;
}

void HostResolver::resolve() {
    for (std::size_t index = 0; index < hosts_.size(); ++index) {
        if (std::exchange(hosts_[index].isBusy, true)) continue;
        std::thread([mailbox = mailbox_, index, name = hosts_[index].name] {
            const std::vector<Address> addresses = lookUpHost(name);
            const std::lock_guard lock(mailbox->mutex);
            if (mailbox->owner == nullptr) return;
            mailbox->loop->post([mailbox, index, addresses] {
                if (mailbox->owner != nullptr) mailbox->owner->take(index, addresses);
            });
        }).detach();
    }
}

void HostResolver::take(std::size_t index, std::vector<Address> addresses) {
    Host& host = hosts_[index];
    host.isBusy = false;
    if (!std::exchange(host.hasFailed, addresses.empty()) && host.hasFailed) complaint_(host.name);
    if (addresses.empty() || addresses == host.addresses) return;
    host.addresses = std::move(addresses);
    std::vector<Address> all;
    for (const Host& each : hosts_) std::ranges::copy(each.addresses, std::back_inserter(all));
    listener_(all);
}

bool HostResolver::isComplete() const {
    return std::ranges::none_of(hosts_, [](const Host& each) { return each.addresses.empty(); });
}

}  // namespace sotto
