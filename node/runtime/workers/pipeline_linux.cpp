#include <fcntl.h>
#include <unistd.h>

#include <map>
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
/// Past so many who speak to a secondary address, all are forgotten until their next packet.
constexpr std::size_t kMaxSpeakers = 65536;

/// A ring of jobs that are given out, and come back, in order.
template <std::size_t Size>
class AllowList {
public:
    [[nodiscard]] bool isEmpty() const { return first_ == next_; }
    [[nodiscard]] bool isFull() const { return next_ - first_ == Size; }
    /// The one to fill, unless the ring is full.
    BatchJob& next() { return jobs_[next_ % Size]; }
    void push() { ++next_; }
    BatchJob& oldest() { return jobs_[first_ % Size]; }
    void pop() { ++first_; }

private:
    std::array<BatchJob, Size> jobs_;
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
        pool_.reset();
        release(0);
        release(1);
    }

    int adopt(uv_os_fd_t socket, bool isV6) override;
    void answerFrom(std::span<const Address> secondary) override;
    bool send(const Address& to, const Packet& packet, const BoxJob* unsealed) override;
    [[nodiscard]] bool offersToSeal() const override { return delegates_ || inPasses_; }
    void flush() override;
    [[nodiscard]] PipelineCounters counters() const override;

private:
    static constexpr std::size_t kReceiving = 8;
    static constexpr std::size_t kSending = 4;
    static_assert(kReceiving + kSending <= CryptoWorker::kMaxJobs);

    struct WorkerSlot {
        AllowList<kSending> sending;
        std::unique_ptr<CryptoWorker> worker;
    };
    /// Made when it is first needed. Each worker dies before the jobs that it may hold.
    struct WorkerPool {
        AllowList<kReceiving> receiving;
        std::vector<std::unique_ptr<WorkerSlot>> slots;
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
    void noteSpeaker(const Batch::Item& item);
    void deliver(Batch& batch);
    void deliverOpened();
    void dispatch(WorkerSlot& slot);
    /// Takes back what has been sent, first waiting for the oldest if the ring is full.
    void collect(WorkerSlot& slot);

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
    std::unique_ptr<WorkerPool> pool_;
    PipelineCounters counters_;
    std::vector<Address> secondary_;
    std::map<Address, Address> spokenTo_;  ///< by the peer's address
};

int LinuxPipeline::adopt(uv_os_fd_t socket, bool isV6) {
    assert(!pool_);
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

void LinuxPipeline::answerFrom(std::span<const Address> secondary) {
    secondary_.assign(secondary.begin(), secondary.end());
    spokenTo_.clear();
    batch_io::tellDestinations(sockets_, !secondary_.empty());
}

void LinuxPipeline::noteSpeaker(const Batch::Item& item) {
    const auto isIt = [&](const Address& each) { return item.own && each.hasSameIp(*item.own); };
    if (spokenTo_.size() == kMaxSpeakers) spokenTo_.clear();
    if (const auto own = std::ranges::find_if(secondary_, isIt); own != secondary_.end()) {
        spokenTo_.insert_or_assign(item.address, *own);
    } else {
        spokenTo_.erase(item.address);
    }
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
        const bool handsOff = pool_ && (delegates_ || !pool_->receiving.isEmpty());
        if (handsOff && pool_->receiving.isFull()) return setReading(false);
        Batch& batch = handsOff ? pool_->receiving.next().batch : incoming_;
        batch_io::receive(socket, batch, !secondary_.empty());
        judgeLoad(SystemClock().now(), !batch.isFull());
        if (batch.isFull() && batch_io::backlogOf(socket).fullness > kShedAbove) shed(batch);

        if (!handsOff) {
            inPasses_ = batch.count >= kInPassesFrom && handlers_.planOpening;
            if (inPasses_ && plan(batch) > 0) batch.open();
            deliver(batch);
            inPasses_ = false;
        } else if (batch.count > 0) {
            counters_.byWorkers += plan(batch);
            const auto& slot = pool_->slots[pool_->turn++ % pool_->slots.size()];
            slot->worker->give(pool_->receiving.next());
            pool_->receiving.push();
        }
        if (!batch.isFull()) return;
    }
}

void LinuxPipeline::judgeLoad(TimePoint now, bool ranDry) {
    busySince_ = ranDry ? kNever : std::min(busySince_, now);
    if (!ranDry && now - busySince_ >= kSaturatedAfter && wanted_ > 0) {
        helpedUntil_ = now + kWorkersStay;
        if (!pool_) hire();
    }
    if (!pool_ || delegates_ == (now < helpedUntil_)) return;
    // Nothing that is sent the new way may overtake what was sent the old way.
    flush();
    for (const auto& slot : pool_->slots) {
        for (; !slot->sending.isEmpty(); collect(*slot)) slot->sending.oldest().isOut.wait(true);
    }
    delegates_ = !delegates_;
}

void LinuxPipeline::hire() {
    auto pool = std::make_unique<WorkerPool>();
    while (pool->slots.size() < wanted_) {
        auto slot = std::make_unique<WorkerSlot>();
        slot->worker = CryptoWorker::start([signal = opened_.get()] { uv_async_send(signal); });
        if (!slot->worker) break;
        pool->slots.push_back(std::move(slot));
    }
    wanted_ = pool->slots.size();
    if (wanted_ > 0) pool_ = std::move(pool);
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
        if (!secondary_.empty()) noteSpeaker(item);
        if (item.packet.size() > 0) handlers_.receive(item.address, item.packet);
    }
    holding_ = false;
    flush();
}

void LinuxPipeline::deliverOpened() {
    auto& receiving = pool_->receiving;
    for (; !receiving.isEmpty() && !receiving.oldest().isOut; receiving.pop())
        deliver(receiving.oldest().batch);
    if (!reading_) setReading(true);
}

bool LinuxPipeline::send(const Address& to, const Packet& packet, const BoxJob* unsealed) {
    if (sockets_[to.isV6() ? 1 : 0] < 0) return false;
    WorkerSlot* slot = nullptr;
    if (delegates_)
        slot = pool_->slots[(to.ip().back() + std::size_t{to.port()}) % pool_->slots.size()].get();
    Batch& batch = slot != nullptr ? slot->sending.next().batch : outgoing_;
    if (unsealed != nullptr) {
        (*batch.jobs)[batch.count] = *unsealed;
        if (slot != nullptr) ++counters_.byWorkers;
    }
    Batch::Item& item = batch.items[batch.count++];
    item.address = to;
    const auto own = spokenTo_.empty() ? spokenTo_.end() : spokenTo_.find(to.withQuicPort(0));
    item.own = own == spokenTo_.end() ? std::nullopt : std::optional(own->second);
    item.hasJob = unsealed != nullptr;
    std::construct_at(&item.packet, packet.bytes())->messageClass = packet.messageClass;

    if (!batch.isFull() && (holding_ || packet.messageClass == MessageClass::Bulk)) return true;
    if (slot != nullptr) {
        dispatch(*slot);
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
    for (const auto& slot : pool_->slots) dispatch(*slot);
}

void LinuxPipeline::dispatch(WorkerSlot& slot) {
    BatchJob& batchJob = slot.sending.next();
    if (batchJob.batch.count == 0) return;
    batchJob.sockets = sockets_;
    slot.worker->give(batchJob);
    slot.sending.push();
    collect(slot);
}

// The wait is the back-pressure: the loop reads no more than the workers can send.
void LinuxPipeline::collect(WorkerSlot& slot) {
    auto& sending = slot.sending;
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
