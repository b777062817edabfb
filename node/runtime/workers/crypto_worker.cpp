#include "runtime/workers/crypto_worker.h"

namespace sotto {

CryptoWorker::CryptoWorker(std::function<void()> opened) : opened_(std::move(opened)) {
    uv_sem_init(&given_, 0);
}

std::unique_ptr<CryptoWorker> CryptoWorker::start(std::function<void()> opened) {
    std::unique_ptr<CryptoWorker> worker(new CryptoWorker(std::move(opened)));
    const auto body = [](void* self) { static_cast<CryptoWorker*>(self)->run(); };
    uv_thread_t thread{};
    if (uv_thread_create(&thread, body, worker.get()) != 0) return nullptr;
    worker->thread_ = thread;
    return worker;
}

CryptoWorker::~CryptoWorker() {
    uv_sem_post(&given_);
    if (thread_) uv_thread_join(&*thread_);
    uv_sem_destroy(&given_);
}

void CryptoWorker::give(BatchJob& batchJob) {
    batchJob.isOut = true;
    [[maybe_unused]] const bool fits = jobs_.push(&batchJob);
    assert(fits);
    uv_sem_post(&given_);
}

void CryptoWorker::run() {
    BatchJob* batchJob = nullptr;
    for (uv_sem_wait(&given_); jobs_.pop(batchJob); uv_sem_wait(&given_)) {
        const auto sockets = batchJob->sockets;
        if (sockets) {
            batchJob->batch.seal();
            batchJob->refused = batch_io::send(*sockets, batchJob->batch);
        } else {
            batchJob->batch.open();
        }
        batchJob->isOut = false;
        sockets ? batchJob->isOut.notify_one() : opened_();
    }
}

}  // namespace sotto
