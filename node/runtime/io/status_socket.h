#pragma once

#include <filesystem>
#include <optional>

#include "runtime/io/event_loop.h"
#include "runtime/io/uv_handle.h"

namespace sotto {

/// Lets the owner of a profile ask the node that runs with it how it is doing. A local socket in
/// the profile's folder writes one text to whoever connects, and reads nothing.
class StatusSocket {
public:
    /// Does nothing if another node has the socket, or it cannot be made.
    StatusSocket(EventLoop& loop, const std::filesystem::path& profile,
                 std::function<std::string()> status);

    /// Nothing if no node answers within a few seconds. Blocks.
    static std::optional<std::string> ask(const std::filesystem::path& profile);

    StatusSocket(const StatusSocket&) = delete;
    StatusSocket& operator=(const StatusSocket&) = delete;

private:
    static constexpr std::size_t kMaxClients = 8;

    void answer();

    EventLoop& loop_;
    std::function<std::string()> status_;
    std::shared_ptr<const std::string>
        name_;  ///< outlives the listener, which removes it on closing
    UvHandle<uv_pipe_t> listener_;
    /// Each stays until its text is written, or a later one needs its place.
    std::array<UvHandle<uv_pipe_t>, kMaxClients> clients_;
    std::size_t answered_ = 0;
};

}  // namespace sotto
