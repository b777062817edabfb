#pragma once

#include <uv.h>

#include <functional>

#include "base/ring.h"
#include "runtime/workers/batch.h"

namespace sotto {

/// A batch, and what a worker is to do with it.
struct BatchJob {
    Batch batch;
    /// Seal and send on these; without them, open.
    std::optional<batch_io::SocketPair> sockets;
    std::size_t refused = 0;
    /// While this is set, all the above is the worker's.
    std::atomic<bool> isOut = false;
};

/// A thread that does jobs in the order given, and shares nothing else with their giver.
class CryptoWorker {
public:
    /// The most jobs that may be outstanding at once.
    static constexpr std::size_t kMaxJobs = 32;

    /// `opened` is called on the worker's thread. Null if the system has no thread to give.
    static std::unique_ptr<CryptoWorker> start(std::function<void()> opened);
    /// Finishes the jobs that are out.
    ~CryptoWorker();
    CryptoWorker(const CryptoWorker&) = delete;
    CryptoWorker& operator=(const CryptoWorker&) = delete;

    /// Only one thread may call this.
    void give(BatchJob& batchJob);

private:
    explicit CryptoWorker(std::function<void()> opened);
    void run();

    std::function<void()> opened_;
    Ring<BatchJob*, kMaxJobs> jobs_;
    uv_sem_t given_{};  ///< a post with no job behind it ends the thread
    std::optional<uv_thread_t> thread_;
};

}  // namespace sotto
