#include <gtest/gtest.h>
#include <unistd.h>

#include <list>

#include "net/transport/system_address.h"
#include "runtime/io/sockets.h"

namespace sotto {
namespace {

struct Client {
    Client(const char* from, const Address& to) {
        const sockaddr_storage source = toSystem(Address::parse(from).value());
        const sockaddr_storage target = toSystem(to);
        EXPECT_EQ(bind(socket, reinterpret_cast<const sockaddr*>(&source), sizeof(sockaddr_in)), 0);
        EXPECT_EQ(connect(socket, reinterpret_cast<const sockaddr*>(&target), sizeof(sockaddr_in)),
                  0);
    }
    ~Client() { close(socket); }
    Client(const Client&) = delete;
    Client& operator=(const Client&) = delete;

    void say(const Bytes& bytes) const { send(socket, bytes.data(), bytes.size(), MSG_NOSIGNAL); }
    /// -1 while the connection is open with nothing to read, and 0 once it has closed.
    [[nodiscard]] long hear() const {
        std::array<char, 16> bytes{};
        const long size = recv(socket, bytes.data(), bytes.size(), MSG_DONTWAIT);
        return size < 0 && errno != EAGAIN ? 0 : size;
    }

    int socket = ::socket(AF_INET, SOCK_STREAM, 0);
};

/// Answers every frame, as a node does for those who have its key.
struct TcpLimits : testing::Test {
    long awaitWord(
        const Client& client, const std::function<void()>& meanwhile = [] {}) {
        const TimePoint limit = SystemClock().now() + 20s;
        long heard = -1;
        for (; heard < 0 && SystemClock().now() < limit; heard = client.hear()) {
            uv_run(loop.raw(), UV_RUN_NOWAIT);
            meanwhile();
        }
        return heard;
    }

    EventLoop loop{{[] {}, [] {}, [] { return kNever; }}};
    Sockets sockets{loop, Carrier::Tcp, 0, {[this](const Address& from, Packet& packet) {
                        sockets.send(from, packet);
                    }}};
    Address address = sockets.bind(Address::parse("127.0.0.1:0").value(), false).value();
    const Bytes frame{0, 1, 7};
};

TEST_F(TcpLimits, OneAddressCannotHoldEveryConnection) {
    const Client early("127.0.0.3:0", address);
    early.say(frame);
    ASSERT_GT(awaitWord(early), 0);
    std::list<Client> hoard;
    while (hoard.size() < TcpSockets::kMaxConnections + 10) {
        hoard.emplace_back("127.0.0.2:0", address).say(frame);
        awaitWord(hoard.back());
    }
    const Client late("127.0.0.4:0", address);
    for (const Client* honest : {&late, &early}) {
        honest->say(frame);
        EXPECT_GT(awaitWord(*honest), 0);
    }
}

TEST_F(TcpLimits, APeerThatDripsAFrameIsCutOff) {
    const Client slow("127.0.0.2:0", address);
    slow.say({4, 0});
    const auto drip = [&] {
        usleep(100'000);
        slow.say({0});
    };
    EXPECT_EQ(awaitWord(slow, drip), 0);
}

}  // namespace
}  // namespace sotto
