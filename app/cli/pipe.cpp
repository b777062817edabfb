#include <thread>

#include "cli/console.h"
#include "common/process.h"

namespace sotto::cli {
namespace {

constexpr std::size_t kChunkBytes = std::size_t{64} * 1024;
constexpr auto kMeterInterval = 250ms;

/// Bytes so far and their rate, on one line of a terminal.
class Meter {
public:
    explicit Meter(const char* verb) : verb_(verb) {}
    Meter(const Meter&) = delete;
    Meter& operator=(const Meter&) = delete;
    ~Meter() {
        if (shownAt_ == Inbox::Clock::time_point()) return;
        show();
        printProgress("");
    }

    void update(std::uint64_t bytes) {
        bytes_ = bytes;
        if (onTerminal_ && Inbox::Clock::now() - shownAt_ >= kMeterInterval) show();
    }
    void restart() { began_ = Inbox::Clock::now(); }

private:
    void show() {
        shownAt_ = Inbox::Clock::now();
        const double megabytes = static_cast<double>(bytes_) / 1e6;
        const double seconds = std::max(toSeconds(shownAt_ - began_), 1e-3);
        overwriteProgress(verb_ + (' ' + withDecimals(megabytes, 1)) + " MB, " +
                          withDecimals(megabytes / seconds, 1) + " MB/s");
    }

    const char* verb_;
    bool onTerminal_ = stderrIsTerminal();
    std::uint64_t bytes_ = 0;
    Inbox::Clock::time_point began_ = Inbox::Clock::now();
    Inbox::Clock::time_point shownAt_;
};

/// Reads standard input into the pipe, on a thread of its own, as the pipe makes room.
class Feeder {
public:
    Feeder(Node& node, Inbox& inbox) : thread_([this, &node, &inbox] { run(node, inbox); }) {}
    Feeder(const Feeder&) = delete;
    Feeder& operator=(const Feeder&) = delete;
    ~Feeder() {
        change([this] { stopped_ = true; });
        thread_.join();
    }

    void arrived(std::uint64_t bytes) {
        change([&] { arrived_ = bytes; });
    }
    [[nodiscard]] bool failed() const { return failed_; }

private:
    void change(const std::function<void()>& action) {
        const std::lock_guard lock(mutex_);
        action();
        changed_.notify_one();
    }

    void run(Node& node, Inbox& inbox) {
        for (std::uint64_t written = 0;;) {
            {
                std::unique_lock lock(mutex_);
                changed_.wait(lock, [&] {
                    return stopped_ || written + kChunkBytes <= arrived_ + kPipeWindow;
                });
            }
            Bytes chunk(kChunkBytes);
            const auto size = readStandardInput(chunk, [this] { return stopped_.load(); });
            if (stopped_) return;
            if (!size) {
                failed_ = true;
                return inbox.requestStop();
            }
            if (*size == 0) return node.finishPipe();
            chunk.resize(*size);
            written += *size;
            node.writePipe(std::move(chunk));
        }
    }

    std::mutex mutex_;
    std::condition_variable changed_;
    std::uint64_t arrived_ = 0;
    std::atomic<bool> stopped_ = false;
    std::atomic<bool> failed_ = false;
    std::thread thread_;  ///< last, so that it starts with the rest in place
};

Result<> sendInput(const Request& request, Node& node, Inbox& inbox) {
    if (auto begun = node.connectPipe(request.target, request.port); !begun) return begun;
    std::optional<Feeder> feeder;
    Meter meter("Sent");
    while (const auto event = inbox.wait()) {
        if (std::holds_alternative<PipeOpened>(*event)) {
            meter.restart();
            feeder.emplace(node, inbox);
        } else if (const auto* progress = std::get_if<PipeProgress>(&*event); progress && feeder) {
            feeder->arrived(progress->bytes);
            meter.update(progress->bytes);
        } else if (const auto* end = std::get_if<PipeEnded>(&*event)) {
            return end->error ? failure(*end->error) : Result<>();
        }
    }
    if (feeder && feeder->failed()) return failure("The standard input could not be read.");
    return failure("The pipe was stopped before the other end had everything.");
}

Result<> receive(const Request& request, Node& node, Inbox& inbox) {
    node.openPipe(request.port);
    printProgress("ready");
    Meter meter("Received");
    std::uint64_t received = 0;
    bool opened = false;
    while (const auto event = inbox.wait()) {
        if (std::holds_alternative<PipeOpened>(*event)) {
            opened = true;
            meter.restart();
        } else if (const auto* data = std::get_if<PipeData>(&*event)) {
            if (!writeStandardOutput(data->bytes, [&] { return inbox.stopRequested(); })) {
                if (inbox.stopRequested()) break;
                return failure("The output could not be written.");
            }
            node.consumePipe(data->bytes.size());
            meter.update(received += data->bytes.size());
        } else if (const auto* end = std::get_if<PipeEnded>(&*event)) {
            return end->error ? failure(*end->error) : Result<>();
        }
    }
    return failure(opened ? "The pipe was stopped before its end, so the output is incomplete."
                          : "The pipe was stopped before anything was sent.");
}

}  // namespace

Exit pipe(const Request& request, Inbox& inbox) {
    const auto node = Node::start(withoutPhone(request.node), inbox.handler());
    if (!node) return fail(node.error());
    const auto done = (request.opensPipe ? receive : sendInput)(request, **node, inbox);
    return done ? Exit::Done : fail(done.error());
}

}  // namespace sotto::cli
