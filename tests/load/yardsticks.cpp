#include "load/yardsticks.h"

#include <poll.h>

namespace sotto::load {
namespace {

const BoxJob kFixedJob{{}, 0, kLinkOverhead - kTagBytes};

void await(int socket) {
    pollfd readable{socket, POLLIN, 0};
    poll(&readable, 1, 10);
}

class BareCrowd : public Crowd {
public:
    BareCrowd(std::uint16_t port, std::size_t bytes) : port_(port), bytes_(bytes) {}

    void grow(std::size_t calls) override { stations = 2 * calls; }
    Shot prepare(std::uint32_t station, std::uint32_t number) override {
        Shot shot{bytes_ > kVoiceBytes ? 0 : station, port_, Bytes(bytes_)};
        Writer(shot.bytes).u32(number);
        kFixedJob.seal(shot.bytes);
        return shot;
    }
    std::optional<std::uint32_t> take(const Shot& shot) override {
        return Reader(shot.bytes).u32();
    }

private:
    std::uint16_t port_;
    std::size_t bytes_;
};

}  // namespace

std::unique_ptr<Crowd> bareCrowd(std::uint16_t port, std::size_t datagramBytes) {
    return std::make_unique<BareCrowd>(port, datagramBytes);
}

void forwardBarely(int socket) {
    const auto batch = std::make_unique<Batch>();
    for (;;) {
        batch_io::receive(socket, *batch);
        const std::size_t count = batch->count;
        if (count == 0) await(socket);
        for (auto& [address, hasJob, packet, own] : batch->used()) {
            if (!kFixedJob.open(packet.bytes())) std::abort();
            kFixedJob.seal(packet.bytes());
            address = Switchboard::partnerOf(address);
            if (packet.size() > kVoiceBytes) packet.messageClass = MessageClass::Bulk;
        }
        batch_io::send({socket, -1}, *batch);
        batch->count = count;  // so that receive() clears them
    }
}

SharedRelay::SharedRelay(const PeerSecret& self, int socket)
    : socket_(socket), overlay_(self, {.relays = true}, {random_, clock_, clock_, *this}) {}

void SharedRelay::serve(const std::atomic<bool>& stop) {
    const auto in = std::make_unique<Batch>();
    const auto out = std::make_unique<Batch>();
    while (!stop) {
        batch_io::receive(socket_, *in);
        if (in->count == 0) await(socket_);
        for (std::size_t i = 0; i < in->count; ++i) {
            const std::lock_guard lock(mutex_);
            in->items[i].hasJob = overlay_.links().planOpening(in->items[i].packet, (*in->jobs)[i]);
        }
        in->open();
        const TimePoint at = clock_.now();
        for (Batch::Item& item : in->used()) {
            const std::lock_guard lock(mutex_);
            outgoing_ = out.get();
            overlay_.receive(at, item.address, item.packet);
        }
        if (const std::lock_guard lock(mutex_); at >= overlay_.nextDeadline()) {
            outgoing_ = out.get();
            overlay_.advance(at);
        }
        out->seal();
        batch_io::send({socket_, -1}, *out);
    }
}

Duration SharedRelay::timeBookkeeping(std::span<const Shot> shots, const Switchboard& board) {
    const auto in = std::make_unique<Batch>();
    const auto out = std::make_unique<Batch>();
    outgoing_ = out.get();
    Duration spent{};
    for (; shots.size() >= Batch::kSize; shots = shots.subspan(Batch::kSize)) {
        for (in->count = 0; !in->isFull(); ++in->count) {
            const Shot& shot = shots[in->count];
            in->items[in->count] = {board.addressOf(shot.station), false, Packet(shot.bytes)};
        }
        TimePoint start = clock_.now();
        for (std::size_t i = 0; i < in->count; ++i)
            in->items[i].hasJob = overlay_.links().planOpening(in->items[i].packet, (*in->jobs)[i]);
        spent += clock_.now() - start;
        in->open();
        start = clock_.now();
        for (Batch::Item& item : in->used()) overlay_.receive(start, item.address, item.packet);
        spent += clock_.now() - start;
        out->count = 0;
    }
    return spent;
}

bool SharedRelay::send(const Address& to, const Packet& packet) {
    if (outgoing_->isFull()) {
        outgoing_->seal();
        batch_io::send({socket_, -1}, *outgoing_);
    }
    Batch::Item& item = outgoing_->items[outgoing_->count++];
    item.address = to;
    std::construct_at(&item.packet, packet.bytes());
    return true;
}

bool SharedRelay::sendUnsealed(const Address& to, const Packet& packet, const BoxJob& job) {
    send(to, packet);
    outgoing_->items[outgoing_->count - 1].hasJob = true;
    (*outgoing_->jobs)[outgoing_->count - 1] = job;
    return true;
}

}  // namespace sotto::load
