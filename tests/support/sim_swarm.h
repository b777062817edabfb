#pragma once

#include <cmath>
#include <numbers>

#include "base/wire.h"
#include "net/mainline/krpc.h"
#include "support/sim_internet.h"

namespace sotto {

/// The Mainline DHT. Its nodes have no sockets or tables: what each knows follows from its number,
/// so a million cost little. Each knows up to eight others at every distance, as Kademlia has it.
class SimSwarm {
public:
    struct Shape {
        std::uint32_t size = 600;  ///< at most 2^20
        double dead = 0;           ///< in the others' tables, and never answering
        double fit = 1;            ///< of the living; the rest break BEP 42 or lack BEP 44
        /// Round trips have a median of 160 ms and a long tail, 5 % of packets are lost each way,
        /// and a tenth of each table is missing.
        bool isRough = false;
    };
    static Shape real(double dead = 0.5, double fit = 0.4) { return {1U << 20U, dead, fit, true}; }

    SimSwarm(SimInternet& world, const Shape& shape)
        : world_(world),
          shape_(shape),
          random_(world.clock.random().fork()),
          salt_(random_.next()),
          members_(membersOf(shape.size)) {
        world.network.setElsewhere([this](const SimDatagram& datagram) { receive(datagram); });
    }
    SimSwarm(const SimSwarm&) = delete;
    SimSwarm& operator=(const SimSwarm&) = delete;
    ~SimSwarm() { world_.network.setElsewhere({}); }

    void serve(SimPhone& phone) {
        phone.command([&](TimePoint now, Stack& stack) {
            stack.reach().setRendezvousEntries(now, std::array{addressOf(0)});
        });
    }
    /// Every node is alive or dead anew, by chance.
    void churn() { ++era_; }
    /// That share of the nodes leaves with all that it holds. Others take their places, alive or
    /// dead by chance, so the swarm keeps its size and a reader meets many that never had the item.
    void leave(double share) {
        departures_.push_back(share);
        for (auto& [target, holders] : items)
            std::erase_if(holders, [&](const auto& each) {
                return tenureOf(each.first) == departures_.size();
            });
    }
    /// That item can no longer be written, as if somebody had used up its sequence numbers.
    void jam(const krpc::NodeId& target) { jammed_.insert(target); }

    bool isEntryDown = false;
    /// Changes each value on its way out, and raises its sequence number.
    bool forges = false;
    std::size_t notReadOnly = 0;
    std::size_t mostInASecond = 0;  ///< from one address to one node, as they were sent
    std::set<std::string> values;
    /// For each item, the nodes that hold it, and how many different versions were stored.
    std::map<krpc::NodeId, std::map<std::uint32_t, bencode::Entries>> items;
    std::map<krpc::NodeId, std::set<std::int64_t>> versions;

private:
    enum class Kind : std::uint8_t { Fit, WrongId, NoItems, Errors };
    struct Member {
        std::uint64_t id;  ///< its first bits
        std::uint32_t number;
        std::uint8_t lastByte;
    };
    struct Members {
        std::vector<Member> byId;
        std::vector<std::uint32_t> places;  ///< in byId, by number
    };
    static constexpr std::uint32_t kWrongIdBit = 0x00100000;

    /// A number fills the bits of an address that BEP 42 looks at.
    static Address ipOf(std::uint32_t number, std::uint32_t more = 0) {
        std::array<std::uint8_t, 4> ip{};
        Writer(ip).u32(0x30000000U | (number >> 18U) << 24U | (number >> 14U & 15U) << 16U |
                       (number & 0x3FFFU) | more);
        return Address::fromIp(ip, 6881).value();
    }
    static const Members& membersOf(std::uint32_t size) {
        static std::map<std::uint32_t, Members> made;
        Members& members = made[size];
        if (!members.byId.empty()) return members;
        SeededRandom random(size);
        for (std::uint32_t number = 0; number < size; ++number) {
            const krpc::NodeId id = krpc::idFor(ipOf(number), random);
            members.byId.push_back({Reader(id.bytes).u64(), number, id.bytes.back()});
        }
        std::ranges::sort(members.byId, {}, &Member::id);
        members.places.resize(size);
        for (std::uint32_t place = 0; place < size; ++place)
            members.places[members.byId[place].number] = place;
        return members;
    }

