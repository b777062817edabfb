#include "ui/window/encodings.h"

namespace sotto::ui {

Question::Field Encodings::field() {
    const std::initializer_list<std::pair<QString, QString>> encodings{
        {"windows-1252", tr("Western European")},
        {"macintosh", tr("Western European")},
        {"windows-1250", tr("Central European")},
        {"ISO-8859-2", tr("Central European")},
        {"windows-1257", tr("Baltic")},
        {"windows-1251", tr("Cyrillic")},
        {"KOI8-R", tr("Cyrillic")},
        {"windows-1253", tr("Greek")},
        {"windows-1254", tr("Turkish")},
        {"windows-1255", tr("Hebrew")},
        {"windows-1256", tr("Arabic")},
        {"windows-1258", tr("Vietnamese")},
        {"CP874", tr("Thai")},
        {"GB18030", tr("Simplified Chinese")},
        {"Big5", tr("Traditional Chinese")},
        {"CP932", tr("Japanese")},
        {"CP949", tr("Korean")},
        {"UTF-16LE", tr("Unicode")},
        {"UTF-16BE", tr("Unicode")}};
    QString choices = '\t' + tr("As the file says, or else UTF-8");
    for (const auto& [name, script] : encodings)
        choices += '\n' + name + '\t' + tr("%1 (%2)").arg(script, name);
    return {"encoding", tr("Text encoding"), Question::Field::Kind::Choice, {}, choices};
}

}  // namespace sotto::ui
