#pragma once

#include <QStringList>

namespace sotto::ui {

struct Language {
    QString code;     ///< as in the setting, and in the name of its file
    QString ownName;  ///< never translated, so that its speakers can always find it
    QString locale;   ///< for dates and numbers, where the system's is of another language
};

/// English first.
const QList<Language>& languages();

/// The one that `setting` names, or else the first of the `system`'s that there is, or English.
const Language& languageFor(const QString& setting, const QStringList& system);

/// Sets the application's translations, locale and direction. Text on screen is not updated.
void useLanguage(const QString& setting);

}  // namespace sotto::ui