    /// A number from 0 to 1 that is the same for the same arguments.
    [[nodiscard]] double chance(std::uint64_t one, std::uint64_t other) const {
        std::uint64_t mixed = salt_ + one * 0x9E3779B97F4A7C15 + other * 0xD1B54A32D192ED03;
        for (const std::uint64_t factor : {0xBF58476D1CE4E5B9, 0x94D049BB133111EB})
            mixed = (mixed ^ mixed >> 30U) * factor;
        return static_cast<double>((mixed ^ mixed >> 31U) >> 11U) / 0x1p53;
    }
    /// The last leave() at which the node with that number was replaced.
    [[nodiscard]] std::size_t tenureOf(std::uint32_t number) const {
        std::size_t last = departures_.size();
        while (last > 0 && chance(number, 10'000 + last) >= departures_[last - 1]) --last;
        return last;
    }

    [[nodiscard]] Kind kindOf(std::uint32_t number) const {
        if (number == 0 || chance(number, 1) < shape_.fit) return Kind::Fit;
        const double which = chance(number, 2);
        return which < 0.5 ? Kind::WrongId : which < 0.75 ? Kind::NoItems : Kind::Errors;
    }
    [[nodiscard]] Address addressOf(std::uint32_t number) const {
        return kindOf(number) == Kind::WrongId ? ipOf(number ^ 1U, kWrongIdBit) : ipOf(number);
    }
    static krpc::NodeId idOf(const Member& member) {
        krpc::NodeId id;
        Writer(id.bytes).u64(member.id);
        id.bytes.back() = member.lastByte;
        return id;
    }
    static double normal(double one, double other) {
        return std::sqrt(-2 * std::log(1 - one)) * std::cos(2 * std::numbers::pi * other);
    }
    double draw() { return static_cast<double>(random_.below(1U << 30U)) / 0x1p30; }

    /// The members whose ids begin with the same `bits` as `id`.
    [[nodiscard]] std::span<const Member> subtree(std::uint64_t id, unsigned bits) const {
        const std::uint64_t rest = bits >= 64 ? 0 : UINT64_MAX >> bits;
        return {std::ranges::lower_bound(members_.byId, id & ~rest, {}, &Member::id),
                std::ranges::upper_bound(members_.byId, id | rest, {}, &Member::id)};
    }
    [[nodiscard]] std::string nearest(const Member& self, std::uint64_t target) const {
        std::vector<const Member*> table;
        for (unsigned level = 0; level < 63 && subtree(self.id, level).size() > 1; ++level) {
            const auto bucket = subtree(self.id ^ 1ULL << (63 - level), level + 1);
            const std::uint64_t key = 1000 + 16 * level;
            const auto first = static_cast<std::size_t>(chance(self.number, key + 8) * 0x1p20);
            const std::size_t stride = std::max<std::size_t>(bucket.size() / 8, 1);
            for (std::size_t slot = 0; slot < std::min<std::size_t>(bucket.size(), 8); ++slot) {
                if (!shape_.isRough || chance(self.number, key + slot) > 0.1)
                    table.push_back(&bucket[(first + slot * stride) % bucket.size()]);
            }
        }
        std::ranges::sort(table, {}, [&](const Member* each) { return each->id ^ target; });
        std::vector<krpc::Node> nodes;
        for (const Member* each : std::span(table).first(std::min<std::size_t>(table.size(), 8)))
            nodes.push_back({idOf(*each), addressOf(each->number)});
        return std::string(asText(krpc::writeNodes(nodes)));
    }

    void receive(const SimDatagram& datagram) {
        const std::uint32_t ip = Reader(datagram.to.ip()).u32();
        const std::uint32_t number =
            ((ip >> 24U & 3U) << 18U | (ip >> 16U & 15U) << 14U | (ip & 0x3FFFU)) ^
            ((ip & kWrongIdBit) != 0 ? 1U : 0U);
        if (number >= shape_.size || addressOf(number) != datagram.to) return;
        auto& times = heard_[{datagram.from, number}];
        std::erase_if(times, [&](TimePoint each) { return each <= world_.clock.now() - 1s; });
        times.push_back(world_.clock.now());
        mostInASecond = std::max(mostInASecond, times.size());

        const bool isDead =
            number == 0 ? isEntryDown
                        : chance(number, 100 + era_ + 100'000 * tenureOf(number)) < shape_.dead;
        const auto isLost = [&] { return shape_.isRough && draw() < 0.05; };
        if (isDead || isLost()) return;
        const std::string reply = answer(members_.byId[members_.places[number]], datagram);
        if (reply.empty() || isLost()) return;
        const double usual = 120 * std::exp(0.8 * normal(chance(number, 3), chance(number, 4)));
        const double spread = draw();
        const Duration delay =
            shape_.isRough ? fromMs(usual * std::exp(0.4 * normal(spread, draw()))) : 0s;
        world_.network.send({datagram.to, datagram.from, {reply.begin(), reply.end()}}, delay);
    }

    bool store(std::uint32_t number, const bencode::View& arguments) {
        const auto key = PeerKey::from(arguments["k"].string());
        const auto item = key ? krpc::readItem(arguments, *key) : std::nullopt;
        if (!key || !item || jammed_.contains(krpc::targetOf(*key))) return false;
        bencode::Entries& held = items[krpc::targetOf(*key)][number];
        if (sequenceOf(held) >= item->sequence) return sequenceOf(held) == item->sequence;
        for (const char* name : {"k", "seq", "sig", "v"})
            held[name] = asText(arguments[name].encoded());
        values.emplace(asText(item->value));
        versions[krpc::targetOf(*key)].insert(item->sequence);
        return true;
    }

    std::string answer(const Member& self, const SimDatagram& datagram) {
        const auto message = bencode::View::parse(datagram.bytes);
        if (!message) return {};
        if (message["ro"].integer() != 1) ++notReadOnly;
        const bencode::View arguments = message["a"];
        const std::string_view query = asText(message["q"].string());
        const std::string token = bencode::string(datagram.from.ip());
        const Kind kind = kindOf(self.number);
        const auto target = krpc::NodeId::from(arguments["target"].string());
        const std::string transaction = bencode::string(message["t"].string());
        const bool succeeds = query == "put" ? asText(arguments["token"].encoded()) == token &&
                                                   store(self.number, arguments)
                                             : target && (query != "get" || kind != Kind::Errors);
        if (!succeeds)
            return bencode::dictionary({{"e", "li204e2:noe"}, {"t", transaction}, {"y", "1:e"}});
        bencode::Entries fields;
        if (target && query == "get" && kind != Kind::NoItems) {
            if (items.contains(*target) && items[*target].contains(self.number))
                fields = items[*target][self.number];
            if (sequenceOf(fields) <= arguments["seq"].integer().value_or(-1)) fields.clear();
            if (forges && !fields.empty()) fields["seq"] = bencode::integer(sequenceOf(fields) + 1);
            fields["token"] = token;
        }
        if (target) fields["nodes"] = bencode::string(nearest(self, Reader(target->bytes).u64()));
        fields["id"] = bencode::string(idOf(self).bytes);
        return bencode::dictionary({{"ip", bencode::string(datagram.from.packed())},
                                    {"r", bencode::dictionary(fields)},
                                    {"t", transaction},
                                    {"y", "1:r"}});
    }

    static std::int64_t sequenceOf(const bencode::Entries& item) {
        if (!item.contains("seq")) return -1;
        return bencode::View::parse(asBytes(item.at("seq"))).integer().value();
    }

    SimInternet& world_;
    const Shape shape_;
    SeededRandom random_;
    const std::uint64_t salt_;
    const Members& members_;
    std::uint64_t era_ = 0;
    std::vector<double> departures_;
    std::set<krpc::NodeId> jammed_;
    std::map<std::pair<Address, std::uint32_t>, std::vector<TimePoint>> heard_;
};

}  // namespace sotto
