// What the window costs: at launch, when idle, in a call, and with many contacts.

#include <QAbstractItemView>
#include <QApplication>
#include <QLineEdit>
#include <QScrollBar>

#include "desk.h"
#include "e2e/screen.h"
#include "identity/contacts/vcard.h"
// Last, since it defines many plain words as macros.
#include <X11/Xlib.h>

namespace sotto::ui {
namespace {

using Clock = std::chrono::steady_clock;

double msSince(Clock::time_point start) {
    return toMs(Clock::now() - start);
}

double percentile(std::vector<double> values, double share) {
    std::ranges::sort(values);
    return values[static_cast<std::size_t>(share * static_cast<double>(values.size() - 1))];
}

void addContacts(const NamedProfile& profile, int count) {
    const std::array names{"Anna", "Zoë", "Jürgen", "Ольга", "María", "Kwame", "花子"};
    std::string cards;
    for (int number = 0; number < count; ++number) {
        cards += writeVCard(names[number % names.size()] + (' ' + std::to_string(number)),
                            invitationFrom("").toStdString());
    }
    writeFile(profile.folder / "cards.vcf", cards);
    if (Process(SOTTO_CLI, profile.with({"contacts", "import", profile.folder / "cards.vcf"}))
            .wait() != 0)
        throw std::runtime_error("the import failed");
}

/// The title is plain "Sotto" only once the node runs and the contacts are listed.
bool showsUsableWindow(Display* display) {
    Window root = 0;
    Window parent = 0;
    Window* children = nullptr;
    unsigned count = 0;
    XQueryTree(display, DefaultRootWindow(display), &root, &parent, &children, &count);
    bool usable = false;
    for (const Window window : std::span(children, count)) {
        XWindowAttributes attributes{};
        char* title = nullptr;
        if (XGetWindowAttributes(display, window, &attributes) == 0 ||
            attributes.map_state != IsViewable || XFetchName(display, window, &title) == 0) {
            continue;
        }
        usable = usable || title == std::string_view("Sotto");
        XFree(title);
    }
    XFree(children);
    return usable;
}

double launchMs(const sotto::Screen& screen, const NamedProfile& profile) {
    Display* display =
        XOpenDisplay(screen.environment().at(0).substr(std::strlen("DISPLAY=")).c_str());
    XSetErrorHandler([](Display*, XErrorEvent*) { return 0; });  // of windows that have just gone
    std::vector<double> times;
    for (int run = 0; run < 9; ++run) {
        while (showsUsableWindow(display)) std::this_thread::sleep_for(2ms);
        const auto start = Clock::now();
        Process window(SOTTO_DESKTOP, profile.with({}), screen.environment());
        while (!showsUsableWindow(display) && msSince(start) < toMs(kPatience))
            std::this_thread::sleep_for(2ms);
        times.push_back(msSince(start));
        window.signal(SIGTERM);
        window.wait();
    }
    XCloseDisplay(display);
    return percentile(times, 0.5);
}

std::filesystem::path procOf(const Process& process) {
    return "/proc/" + std::to_string(process.id());
}

double percentOfACore(const Process& process, Duration span) {
    clockid_t clock = 0;
    clock_getcpuclockid(process.id(), &clock);
    const auto used = [&] {
        timespec time{};
        clock_gettime(clock, &time);
        return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_nsec) / 1e9;
    };
    const double before = used();
    std::this_thread::sleep_for(span);
    return 100 * (used() - before) / toSeconds(span);
}

double residentMegabytes(const Process& process) {
    const std::string status = readFile(procOf(process) / "status");
    return std::stod(status.substr(status.find("VmRSS:") + 6)) * 1024 / 1e6;
}

struct Running {
    double idlePercent = 0;
    double callMegabytes = 0;
};

std::unique_ptr<Cli> callAndAnswer(const sotto::Screen& screen, const Process& window,
                                   const NamedProfile& profile) {
    auto caller = std::make_unique<Cli>(Arguments{"call", profile.link(), "--out", "heard.wav"});
    if (screen.windowOf(window, "^Incoming").empty() || profile.launch({"--do", "answer"}) != 0 ||
        !caller->waitForOut("connected"))
        throw std::runtime_error("no call came about");
    return caller;
}

Running measureRunning(const sotto::Screen& screen, const NamedProfile& profile) {
    const Process window(SOTTO_DESKTOP, profile.with({}), screen.environment());
    screen.press(screen.windowOf(window, "^Sotto$"), {"ctrl+f"});  // a blinking cursor costs too
    std::this_thread::sleep_for(3s);
    const double idle = percentOfACore(window, 30s);
    const auto caller = callAndAnswer(screen, window, profile);
    std::this_thread::sleep_for(10s);
    return {idle, residentMegabytes(window)};
}

/// The 99th percentile of the time from a change to the end of its painting.
std::pair<double, double> searchAndScrollMs(const NamedProfile& profile) {
    Desk desk({}, quietNode(profile.folder.path()));
    const auto timed = [](const std::function<void(int)>& step) {
        std::vector<double> times;
        for (int i = 0; i < 300; ++i) {
            const auto start = Clock::now();
            step(i);
            // One round lays the list out, and the next paints it.
            for (int round = 0; round < 2; ++round) QApplication::processEvents();
            times.push_back(msSince(start));
        }
        return percentile(times, 0.99);
    };
    QScrollBar* bar = desk.find<QAbstractItemView>("people").verticalScrollBar();
    auto& search = desk.find<QLineEdit>("search");
    pause(200ms);
    const QStringList typed{"a", "an", "ann", "anna 1", "", "z", "zo", "9", "ол", ""};
    return {timed([&](int i) { search.setText(typed[i % typed.size()]); }),
            timed([&](int i) { bar->setValue(i * 7919 % std::max(1, bar->maximum())); })};
}

/// What the open pane adds to a call, in per cent of a core, on its two dearest tabs.
std::pair<double, double> paneCost(const sotto::Screen& screen) {
    const NamedProfile profile("Ada");
    const Process program(SOTTO_DESKTOP, profile.with({}), screen.environment());
    const std::string window = screen.windowOf(program, "^Sotto$");
    const auto caller = callAndAnswer(screen, program, profile);
    const auto used = [&] {
        std::this_thread::sleep_for(2s);
        return percentOfACore(program, 20s);
    };
    const double shut = used();
    screen.press(window, {"ctrl+shift+d"});
    const double delay = used() - shut;
    screen.press(window, {"Right"});
    return {delay, used() - shut};
}

int run() {
    const Studio studio;
    const sotto::Screen screen;
    std::puts("contacts  launch ms  idle % of a core  MB in a call  search ms  scroll ms");
    bool met = true;
    std::vector<double> searches;
    for (const int count : {20, 10'000}) {
        const NamedProfile profile("Ada");
        addContacts(profile, count);
        const double launch = launchMs(screen, profile);
        const Running running = measureRunning(screen, profile);
        const auto [search, scroll] = searchAndScrollMs(profile);
        std::printf("%8d %10.0f %17.2f %13.0f %10.1f %10.1f\n", count, launch, running.idlePercent,
                    running.callMegabytes, search, scroll);
        searches.push_back(search);
        met = met && launch < 500 && running.idlePercent < 0.5 && running.callMegabytes < 100 &&
              std::max(search, scroll) < 1000.0 / 60;
    }
    std::puts("  target        500              0.50           100       16.7       16.7");
    std::printf("a search among 500 times as many takes %.1f times as long\n",
                searches[1] / searches[0]);
    const auto [delay, timeline] = paneCost(screen);
    std::printf(
        "the open pane adds %.2f %% of a core with its bars, %.2f %% with its timeline (target: "
        "3)\n",
        delay, timeline);
    return met && std::max(delay, timeline) < 3 ? 0 : 1;
}

}  // namespace
}  // namespace sotto::ui

int main() {
    return sotto::ui::run();
}
