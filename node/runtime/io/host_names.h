#pragma once

#include <functional>
#include <memory>

#include "net/transport/address.h"
#include "runtime/io/event_loop.h"

namespace sotto {

/// A server as a user names it.
struct HostName {
    /// "HOST", "HOST:PORT", "[IPv6]:PORT" or a bare IPv6 address. Without a port it has `usual`.
    static Result<HostName> parse(std::string_view text, std::uint16_t usual);

    std::string host;
    std::uint16_t port = 0;

    bool operator==(const HostName&) const = default;
};

/// Looks a list of names up without holding up the loop, or the program's end.
class HostResolver {
public:
    /// Called on the loop after each name, with what is known so far.
    using Listener = std::function<void(const std::vector<Address>& addresses)>;
    using Complaint = std::function<void(const HostName&)>;

    HostResolver(EventLoop& loop, std::vector<HostName> names, Listener listener,
                 Complaint complaint);
    ~HostResolver();
    HostResolver(const HostResolver&) = delete;
    HostResolver& operator=(const HostResolver&) = delete;

    /// Those that are not being looked up already. A name that fails keeps its last addresses.
    void resolve();
    [[nodiscard]] bool isComplete() const;

private:
    struct Mailbox;
    struct Host {
        HostName name;
        std::vector<Address> addresses{};
        bool isBusy = false;
        bool hasFailed = false;
    };

    void take(std::size_t index, std::vector<Address> addresses);

    std::shared_ptr<Mailbox> mailbox_;
    std::vector<Host> hosts_;
    Listener listener_;
    Complaint complaint_;
};

}  // namespace sotto
