#pragma once

#include "base/wire.h"
#include "net/nat/stun.h"
#include "support/sim_swarm.h"

namespace sotto {

class SimStunServer {
public:
    explicit SimStunServer(SimInternet& world)
        : socket_(world.network, world.newPublicAddress(),
                  [this](const Address& from, Packet& packet) { answer(from, packet); }) {}

    void serve(SimPhone& phone) {
        phone.command([&](TimePoint now, Stack& stack) {
            stack.reach().setStunServers(now, std::array{socket_.address()});
        });
    }

private:
    void answer(const Address& from, const Packet& packet) {
        const auto request = stun::parse(packet.bytes());
        if (!request) return;
        constexpr std::uint32_t kCookie = 0x2112A442;
        Packet reply;
        Writer out(reply.extend(32));
        out.u16(stun::kBindingSuccess);
        out.u16(12);
        out.u32(kCookie);
        out.bytes(request->transaction.bytes);
        out.u32(0x00200008);
        out.u16(1);
        out.u16(static_cast<std::uint16_t>(from.port() ^ kCookie >> 16U));
        out.u32(Reader(from.ip()).u32() ^ kCookie);
        socket_.send(from, reply);
    }

    SimSocket socket_;
};

}  // namespace sotto
