#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>

namespace sotto::cli {

/// Reads lines from standard input. On a terminal, and with libedit, they can be edited and
/// recalled.
class Prompt {
public:
    /// Asked several times a second while a line is awaited. It may call say(); true gives up.
    using Idle = std::function<bool()>;

    explicit Prompt(Idle idle);
    ~Prompt();
    Prompt(const Prompt&) = delete;
    Prompt& operator=(const Prompt&) = delete;

    /// Whether this build has libedit.
    static bool canEdit();

    /// In UTF-8. Nothing at the end of the input, or on giving up.
    std::optional<std::string> read();
    /// Prints a line on stdout, above whatever is being typed.
    void say(std::string_view line);

private:
    struct Editor;

    std::optional<std::string> readBytes();

    Idle idle_;
    std::unique_ptr<Editor> editor_;
};

}  // namespace sotto::cli
