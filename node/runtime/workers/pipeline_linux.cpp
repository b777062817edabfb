#include <fcntl.h>
#include <unistd.h>

#include "runtime/io/uv_handle.h"
#include "runtime/platform/system_clock.h"
#include "runtime/workers/crypto_worker.h"
#include "runtime/workers/pipeline.h"

namespace sotto {
namespace {

/// Batches read before timers and the microphone have their turn.
constexpr int kBatchesInARow = 2;
/// From here on a batch is opened, routed and sealed in three passes, which spares the caches.
constexpr std::size_t kInPassesFrom = 8;
/// A socket that has not run dry for this long shows that the loop cannot keep up.
constexpr Duration kSaturatedAfter = 5ms;
constexpr Duration kWorkersStay = 1s;
/// The class is sealed, so size must tell: voice is smaller than this, and bulk larger.
constexpr std::size_t kBulkBytes = 800;
/// Bulk is shed while the receive buffer is fuller than this, which leaves the rest to voice.
constexpr double kShedAbove = 0.5;

/// A ring of errands that are given out, and come back, in order.
template <std::size_t Size>
class Circle {
public:
    [[nodiscard]] bool isEmpty() const { return first_ == next_; }
    [[nodiscard]] bool isFull() const { return next_ - first_ == Size; }
    /// The one to fill, unless the ring is full.
    Errand& next() { return errands_[next_ % Size]; }
    void push() { ++next_; }
    Errand& oldest() { return errands_[first_ % Size]; }
    void pop() { ++first_; }

private:
    std::array<Errand, Size> errands_;
    std::size_t first_ = 0;
    std::size_t next_ = 0;
};

class LinuxPipeline final : public Pipeline {
public:
    LinuxPipeline(EventLoop& loop, std::size_t workers, Handlers handlers)
        : loop_(loop), handlers_(std::move(handlers)), wanted_(workers), opened_(new uv_async_t{}) {
        uv_async_init(loop.raw(), opened_.get(), [](uv_async_t* handle) {
            static_cast<LinuxPipeline*>(handle->data)->deliverOpened();
        });
        opened_->data = this;
    }
    ~LinuxPipeline() override {
        flush();
        crew_.reset();
        release(0);
        release(1);
    }

    int adopt(uv_os_fd_t socket, bool isV6) override;
    bool send(const Address& to, const Packet& packet, const BoxJob* unsealed) override;
    [[nodiscard]] bool offersToSeal() const override { return delegates_ || inPasses_; }
    void flush() override;
    [[nodiscard]] PipelineCounters counters() const override;

private:
    static constexpr std::size_t kReceiving = 8;
    static constexpr std::size_t kSending = 4;
    static_assert(kReceiving + kSending <= CryptoWorker::kMaxErrands);

    struct Hand {
        Circle<kSending> sending;
        std::unique_ptr<CryptoWorker> worker;
    };
    /// Made when it is first needed. Each worker dies before the errands that it may hold.
    struct Crew {
        Circle<kReceiving> receiving;
        std::vector<std::unique_ptr<Hand>> hands;
        std::size_t turn = 0;
    };

    void release(std::size_t family);
    void setReading(bool on);
    void read(int socket);
    void judgeLoad(TimePoint now, bool ranDry);
    void hire();
    void shed(Batch& batch);
    /// Returns how many jobs there are.
    std::size_t plan(Batch& batch) const;
    void deliver(Batch& batch);
    void deliverOpened();
    void dispatch(Hand& hand);
    /// Takes back what has been sent, first waiting for the oldest if the ring is full.
    void collect(Hand& hand);

