#pragma once

#include "base/wire.h"
#include "net/mainline/krpc.h"
#include "net/nat/stun.h"
#include "support/sim_internet.h"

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

/// Mainline DHT nodes, each of which knows a few others at every distance, as Kademlia has it.
class SimSwarm {
public:
    struct Member {
        krpc::Node node;
        std::unique_ptr<SimSocket> socket{};
        std::vector<krpc::Node> table{};
        std::map<krpc::NodeId, bencode::Entries> items{};
        bool isDead = false;
    };

    /// `deadShare` of them are in the others' tables, and never answer.
    SimSwarm(SimInternet& world, std::size_t size, double deadShare = 0) : members(size) {
        SeededRandom random = world.clock.random().fork();
        for (Member& member : members) {
            // BEP 42 takes only some bits of an address, which must therefore differ.
            const std::array<std::uint8_t, 4> ip{static_cast<std::uint8_t>(48 + random.below(4)),
                                                 static_cast<std::uint8_t>(random.next()),
                                                 static_cast<std::uint8_t>(++world.made >> 8U),
                                                 static_cast<std::uint8_t>(world.made)};
            const Address address = Address::fromIp(ip, 6881).value();
            member.node = {krpc::idFor(address, random), address};
            member.isDead = &member != &members.front() &&
                            static_cast<double>(random.below(1000)) < 1000 * deadShare;
            member.socket = std::make_unique<SimSocket>(
                world.network, address, [this, &member](const Address& from, Packet& packet) {
                    answer(member, from, packet);
                });
        }
        for (Member& member : members) {
            std::map<int, int> buckets;
            for (const Member& other : members) {
                const int shared = std::countl_zero(Reader(member.node.id.bytes).u64() ^
                                                    Reader(other.node.id.bytes).u64());
                if (&other != &member && buckets[shared]++ < 8) member.table.push_back(other.node);
            }
        }
    }

    void serve(SimPhone& phone) {
        phone.command([&](TimePoint now, Stack& stack) {
            stack.reach().setRendezvousEntries(now, std::array{members.front().node.address});
        });
    }

    std::vector<Member> members;
    std::size_t notReadOnly = 0;
    std::set<std::string> values;
    /// Changes each value on its way out, and raises its sequence number.
    bool forges = false;

private:
    void answer(Member& member, const Address& from, const Packet& packet) {
        const auto message = bencode::View::parse(packet.bytes());
        if (member.isDead || !message) return;
        if (message["ro"].integer() != 1) ++notReadOnly;
        const bencode::View arguments = message["a"];
        const std::string_view query = asText(message["q"].string());
        const std::string token = bencode::string(from.ip());
        bencode::Entries fields;
        if (query == "put") {
            const auto key = PeerKey::from(arguments["k"].string());
            if (!key) return;
            const auto item = krpc::readItem(arguments, *key);
            if (!item || asText(arguments["token"].encoded()) != token) return;
            bencode::Entries& held = member.items[krpc::targetOf(*key)];
            if (sequenceOf(held) >= item->sequence) return;
            for (const char* name : {"k", "seq", "sig", "v"})
                held[name] = asText(arguments[name].encoded());
            values.emplace(asText(item->value));
        } else {
            const auto target = krpc::NodeId::from(arguments["target"].string());
            if (!target) return;
            const auto held = member.items.find(*target);
            if (query == "get" && held != member.items.end() &&
                sequenceOf(held->second) > arguments["seq"].integer().value_or(-1)) {
                fields = held->second;
                if (forges) fields["seq"] = bencode::integer(sequenceOf(fields) + 1);
            }
            if (query == "get") fields["token"] = token;
            fields["nodes"] = bencode::string(nearest(member, *target));
        }
        fields["id"] = bencode::string(member.node.id.bytes);
        const std::string reply =
            bencode::dictionary({{"ip", bencode::string(from.packed())},
                                 {"r", bencode::dictionary(fields)},
                                 {"t", bencode::string(message["t"].string())},
                                 {"y", bencode::string("r")}});
        member.socket->send(from, Packet(asBytes(reply)));
    }

    static std::int64_t sequenceOf(const bencode::Entries& item) {
        if (!item.contains("seq")) return -1;
        return bencode::View::parse(asBytes(item.at("seq"))).integer().value();
    }

    static std::string nearest(Member& member, const krpc::NodeId& target) {
        std::ranges::sort(member.table, [&](const krpc::Node& one, const krpc::Node& other) {
            return krpc::isCloser(target, one.id, other.id);
        });
        std::string compact;
        for (std::size_t i = 0; i < std::min<std::size_t>(member.table.size(), 8); ++i)
            compact.append(asText(member.table[i].id.bytes))
                .append(member.table[i].address.packed());
        return compact;
    }
};

}  // namespace sotto
