#include <QApplication>
#include <QCommandLineParser>
#include <future>
#include <iostream>

#include "common/process.h"
#include "common/terminal_text.h"
#include "common/utf8_path.h"
#include "ui/bridge/bridge.h"
#include "ui/desktop/appearance.h"
#include "ui/desktop/instance.h"
#include "ui/desktop/language.h"
#include "ui/desktop/paths.h"
#include "ui/desktop/plugins.h"
#include "ui/theme/app_icon.h"
#include "ui/theme/theme.h"
#include "ui/window/main_window.h"
#include "ui/window/window_owner.h"

namespace sotto::ui {
namespace {

constexpr int kFailed = 1;
constexpr int kWrongUsage = 2;

void printError(const QString& sentence) {
    std::cerr << forTerminal(sentence.toStdString()) << '\n';
}

/// The folder that Qt has read as `value`, with any bytes that it has replaced.
std::filesystem::path folderAmong(const std::vector<std::string>& arguments, const QString& value) {
    constexpr std::string_view kJoined = "--profile=";
    for (std::string_view argument : arguments) {
        if (argument.starts_with(kJoined)) argument.remove_prefix(kJoined.size());
        if (QString::fromUtf8(argument.data(), std::ssize(argument)) == value)
            return sotto::pathOf(argument);
    }
    return value.toStdU16String();
}

class Launch {
    Q_DECLARE_TR_FUNCTIONS(Launch)

public:
    NodeOptions node;
    std::optional<Shade> shade;
    QString command = "show";
    bool needsWindow = false;  ///< the command is for one that is open already
    bool hidden = false;

    /// Needs no display. Exits after help, the version or a usage error.
    static Launch parse(int argc, char** argv) {
        const std::vector<std::string> arguments = prepareProcess(argc, argv);
        const std::filesystem::path defaultProfile = Node::defaultProfile();
        aliasHomeFolders();
        const QCoreApplication application(argc, argv);
        useLanguage({});
        const QStringList actions{"answer", "decline", "hang-up", "mute",
                                  "hold",   "talk",    "quiet",   "quit"};
        QCommandLineParser parser;
        parser.setApplicationDescription(tr("Private calls with no server and no account."));
        parser.addOptions({
            {{"h", "help"}, tr("Show this help.")},
            {"version", tr("Show the version.")},
            {"profile", tr("The folder that holds your keys."), tr("DIR")},
            {"listen", tr("Use this address alone."), tr("IP:PORT")},
            {"theme", tr("light, dark or contrast, instead of the setting."), tr("SHADE")},
            {"hidden", tr("Start in the tray, or minimised.")},
            {"do", tr("Tell the open window to: %1.").arg(actions.join(", ")), tr("ACTION")},
        });
        QCommandLineOption forSelfTest("check-plugins");
        forSelfTest.setFlags(QCommandLineOption::HiddenFromHelp);
        parser.addOption(forSelfTest);
        parser.addPositionalArgument(tr("LINK"), tr("An invitation to open."), tr("[LINK]"));
        if (!parser.parse(QCoreApplication::arguments())) refuse(parser.errorText());
        if (parser.isSet("help")) parser.showHelp();
        if (parser.isSet("version")) parser.showVersion();
        if (parser.isSet(forSelfTest)) {
            const PluginReport report = checkPlugins();
            std::cout << report.text.toStdString() << '\n';
            std::exit(report.usable ? 0 : kFailed);
        }

        Launch launch;
        launch.node.listen = parser.value("listen").toStdString();
        launch.node.profile = folderAmong(arguments, parser.value("profile"));
        if (!parser.isSet("profile")) launch.node.profile = defaultProfile;
        if (launch.node.profile.empty()) refuse(tr("--profile needs a folder."));
        launch.shade = shadeNamed(parser.value("theme"));
        if (parser.isSet("theme") && !launch.shade)
            refuse(tr("--theme is light, dark or contrast."));
        launch.hidden = parser.isSet("hidden") && parser.positionalArguments().isEmpty();
        launch.needsWindow = parser.isSet("do");
        if (launch.needsWindow) {
            launch.command = parser.value("do");
            if (!actions.contains(launch.command) || !parser.positionalArguments().isEmpty())
                refuse(tr("--do takes one of: %1.").arg(actions.join(", ")));
        } else if (!parser.positionalArguments().isEmpty()) {
            launch.command = parser.positionalArguments().join(' ');
            if (!launch.command.contains("sotto:", Qt::CaseInsensitive))
                refuse(tr("Besides options, Sotto takes only a link that begins with sotto:."));
        }
        return launch;
    }

    /// The exit status, unless this launch is to open the window.
    std::optional<int> handOver(Instance& instance, int argc, char** argv) const {
        Desktop::shareForeground();
        const Instance::Outcome outcome = instance.claimOrSend(command);
        if (outcome == Instance::Outcome::HandedOver) return 0;
        if (outcome == Instance::Outcome::First && !needsWindow) return std::nullopt;
        const QCoreApplication application(argc, argv);
        useLanguage({});
        printError(outcome == Instance::Outcome::First
                       ? tr("Sotto's window is not open with this profile.")
                       : tr("Sotto is running with this profile, but does not respond."));
        return kFailed;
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
    const auto instance = std::make_unique<Instance>(launch.node.profile);
    if (const auto status = launch.handOver(*instance, argc, argv)) return *status;

    // Unlike Qt's own, this does not ask the window whether it may close.
    const auto quit = [] { QCoreApplication::exit(); };
    // Qt starts threads of its own, so the signals are claimed before it and acted on after.
    std::promise<void> applicationExists;
    // Qt obeys its own options even after "--", where a link with quotes in it can put some.
    int nameAlone = 1;
    std::unique_ptr<QApplication> application;
    const StopSignals stopSignals([quit, exists = applicationExists.get_future().share()] {
        exists.wait();
        QMetaObject::invokeMethod(qApp, quit, Qt::QueuedConnection);
    });
    application = std::make_unique<QApplication>(nameAlone, argv);
    applicationExists.set_value();
    QApplication::setWindowIcon(appIcon());
    QApplication::setDesktopFileName("sotto");
    QApplication::setQuitOnLastWindowClosed(false);

    Bridge bridge(launch.node);
    bridge.session.start();  // which reads the profile while the window is built
    const auto desktop = Desktop::make(launch.node.profile);
    followAppearance(bridge.settings, *desktop, launch.shade);
    const WindowOwner owner(bridge, *desktop);
    QObject::connect(&owner, &WindowOwner::quitWanted, &owner, quit);
    QObject::connect(instance.get(), &Instance::commanded, &owner,
                     [&owner](const QString& command) { owner.window().obey(command); });
    QObject::connect(&bridge.session, &Session::stateChanged, &owner, [&] {
        if (bridge.session.state() == Session::State::Failed) printError(bridge.session.failure());
    });
    launch.hidden ? owner.window().startOutOfSight() : owner.window().obey(launch.command);
    QTimer::singleShot(0, instance.get(), &Instance::listen);
    QApplication::exec();
    instance->stopListening();
    return bridge.session.state() == Session::State::Failed ? kFailed : 0;
}

}  // namespace
}  // namespace sotto::ui

int main(int argc, char** argv) {
    return sotto::ui::run(argc, argv);
}