    EventLoop& loop_;
    Handlers handlers_;
    std::size_t wanted_;
    batch_io::SocketPair sockets_{-1, -1};  ///< our own copies
    std::array<UvHandle<uv_poll_t>, 2> polls_;
    UvHandle<uv_async_t> opened_;
    bool reading_ = true;
    bool holding_ = false;  ///< more received datagrams follow the one that is being handled
    bool inPasses_ = false;
    bool delegates_ = false;  ///< all sending goes through the workers
    TimePoint busySince_ = kNever;
    TimePoint helpedUntil_{};
    Batch incoming_;
    Batch outgoing_;
    std::unique_ptr<Crew> crew_;
    PipelineCounters counters_;
};

int LinuxPipeline::adopt(uv_os_fd_t socket, bool isV6) {
    assert(!crew_);
    const std::size_t family = isV6 ? 1 : 0;
    release(family);
    sockets_[family] = fcntl(socket, F_DUPFD_CLOEXEC, 0);
    if (sockets_[family] < 0) return uv_translate_sys_error(errno);
    auto poll = std::make_unique<uv_poll_t>();
    if (const int status = uv_poll_init(loop_.raw(), poll.get(), sockets_[family])) return status;
    poll->data = this;
    polls_[family].reset(poll.release());
    setReading(true);
    return 0;
}

void LinuxPipeline::release(std::size_t family) {
    polls_[family].reset();
    if (sockets_[family] >= 0) close(std::exchange(sockets_[family], -1));
}

void LinuxPipeline::setReading(bool on) {
    const auto ready = [](uv_poll_t* poll, int status, int /*events*/) {
        auto& self = *static_cast<LinuxPipeline*>(poll->data);
        if (status != 0) self.setReading(true);  // libuv has stopped; the read clears the error
        self.read(self.sockets_[poll == self.polls_[0].get() ? 0 : 1]);
    };
    reading_ = on;
    for (const auto& poll : polls_) {
        if (poll) on ? uv_poll_start(poll.get(), UV_READABLE, ready) : uv_poll_stop(poll.get());
    }
}

void LinuxPipeline::read(int socket) {
    for (int round = 0; round < kBatchesInARow; ++round) {
        const bool handsOff = crew_ && (delegates_ || !crew_->receiving.isEmpty());
        if (handsOff && crew_->receiving.isFull()) return setReading(false);
        Batch& batch = handsOff ? crew_->receiving.next().batch : incoming_;
        batch_io::receive(socket, batch);
        judgeLoad(SystemClock().now(), !batch.isFull());
        if (batch.isFull() && batch_io::backlogOf(socket).fullness > kShedAbove) shed(batch);

        if (!handsOff) {
            inPasses_ = batch.count >= kInPassesFrom && handlers_.planOpening;
            if (inPasses_ && plan(batch) > 0) batch.open();
            deliver(batch);
            inPasses_ = false;
        } else if (batch.count > 0) {
            counters_.byWorkers += plan(batch);
            const auto& hand = crew_->hands[crew_->turn++ % crew_->hands.size()];
            hand->worker->give(crew_->receiving.next());
            crew_->receiving.push();
        }
        if (!batch.isFull()) return;
    }
}

void LinuxPipeline::judgeLoad(TimePoint now, bool ranDry) {
    busySince_ = ranDry ? kNever : std::min(busySince_, now);
    if (!ranDry && now - busySince_ >= kSaturatedAfter && wanted_ > 0) {
        helpedUntil_ = now + kWorkersStay;
        if (!crew_) hire();
    }
    if (!crew_ || delegates_ == (now < helpedUntil_)) return;
    // Nothing that is sent the new way may overtake what was sent the old way.
    flush();
    for (const auto& hand : crew_->hands) {
        for (; !hand->sending.isEmpty(); collect(*hand)) hand->sending.oldest().isOut.wait(true);
    }
    delegates_ = !delegates_;
}

void LinuxPipeline::hire() {
    auto crew = std::make_unique<Crew>();
    while (crew->hands.size() < wanted_) {
        auto hand = std::make_unique<Hand>();
        hand->worker = CryptoWorker::start([signal = opened_.get()] { uv_async_send(signal); });
        if (!hand->worker) break;
        crew->hands.push_back(std::move(hand));
    }
    wanted_ = crew->hands.size();
    if (wanted_ > 0) crew_ = std::move(crew);
}

void LinuxPipeline::shed(Batch& batch) {
    for (Batch::Item& item : batch.used()) {
        if (item.packet.size() < kBulkBytes) continue;
        item.packet.dropBack(item.packet.size());
        ++counters_.shed;
    }
}

std::size_t LinuxPipeline::plan(Batch& batch) const {
    std::size_t jobs = 0;
    for (std::size_t i = 0; i < batch.count; ++i) {
        Batch::Item& item = batch.items[i];
        item.hasJob =
            item.packet.size() > 0 && handlers_.planOpening(item.packet, (*batch.jobs)[i]);
        jobs += item.hasJob ? 1 : 0;
    }
    return jobs;
}

void LinuxPipeline::deliver(Batch& batch) {
    const TimePoint now = SystemClock().now();
    holding_ = batch.count > 1;
    for (Batch::Item& item : batch.used()) {
        item.packet.times.arrived = now;
        if (item.packet.size() > 0) handlers_.receive(item.address, item.packet);
    }
    holding_ = false;
    flush();
}

void LinuxPipeline::deliverOpened() {
    auto& receiving = crew_->receiving;
    for (; !receiving.isEmpty() && !receiving.oldest().isOut; receiving.pop())
        deliver(receiving.oldest().batch);
    if (!reading_) setReading(true);
}

bool LinuxPipeline::send(const Address& to, const Packet& packet, const BoxJob* unsealed) {
    if (sockets_[to.isV6() ? 1 : 0] < 0) return false;
    Hand* hand = nullptr;
    if (delegates_)
        hand = crew_->hands[(to.ip().back() + std::size_t{to.port()}) % crew_->hands.size()].get();
    Batch& batch = hand != nullptr ? hand->sending.next().batch : outgoing_;
    if (unsealed != nullptr) {
        (*batch.jobs)[batch.count] = *unsealed;
        if (hand != nullptr) ++counters_.byWorkers;
    }
    Batch::Item& item = batch.items[batch.count++];
    item.address = to;
    item.hasJob = unsealed != nullptr;
    std::construct_at(&item.packet, packet.bytes())->messageClass = packet.messageClass;

    if (!batch.isFull() && (holding_ || packet.messageClass == MessageClass::Bulk)) return true;
    if (hand != nullptr) {
        dispatch(*hand);
    } else if (batch.count == 1) {
        batch.seal();
        return batch_io::send(sockets_, batch) == 0;
    } else {
        flush();
    }
    return true;
}

void LinuxPipeline::flush() {
    outgoing_.seal();
    counters_.refused += batch_io::send(sockets_, outgoing_);
    if (!delegates_) return;
    for (const auto& hand : crew_->hands) dispatch(*hand);
}

void LinuxPipeline::dispatch(Hand& hand) {
    Errand& errand = hand.sending.next();
    if (errand.batch.count == 0) return;
    errand.sockets = sockets_;
    hand.worker->give(errand);
    hand.sending.push();
    collect(hand);
}

// The wait is the back-pressure: the loop reads no more than the workers can send.
void LinuxPipeline::collect(Hand& hand) {
    auto& sending = hand.sending;
    if (sending.isFull()) sending.oldest().isOut.wait(true);
    for (; !sending.isEmpty() && !sending.oldest().isOut; sending.pop())
        counters_.refused += sending.oldest().refused;
}

PipelineCounters LinuxPipeline::counters() const {
    PipelineCounters counters = counters_;
    counters.workers = wanted_;
    for (const int socket : sockets_) counters.overflowed += batch_io::backlogOf(socket).dropped;
    return counters;
}

}  // namespace

std::unique_ptr<Pipeline> Pipeline::make(EventLoop& loop, std::size_t workers,
                                         const Handlers& handlers) {
    return std::make_unique<LinuxPipeline>(loop, handlers.planOpening ? workers : 0, handlers);
}

}  // namespace sotto
