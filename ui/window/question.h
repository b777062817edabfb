#pragma once

#include <QHash>
#include <QString>
#include <functional>
#include <vector>

namespace sotto::ui {

/// What a form asks for, and what is done with the answers.
struct Question {
    struct Field {
        enum class Kind : std::uint8_t {
            Text,
            Secret,
            FileToOpen,
            FileToSave,
            Choice,
            Switch,
            Code
        };

        const char* name = "";
        QString label{};
        Kind kind = Kind::Text;
        QString value{};  ///< for a switch, anything but empty is on
        /// Under a text; a file dialog's filter; or a choice's values and texts, a line each, split
        /// by a tab.
        QString hint{};
    };
    using Answers = QHash<QString, QString>;
    /// It must call back once: with what is wrong, or with an empty sentence.
    using Handler =
        std::function<void(const Answers&, const std::function<void(const QString&)>& done)>;

    QString title{};
    QString text{};
    std::vector<Field> fields{};
    QString action{};
    Handler submit{};  ///< with none, the form only informs
    bool dangerous = false;
    Handler check{};  ///< as one types
    QString alternative{};
    std::function<void()> onAlternative{};
};

}  // namespace sotto::ui
