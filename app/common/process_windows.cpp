#include <io.h>
#include <windows.h>
// After windows.h, which it needs.
#include <shellapi.h>

#include <cstdio>
#include <filesystem>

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

}  // namespace

std::vector<std::string> prepareProcess(int /*argc*/, char** /*argv*/) {
    SetConsoleOutputCP(CP_UTF8);
    // argv is in the local code page, which cannot hold every file name.
    int count = 0;
    wchar_t** wide = CommandLineToArgvW(GetCommandLineW(), &count);
    std::vector<std::string> arguments;
    for (int i = 1; i < count; ++i) {
        const std::u8string utf8 = std::filesystem::path(wide[i]).u8string();
        arguments.emplace_back(utf8.begin(), utf8.end());
    }
    LocalFree(wide);
    return arguments;
}

int terminalRows() {
    CONSOLE_SCREEN_BUFFER_INFO info{};
    if (GetConsoleScreenBufferInfo(GetStdHandle(STD_ERROR_HANDLE), &info) == 0) return 24;
    return info.srWindow.Bottom - info.srWindow.Top + 1;
}

bool stderrIsTerminal() {
    return _isatty(_fileno(stderr)) != 0;
}

std::optional<std::size_t> readStandardInput(std::span<std::uint8_t> buffer,
                                             const std::function<bool()>& /*givesUp*/) {
    DWORD size = 0;
    if (ReadFile(GetStdHandle(STD_INPUT_HANDLE), buffer.data(), static_cast<DWORD>(buffer.size()),
                 &size, nullptr) != 0) {
        return size;
    }
    return GetLastError() == ERROR_BROKEN_PIPE ? std::optional<std::size_t>(0) : std::nullopt;
}

bool writeStandardOutput(std::span<const std::uint8_t> bytes,
                         const std::function<bool()>& /*givesUp*/) {
    DWORD size = 0;
    return WriteFile(GetStdHandle(STD_OUTPUT_HANDLE), bytes.data(),
                     static_cast<DWORD>(bytes.size()), &size, nullptr) != 0 &&
           size == bytes.size();
}

std::optional<std::string> readSecret(const char* prompt,
                                      const std::function<bool()>& /*givesUp*/) {
    HANDLE console = GetStdHandle(STD_INPUT_HANDLE);
    DWORD before = 0;
    if (GetConsoleMode(console, &before) == 0) return std::nullopt;
    SetConsoleMode(console, before & ~DWORD{ENABLE_ECHO_INPUT});
    std::fputs(prompt, stderr);
    std::wstring line(4096, L'\0');
    DWORD size = 0;
    ReadConsoleW(console, line.data(), static_cast<DWORD>(line.size()), &size, nullptr);
    SetConsoleMode(console, before);
    std::fputc('\n', stderr);
    if (size == 0) return std::nullopt;
    line.resize(std::min<std::size_t>(line.find(L'\r'), size));
    const std::u8string utf8 = std::filesystem::path(line).u8string();
    return std::string(utf8.begin(), utf8.end());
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
