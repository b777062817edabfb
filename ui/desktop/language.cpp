#include "ui/desktop/language.h"

#include <QGuiApplication>
#include <QLibraryInfo>
#include <QTranslator>

// A static library's resources are linked only if they are named, and outside any namespace.
static void linkTranslations() {
    Q_INIT_RESOURCE(translations);
}

namespace sotto::ui {
namespace {

void installTranslation(const QString& name, const QString& folder) {
    auto translator = std::make_unique<QTranslator>(QCoreApplication::instance());
    translator->setObjectName("translation");
    if (translator->load(name, folder)) QCoreApplication::installTranslator(translator.release());
}

}  // namespace

const QList<Language>& languages() {
    // The Emirates write digits as addresses and the node's messages have them.
    static const QList<Language> all{{"en", "English", "en_GB"},
                                     {"de", "Deutsch", "de_DE"},
                                     {"es", "Español", "es_ES"},
                                     {"fr", "Français", "fr_FR"},
                                     {"ar", "العربية", "ar_AE"}};
    return all;
}

const Language& languageFor(const QString& setting, const QStringList& system) {
    for (const QString& wanted : QStringList{setting} + system) {
        const auto found =
            std::ranges::find(languages(), wanted.section('-', 0, 0), &Language::code);
        if (found != languages().end()) return *found;
    }
    return languages().front();
}

void useLanguage(const QString& setting) {
    const QStringList system = QLocale::system().uiLanguages();
    const Language& language = languageFor(setting, system);
    linkTranslations();
    qDeleteAll(QCoreApplication::instance()->findChildren<QTranslator*>("translation"));
    installTranslation("qtbase_" + language.code,
                       QLibraryInfo::path(QLibraryInfo::TranslationsPath));
    installTranslation("sotto_" + language.code, ":/translations");

    const QLocale own(language.locale);
    const bool asSystem = &language == &languageFor({}, system) &&
                          QLocale::system().textDirection() == own.textDirection();
    QLocale::setDefault(asSystem ? QLocale::system() : own);
    if (qobject_cast<QGuiApplication*>(QCoreApplication::instance()) != nullptr)
        QGuiApplication::setLayoutDirection(own.textDirection());
}

}  // namespace sotto::ui
