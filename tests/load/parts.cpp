#include "load/parts.h"

#include <unistd.h>

#include <thread>

#include "load/machine.h"
#include "load/offer.h"
#include "load/yardsticks.h"
#include "runtime/workers/crypto_worker.h"

namespace sotto::load {
namespace {

constexpr int kBatches = 2000;

double nanosecondsOf(const std::function<void()>& work) {
    const TimePoint start = now();
    work();
    return toMs(now() - start) * 1e6;
}

void measureSocket(Parts& parts, std::size_t calls) {
    const int socket = loopbackSocket();
    const auto crowd = bareCrowd(portOf(socket), kVoiceBytes);
    crowd->grow(calls);
    std::vector<Shot> shots = prepare(*crowd, crowd->stations, kBatches * Batch::kSize);
    const auto batch = std::make_unique<Batch>();
    std::vector<double> receiving;
    std::vector<double> sending;
    for (std::size_t at = 0; at < shots.size(); at += Batch::kSize) {
        crowd->board.send(std::span(shots).subspan(at, Batch::kSize));
        const Pinned there{kSubjectCore};  // a relay finds its packets in another core's cache
        receiving.push_back(nanosecondsOf([&] { batch_io::receive(socket, *batch); }));
        sending.push_back(nanosecondsOf([&] { batch_io::send({socket, -1}, *batch); }));
        batch->count = Batch::kSize;
    }
    close(socket);
    parts.receive = median(receiving) / Batch::kSize;
    parts.send = median(sending) / Batch::kSize;
}

double measureCrypto(std::size_t bytes) {
    const BoxJob job{{}, 0, kLinkOverhead - kTagBytes};
    Bytes datagram(bytes);
    std::vector<double> times(kBatches);
    for (double& time : times) {
        time = nanosecondsOf([&] {
            for (std::size_t i = 0; i < Batch::kSize; ++i) {
                job.seal(datagram);
                if (!job.open(datagram)) std::abort();
            }
        });
    }
    return median(times) / Batch::kSize;
}

double measureState(std::size_t calls) {
    SystemRandom random;
    const PeerSecret secret = PeerSecret::generate(random);
    const int socket = loopbackSocket();
    SharedRelay relay(secret, socket);
    const auto crowd = sottoCrowd(secret.publicKey(), portOf(socket));
    {
        std::atomic<bool> stop = false;
        const std::jthread server([&](const std::stop_token& token) {
            const std::stop_callback stopper(token, [&] { stop = true; });
            const Pinned there{kSubjectCore};
            relay.serve(stop);
        });
        crowd->grow(calls);
    }
    const auto shots = prepare(*crowd, crowd->stations, kBatches * Batch::kSize);
    const Duration spent = relay.timeBookkeeping(shots, crowd->board);
    close(socket);
    return toMs(spent) * 1e6 / static_cast<double>(shots.size());
}

double measureHandOff() {
    const auto worker = [] {
        const Pinned there{kSubjectCore};
        return CryptoWorker::start([] {});
    }();
    const auto batchJob = std::make_unique<BatchJob>();
    batchJob->batch.count = Batch::kSize;
    std::vector<double> times(kBatches);
    for (double& time : times) {
        time = nanosecondsOf([&] {
            for (Batch::Item& item : batchJob->batch.used()) item.hasJob = false;
            worker->give(*batchJob);
            while (batchJob->isOut) {
            }
        });
    }
    return median(times) / Batch::kSize;
}

double measureLock() {
    constexpr int kTurns = 2'000'000;
    std::mutex mutex;
    const auto contend = [&](Core core) {
        const Pinned pinned{core};
        for (int turn = 0; turn < kTurns; ++turn) const std::lock_guard lock(mutex);
    };
    const double time = nanosecondsOf([&] {
        const std::jthread other(contend, kSubjectCore);
        contend(kLoadCore);
    });
    return time / kTurns;
}

}  // namespace

Parts Parts::measure(std::size_t calls) {
    initCrypto();
    Parts parts;
    measureSocket(parts, calls);
    const double small = measureCrypto(kVoiceBytes);
    parts.cryptoPerByte =
        (measureCrypto(kMaxDatagramBytes) - small) / (kMaxDatagramBytes - kVoiceBytes);
    parts.cryptoFixed = small - parts.cryptoPerByte * kVoiceBytes;
    parts.state = measureState(calls);
    parts.handOff = measureHandOff();
    parts.lock = measureLock();
    return parts;
}

double Parts::ceiling() const {
    return 1e9 / (receive + crypto(kVoiceBytes) + send);
}

double Parts::singleLoop() const {
    return 1e9 / (receive + state + crypto(kVoiceBytes) + send);
}

double Parts::lockSharing(double cores) const {
    const double locked = state + 2 * lock;
    // Threads that read one socket also take turns at its queue.
    return 1e9 /
           std::max({locked, receive, (receive + locked + crypto(kVoiceBytes) + send) / cores});
}

double Parts::pipeline(double cores) const {
    const double loop = receive + state + 2 * handOff;
    return 1e9 / std::max(loop, (loop + crypto(kVoiceBytes) + send) / cores);
}

}  // namespace sotto::load
