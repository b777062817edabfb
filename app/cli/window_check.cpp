#include "cli/window_check.h"

#include <uv.h>

#include <array>
#include <csignal>
#include <filesystem>

#include "common/utf8_path.h"

namespace sotto::cli {
namespace {

constexpr std::uint64_t kPatienceMs = 30'000;
/// Whatever the program has started may keep its streams open long after it has ended.
constexpr std::uint64_t kLastWordsMs = 300;

struct ProgramRun {
    std::int64_t status = -1;
    std::string output;  ///< both streams, cut short
    std::array<char, 4096> buffer{};
};

void stopAfter(uv_timer_t* timer, std::uint64_t ms) {
    uv_timer_start(
        timer, [](uv_timer_t* rung) { uv_stop(rung->loop); }, ms, 0);
}

void collectOutput(uv_stream_t* stream) {
    const auto provide = [](uv_handle_t* handle, std::size_t /*suggested*/, uv_buf_t* buffer) {
        auto& room = static_cast<ProgramRun*>(handle->loop->data)->buffer;
        *buffer = uv_buf_init(room.data(), static_cast<unsigned>(room.size()));
    };
    uv_read_start(stream, provide, [](uv_stream_t* from, ssize_t size, const uv_buf_t* buffer) {
        auto& run = *static_cast<ProgramRun*>(from->loop->data);
        if (size < 0) uv_read_stop(from);
        if (size > 0 && run.output.size() < run.buffer.size())
            run.output.append(buffer->base, static_cast<std::size_t>(size));
    });
}

ProgramRun runProgram(std::string program, std::string argument) {
    ProgramRun run;
    uv_loop_t loop{};
    if (uv_loop_init(&loop) != 0) return run;
    loop.data = &run;
    std::array<uv_pipe_t, 2> pipes{};
    std::array<uv_stdio_container_t, 3> streams{};
    for (std::size_t i = 0; i < pipes.size(); ++i) {
        uv_pipe_init(&loop, &pipes[i], 0);
        streams[i + 1].flags = static_cast<uv_stdio_flags>(UV_CREATE_PIPE | UV_WRITABLE_PIPE);
        streams[i + 1].data.stream = reinterpret_cast<uv_stream_t*>(&pipes[i]);
    }
    std::array<char*, 3> arguments{program.data(), argument.data(), nullptr};
    uv_process_options_t options{};
    options.file = program.c_str();
    options.args = arguments.data();
    options.stdio = streams.data();
    options.stdio_count = static_cast<int>(streams.size());
    options.exit_cb = [](uv_process_t* ended, std::int64_t status, int signal) {
        static_cast<ProgramRun*>(ended->loop->data)->status = signal != 0 ? -1 : status;
        stopAfter(static_cast<uv_timer_t*>(ended->data), kLastWordsMs);
    };
    uv_timer_t timer{};
    uv_timer_init(&loop, &timer);
    uv_process_t process{};
    process.data = &timer;
    if (const int error = uv_spawn(&loop, &process, &options); error != 0) {
        run.output = uv_strerror(error);
    } else {
        for (uv_pipe_t& pipe : pipes) collectOutput(reinterpret_cast<uv_stream_t*>(&pipe));
        stopAfter(&timer, kPatienceMs);
        uv_run(&loop, UV_RUN_DEFAULT);
        if (uv_is_active(reinterpret_cast<uv_handle_t*>(&process)) != 0) {
            uv_process_kill(&process, SIGTERM);
            run.output = "sotto did not finish starting";
        }
    }
    uv_walk(
        &loop, [](uv_handle_t* handle, void* /*unused*/) { uv_close(handle, nullptr); }, nullptr);
    uv_run(&loop, UV_RUN_DEFAULT);
    uv_loop_close(&loop);
    return run;
}

}  // namespace

Check checkWindow() {
    std::array<char, 4096> own{};
    std::size_t size = own.size();
    if (const int error = uv_exepath(own.data(), &size); error != 0)
        return {"window", Check::State::Broken, uv_strerror(error)};
    std::filesystem::path program = pathOf(own.data());
    program.replace_filename("sotto" + program.extension().string());
    if (std::error_code ignored; !std::filesystem::exists(program, ignored))
        return {"window", Check::State::Absent, "the program sotto is not beside this one"};

    ProgramRun run = runProgram(program.string(), "--check-plugins");
    run.output.erase(run.output.find_last_not_of("\r\n") + 1);
    if (run.output.empty()) run.output = "sotto ended with status " + std::to_string(run.status);
    return {"window", run.status == 0 ? Check::State::Works : Check::State::Broken, run.output};
}

}  // namespace sotto::cli
