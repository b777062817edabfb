#include <io.h>
#include <windows.h>
// After windows.h, which it needs.
#include <shellapi.h>

#include <cstdio>
#include <cstdlib>
#include <future>

#include "common/process.h"

namespace sotto {
namespace {

/// A console handler is given no context, so it reaches the waiter through this event.
HANDLE stopEvent() {
    static HANDLE event = CreateEventW(nullptr, TRUE, FALSE, nullptr);
    return event;
}

BOOL WINAPI onConsoleEvent(DWORD kind) {
    SetEvent(stopEvent());
    // When the console closes, Windows ends the process as soon as this returns.
    if (kind != CTRL_C_EVENT && kind != CTRL_BREAK_EVENT) Sleep(INFINITE);
    return TRUE;
}

std::string utf8Of(std::wstring_view wide) {
    const auto length = static_cast<int>(wide.size());
    std::string text(wide.size() * 3, '\0');
    const int size = WideCharToMultiByte(CP_UTF8, 0, wide.data(), length, text.data(), length * 3,
                                         nullptr, nullptr);
    text.resize(static_cast<std::size_t>(size));
    return text;
}

/// Empty at the end of the input. A console gives a line, as a terminal elsewhere would.
std::optional<std::string> readSome() {
    constexpr DWORD kMost = 16384;
    constexpr wchar_t kCtrlZ = 26;
    HANDLE input = GetStdHandle(STD_INPUT_HANDLE);
    DWORD size = 0;
    if (DWORD mode = 0; GetConsoleMode(input, &mode) != 0) {
        std::wstring line(kMost, L'\0');
        if (ReadConsoleW(input, line.data(), kMost, &size, nullptr) == 0) return std::nullopt;
        line.resize(line.front() == kCtrlZ ? 0 : size);
        std::erase(line, L'\r');
        return utf8Of(line);
    }
    std::string bytes(kMost, '\0');
    if (ReadFile(input, bytes.data(), kMost, &size, nullptr) == 0 &&
        GetLastError() != ERROR_BROKEN_PIPE) {
        return std::nullopt;
    }
    bytes.resize(size);
    return bytes;
}

void prepareConsole() {
    static const UINT codePage = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
    std::atexit([] {
        std::fflush(nullptr);
        SetConsoleOutputCP(codePage);
    });
    HANDLE console = GetStdHandle(STD_ERROR_HANDLE);
    if (DWORD mode = 0; GetConsoleMode(console, &mode) != 0)
        SetConsoleMode(console, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
}

}  // namespace

std::vector<std::string> prepareProcess(int /*argc*/, char** /*argv*/) {
    prepareConsole();
    // A process may lock no more than its least working set, which starts at 200 kB.
    constexpr SIZE_T kLockable = SIZE_T{8} << 20U;
    SetProcessWorkingSetSize(GetCurrentProcess(), kLockable, 8 * kLockable);
    // argv is in the local code page, which cannot hold every file name.
    int count = 0;
    wchar_t** wide = CommandLineToArgvW(GetCommandLineW(), &count);
    std::vector<std::string> arguments;
    for (int i = 1; i < count; ++i) arguments.push_back(utf8Of(wide[i]));
    LocalFree(wide);
    return arguments;
}

int terminalRows() {
    CONSOLE_SCREEN_BUFFER_INFO info{};
    if (GetConsoleScreenBufferInfo(GetStdHandle(STD_ERROR_HANDLE), &info) == 0) return 24;
    return info.srWindow.Bottom - info.srWindow.Top + 1;
}

bool stdinIsTerminal() {
    return _isatty(_fileno(stdin)) != 0;
}

bool stderrIsTerminal() {
    return _isatty(_fileno(stderr)) != 0;
}

std::optional<std::size_t> readStandardInput(std::span<std::uint8_t> buffer,
                                             const std::function<bool()>& givesUp) {
    // Not every kind of handle can be waited for, so a thread reads, and may be left behind.
    static std::future<std::optional<std::string>> reading;
    static std::string unread;
    if (givesUp()) return std::nullopt;
    if (unread.empty()) {
        if (!reading.valid()) {
            std::packaged_task read(readSome);
            reading = read.get_future();
            std::thread(std::move(read)).detach();
        }
        while (reading.wait_for(std::chrono::milliseconds(100)) != std::future_status::ready) {
            if (givesUp()) return std::nullopt;
        }
        auto read = reading.get();
        if (!read) return std::nullopt;
        unread = std::move(*read);
    }
    const std::size_t size = unread.copy(reinterpret_cast<char*>(buffer.data()), buffer.size());
    unread.erase(0, size);
    return size;
}

bool writeStandardOutput(std::span<const std::uint8_t> bytes,
                         const std::function<bool()>& /*givesUp*/) {
    DWORD size = 0;
    return WriteFile(GetStdHandle(STD_OUTPUT_HANDLE), bytes.data(),
                     static_cast<DWORD>(bytes.size()), &size, nullptr) != 0 &&
           size == bytes.size();
}

std::optional<std::string> readSecret(const char* prompt, const std::function<bool()>& givesUp) {
    HANDLE console = GetStdHandle(STD_INPUT_HANDLE);
    DWORD before = 0;
    if (GetConsoleMode(console, &before) == 0) return std::nullopt;
    SetConsoleMode(console, before & ~DWORD{ENABLE_ECHO_INPUT});
    std::fputs(prompt, stderr);
    std::string line;
    std::uint8_t byte = 0;
    while (readStandardInput({&byte, 1}, givesUp) == 1U && byte != '\n')
        line += static_cast<char>(byte);
    SetConsoleMode(console, before);
    std::fputc('\n', stderr);
    return byte == '\n' ? std::optional(line) : std::nullopt;
}

StopSignals::StopSignals(std::function<void()> onStop) : onStop_(std::move(onStop)) {
    SetConsoleCtrlHandler(onConsoleEvent, TRUE);
    waiter_ = std::thread([this] {
        WaitForSingleObject(stopEvent(), INFINITE);
        onStop_();
    });
}

StopSignals::~StopSignals() {
    SetEvent(stopEvent());
    waiter_.join();
}

}  // namespace sotto
