#include "runtime/workers/profile_writer.h"

#include <utility>

namespace sotto {
namespace {

constexpr Duration kLookInterval = 250ms;
/// After a write has failed, as on a full disk.
constexpr Duration kRetryPause = 2s;

}  // namespace

ProfileWriter::ProfileWriter(std::shared_ptr<Profile> profile,
                             std::function<void(const Message&)> warn)
    : profile_(std::move(profile)), warn_(std::move(warn)), thread_([this] { run(); }) {}

ProfileWriter::~ProfileWriter() {
    {
        const std::lock_guard lock(mutex_);
        quit_ = true;
    }
    wake_.notify_one();
    thread_.join();
}

void ProfileWriter::change(ProfileChange change) {
    const std::lock_guard lock(mutex_);
    if (waiting_.size() < kMaxWaiting) waiting_.push_back(std::move(change));
    wake_.notify_one();
}

void ProfileWriter::post(std::function<void()> work) {
    const std::lock_guard lock(mutex_);
    posted_.push_back(std::move(work));
    wake_.notify_one();
}

void ProfileWriter::run() {
    Code trouble = Code::None;
    std::vector<ProfileChange> changes;  // until they are on the disk
    for (bool quits = false; !quits;) {
        std::unique_lock lock(mutex_);
        const bool retries = !changes.empty();
        wake_.wait_for(lock, retries ? kRetryPause : kLookInterval, [&] {
            return quit_ || !posted_.empty() || (!retries && !waiting_.empty());
        });
        quits = quit_;
        for (ProfileChange& each : std::exchange(waiting_, {})) {
            if (changes.size() < kMaxWaiting) changes.push_back(std::move(each));
        }
        const auto posted = std::exchange(posted_, {});
        lock.unlock();
        for (const auto& work : posted) work();

        const auto all = [&](ProfileSnapshot& snapshot) {
            Result<> done;
            for (const ProfileChange& each : changes)
                done = done.and_then([&] { return each(snapshot); });
            return done;
        };
        const Result<> done = changes.empty() ? profile_->refresh() : profile_->change(all);
        if (done && !changes.empty()) trouble = {};
        if (done) changes.clear();
        if (!done && std::exchange(trouble, done.error().code) != done.error().code) {
            warn_(done.error());
        }
    }
}

}  // namespace sotto
