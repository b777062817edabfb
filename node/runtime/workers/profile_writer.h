#pragma once

#include <condition_variable>
#include <thread>

#include "store/profile.h"

namespace sotto {

/// Does a node's work on its profile, on a thread of its own, so that no packet waits for a disk.
/// It also looks for what other programs have changed there.
class ProfileWriter {
public:
    /// Changes that wait, also for a disk that is full; more are dropped.
    static constexpr std::size_t kMaxWaiting = 4096;

    /// `warn` hears of each new trouble, on the writer's thread.
    ProfileWriter(std::shared_ptr<Profile> profile, std::function<void(const Message&)> warn);
    /// Makes the changes that wait.
    ~ProfileWriter();
    ProfileWriter(const ProfileWriter&) = delete;
    ProfileWriter& operator=(const ProfileWriter&) = delete;

    void change(ProfileChange change);
    /// Runs any other work that is too slow for the node's thread.
    void post(std::function<void()> work);

private:
    void run();

    std::shared_ptr<Profile> profile_;
    std::function<void(const Message&)> warn_;
    std::mutex mutex_;
    std::condition_variable wake_;
    std::vector<ProfileChange> waiting_;
    std::vector<std::function<void()>> posted_;
    bool quit_ = false;
    std::thread thread_;  ///< last, so that it starts with the rest in place
};

}  // namespace sotto
