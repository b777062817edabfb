#include <QApplication>
#include <QCommandLineParser>
#include <future>
#include <iostream>

#include "common/process.h"
#include "ui/bridge/phone.h"
#include "ui/theme/app_icon.h"
#include "ui/theme/theme.h"
#include "ui/views/main_window.h"

namespace sotto::ui {
namespace {

constexpr int kFailed = 1;
constexpr int kWrongUsage = 2;

void printError(const QString& sentence) {
    std::cerr << sentence.toStdString() << '\n';
}

class Launch {
    Q_DECLARE_TR_FUNCTIONS(Launch)

public:
    NodeOptions node;
    std::optional<Shade> shade;

    /// Needs no display. Exits after help, the version or a usage error.
    static Launch parse(int argc, char** argv) {
        const QCoreApplication application(argc, argv);
        QCommandLineParser parser;
        parser.setApplicationDescription(tr("Private calls with no server and no account."));
        parser.addOptions({
            {{"h", "help"}, tr("Show this help.")},
            {"version", tr("Show the version.")},
            {"profile", tr("The folder that holds your keys."), tr("DIR")},
            {"listen", tr("Use this address alone."), tr("IP:PORT")},
            {"theme", tr("light or dark, instead of the desktop's choice."), tr("SHADE")},
        });
        if (!parser.parse(QCoreApplication::arguments())) refuse(parser.errorText());
        if (parser.isSet("help")) parser.showHelp();
        if (parser.isSet("version")) parser.showVersion();
        if (!parser.positionalArguments().isEmpty()) refuse(tr("Sotto takes only options."));

        Launch launch;
        launch.node.listen = parser.value("listen").toStdString();
        launch.node.profile = parser.value("profile").toStdU16String();
        if (!parser.isSet("profile")) launch.node.profile = Node::defaultProfile();
        if (launch.node.profile.empty()) refuse(tr("--profile needs a folder."));
        if (parser.value("theme") == "light") launch.shade = Shade::Light;
        if (parser.value("theme") == "dark") launch.shade = Shade::Dark;
        if (parser.isSet("theme") && !launch.shade) refuse(tr("--theme is light or dark."));
        return launch;
    }

private:
    [[noreturn]] static void refuse(const QString& sentence) {
        printError(sentence);
        std::exit(kWrongUsage);
    }
};

int run(int argc, char** argv) {
    const std::string_view version = Node::version();
    QCoreApplication::setApplicationName("sotto");
    QCoreApplication::setApplicationVersion(QString::fromUtf8(version.data(), std::ssize(version)));
    const Launch launch = Launch::parse(argc, argv);

    // Qt starts threads of its own, so the signals are claimed before it and acted on after.
    std::promise<void> applicationExists;
    std::unique_ptr<QApplication> application;
    const StopSignals stopSignals([exists = applicationExists.get_future().share()] {
        exists.wait();
        QMetaObject::invokeMethod(qApp, &QCoreApplication::quit, Qt::QueuedConnection);
    });
    application = std::make_unique<QApplication>(argc, argv);
    applicationExists.set_value();
    applyTheme(launch.shade.value_or(systemShade()));
    QApplication::setWindowIcon(appIcon());

    Phone phone(launch.node);
    MainWindow window(phone);
    bool failed = false;
    QObject::connect(&phone, &Phone::started, &window, [&] { failed = false; });
    QObject::connect(&phone, &Phone::startFailed, &window, [&](const QString& cause) {
        printError(cause);
        failed = true;
    });
    phone.start();
    window.show();
    QApplication::exec();
    return failed ? kFailed : 0;
}

}  // namespace
}  // namespace sotto::ui

int main(int argc, char** argv) {
    return sotto::ui::run(argc, argv);
}
