#include "cli/window_check.h"

#include "common/utf8_path.h"

#include <uv.h>

#include <array>
#include <filesystem>

namespace sotto::cli {
namespace {

struct ProgramRun {
    std::int64_t status = -1;
    std::string output;  ///< both streams, cut short
    std::array<char, 4096> buffer{};
};

template <typename Handle>
void closeHandle(Handle* handle) {
    uv_close(reinterpret_cast<uv_handle_t*>(handle), nullptr);
}

void collectOutput(uv_stream_t* stream) {
    const auto provide = [](uv_handle_t* handle, std::size_t /*suggested*/, uv_buf_t* buffer) {
        auto& room = static_cast<ProgramRun*>(handle->loop->data)->buffer;
        *buffer = uv_buf_init(room.data(), static_cast<unsigned>(room.size()));
    };
    uv_read_start(stream, provide, [](uv_stream_t* from, ssize_t size, const uv_buf_t* buffer) {
        auto& run = *static_cast<ProgramRun*>(from->loop->data);
        if (size < 0) return closeHandle(from);
        if (run.output.size() < run.buffer.size())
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
        closeHandle(ended);
    };
    uv_process_t process{};
    const int error = uv_spawn(&loop, &process, &options);
    if (error != 0) {
        run.output = uv_strerror(error);
        closeHandle(&process);
    }
    for (uv_pipe_t& pipe : pipes)
        error != 0 ? closeHandle(&pipe) : collectOutput(reinterpret_cast<uv_stream_t*>(&pipe));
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
