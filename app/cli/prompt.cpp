#include "cli/prompt.h"

#include "base/text.h"
#include "cli/console.h"
#include "common/process.h"
#include "common/terminal_text.h"

#ifdef SOTTO_HAS_LIBEDIT
#include <histedit.h>
#include <unistd.h>

#include <clocale>
#include <cstdio>
#include <cwchar>
#endif

namespace sotto::cli {
namespace {

/// More is dropped. A link in a pasted message is far shorter.
constexpr std::size_t kMaxLineBytes = 100'000;

std::optional<char> readByte(const Prompt::Idle& idle) {
    std::array<std::uint8_t, 1> byte{};
    if (readStandardInput(byte, idle).value_or(0) == 0) return std::nullopt;
    return static_cast<char>(byte[0]);
}

}  // namespace

#ifdef SOTTO_HAS_LIBEDIT

struct Prompt::Editor {
    static constexpr int kRecalled = 200;

    static std::unique_ptr<Editor> make(const Idle& idle) {
        if (isatty(STDIN_FILENO) == 0 || isatty(STDOUT_FILENO) == 0) return nullptr;
        std::setlocale(LC_CTYPE, "");
        return std::make_unique<Editor>(idle);
    }

    explicit Editor(const Idle& whileIdle) : idle(whileIdle) {
        history(past.get(), &event, H_SETSIZE, kRecalled);
        el_set(line.get(), EL_EDITOR, "emacs");
        el_set(line.get(), EL_HIST, history, past.get());
        el_set(
            line.get(), EL_PROMPT, +[](EditLine*) { return "> "; });
        el_set(line.get(), EL_CLIENTDATA, this);
        el_wset(line.get(), EL_GETCFN, readCharacter);
    }

    static int readCharacter(EditLine* from, wchar_t* character) {
        Editor* self = nullptr;
        el_get(from, EL_CLIENTDATA, &self);
        std::mbstate_t state{};
        while (const auto byte = readByte(self->idle)) {
            const std::size_t size = std::mbrtowc(character, &*byte, 1, &state);
            if (size <= 1) return 1;
            if (size != static_cast<std::size_t>(-1)) continue;
            // Leaving the byte out could turn one name into another.
            *character =
                localeEncoding() == kUtf8 ? static_cast<wchar_t>(kReplacementCharacter) : L'?';
            return 1;
        }
        return 0;
    }

    std::optional<std::string> read() {
        int size = 0;
        reading = true;
        const char* text = el_gets(line.get(), &size);
        reading = false;
        if (text == nullptr || size <= 0) return std::nullopt;
        if (size > 1) history(past.get(), &event, H_ENTER, text);
        return text;
    }

    void say(std::string_view text) {
        if (reading) std::fputs("\r\033[K", stdout);
        printResult(text);
        if (reading) el_set(line.get(), EL_REFRESH);
    }

    const Idle& idle;
    std::unique_ptr<History, void (*)(History*)> past{history_init(), history_end};
    std::unique_ptr<EditLine, void (*)(EditLine*)> line{el_init("sotto-cli", stdin, stdout, stderr),
                                                        el_end};
    HistEvent event{};
    bool reading = false;
};

bool Prompt::canEdit() {
    return true;
}

#else

bool Prompt::canEdit() {
    return false;
}

struct Prompt::Editor {
    static std::unique_ptr<Editor> make(const Idle& /*idle*/) { return nullptr; }
    std::optional<std::string> read() { return std::nullopt; }
    void say(std::string_view /*text*/) {}
};

#endif

Prompt::Prompt(Idle idle) : idle_(std::move(idle)), editor_(Editor::make(idle_)) {}

Prompt::~Prompt() = default;

std::optional<std::string> Prompt::read() {
    while (const auto bytes = readBytes()) {
        auto line = fromTerminal(*bytes);
        if (line) return std::move(*line);
        say(line.error().text());
    }
    return std::nullopt;
}

std::optional<std::string> Prompt::readBytes() {
    if (editor_) return editor_->read();
    std::string line;
    while (const auto byte = readByte(idle_)) {
        if (*byte == '\n') return line;
        if (line.size() < kMaxLineBytes) line += *byte;
    }
    return line.empty() ? std::nullopt : std::optional(line);
}

void Prompt::say(std::string_view line) {
    if (editor_) return editor_->say(line);
    printResult(line);
}

}  // namespace sotto::cli
