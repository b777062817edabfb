#include "runtime/io/status_socket.h"

#include "runtime/platform/platform.h"

namespace sotto {
namespace {

namespace fs = std::filesystem;

constexpr Duration kPatience = 3s;
constexpr std::size_t kMaxStatusBytes = std::size_t{16} * 1024 * 1024;

struct Writing {
    uv_write_t request{};
    std::string text;
};

struct Asking {
    EventLoop* loop = nullptr;
    bool refused = false;
    bool complete = false;
    std::string text{};
    std::array<char, 4096> buffer{};
};

uv_os_fd_t descriptorOf(const uv_stream_t* stream) {
    uv_os_fd_t descriptor{};
    uv_fileno(reinterpret_cast<const uv_handle_t*>(stream), &descriptor);
    return descriptor;
}

void startReading(uv_connect_t* request, int status) {
    auto* asking = static_cast<Asking*>(request->handle->data);
    if (asking == nullptr) return;
    const auto provide = [](uv_handle_t* handle, std::size_t /*suggested*/, uv_buf_t* buffer) {
        auto& room = static_cast<Asking*>(handle->data)->buffer;
        *buffer = uv_buf_init(room.data(), static_cast<unsigned>(room.size()));
    };
    const auto received = [](uv_stream_t* stream, ssize_t size, const uv_buf_t* buffer) {
        auto& state = *static_cast<Asking*>(stream->data);
        if (size > 0) state.text.append(buffer->base, static_cast<std::size_t>(size));
        state.complete = size == UV_EOF;
        if (size < 0 || state.text.size() > kMaxStatusBytes) state.loop->stop();
    };
    asking->refused = status != 0;
    if (status != 0 || !platform::isOwnLocalSocket(descriptorOf(request->handle)) ||
        uv_read_start(request->handle, provide, received) != 0) {
        asking->loop->stop();
    }
}

Asking askAt(const std::string& name) {
    Asking asking;
    uv_connect_t request{};
    const TimePoint deadline = SystemClock().now() + kPatience;
    EventLoop loop({[] {}, [&] { asking.loop->stop(); }, [&] { return deadline; }});
    asking.loop = &loop;
    const UvHandle<uv_pipe_t> pipe(new uv_pipe_t{});
    uv_pipe_init(loop.raw(), pipe.get(), 0);
    pipe->data = &asking;
    uv_pipe_connect(&request, pipe.get(), name.c_str(), startReading);
    loop.run();
    asking.loop = nullptr;
    return asking;
}

}  // namespace

StatusSocket::StatusSocket(EventLoop& loop, const fs::path& profile,
                           std::function<std::string()> status)
    : loop_(loop), status_(std::move(status)), name_(platform::localSocketName(profile)) {
    if (!name_) return;
    std::error_code ignored;
    // What a node that was killed has left behind.
    if (fs::is_socket(*name_, ignored) && askAt(*name_).refused) fs::remove(*name_, ignored);

    listener_.reset(new uv_pipe_t{});
    uv_pipe_init(loop_.raw(), listener_.get(), 0);
    listener_->data = this;
    if (uv_pipe_bind(listener_.get(), name_->c_str()) != 0) return;
    if (!platform::keepLocalSocketPrivate(descriptorOf(asStream(listener_)), *name_)) {
        listener_.reset();
        return;
    }
    uv_listen(asStream(listener_), kMaxClients, [](uv_stream_t* stream, int result) {
        if (result == 0) static_cast<StatusSocket*>(stream->data)->answer();
    });
}

void StatusSocket::answer() {
    UvHandle<uv_pipe_t>& client = clients_[answered_++ % kMaxClients];
    client.reset(new uv_pipe_t{});
    uv_pipe_init(loop_.raw(), client.get(), 0);
    client->data = &client;
    if (uv_accept(asStream(listener_), asStream(client)) != 0) return client.reset();

    auto writing = std::make_unique<Writing>(Writing{{}, status_()});
    writing->request.data = writing.get();
    const uv_buf_t buffer =
        uv_buf_init(writing->text.data(), static_cast<unsigned>(writing->text.size()));
    const auto written = [](uv_write_t* request, int /*status*/) {
        const std::unique_ptr<Writing> done(static_cast<Writing*>(request->data));
        if (auto* owner = static_cast<UvHandle<uv_pipe_t>*>(request->handle->data)) owner->reset();
    };
    if (uv_write(&writing->request, asStream(client), &buffer, 1, written) != 0)
        return client.reset();
    static_cast<void>(writing.release());  // to the callback
}

std::optional<std::string> StatusSocket::ask(const fs::path& profile) {
    const auto name = platform::localSocketName(profile);
    if (!name) return std::nullopt;
    Asking asked = askAt(*name);
    return asked.complete && !asked.text.empty() ? std::optional(std::move(asked.text))
                                                 : std::nullopt;
}

}  // namespace sotto
