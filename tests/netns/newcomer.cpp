// A new user's window, in a network namespace of its own. It counts the clicks to a first call.
// Usage: newcomer HOSTS NAME link|words|invited [INVITATION]

#include <QClipboard>
#include <QGuiApplication>
#include <iostream>

#include "ui/desk.h"

int main(int argc, char** argv) {
    using namespace sotto;
    const std::vector<std::string> arguments(argv, argv + argc);
    const ui::Studio studio;
    NodeOptions options = ui::quietNode(studio.home / "profile");
    options.listen.clear();
    options.rendezvousHosts = arguments.at(1);
    ui::Desk desk({}, options);
    int clicks = 0;
    const auto click = [&](const char* name) {
        desk.click(name);
        ++clicks;
    };
    desk.type("myName", QString::fromStdString(arguments.at(2)));
    for (const char* name : {"continue", "soundDone", "allowRecommended"}) click(name);

    const std::string& way = arguments.at(3);
    if (way == "invited") {
        click("haveInvitation");
        desk.type("theirLink", QString::fromStdString(arguments.at(4)));
        click("addAndCall");
    } else {
        click(way == "words" ? "inviteByWords" : "invite");
        if (way == "words" && !desk.shows("myWords", " ")) std::cerr << desk.text("wordsNote");
        std::cout << (way == "words" ? desk.text("myWords")
                                     : QGuiApplication::clipboard()->text().toStdString())
                  << "\n\n"
                  << std::flush;
        click("acceptAndAdd");
    }
    const bool isDone = desk.shows("callState", "Connected") && desk.shows("people", "Online") &&
                        desk.shows("callDelay", "ms");
    std::cout << (isDone ? "In a call with a contact" : "Failed: " + desk.text("callNote"))
              << " after " << clicks << " clicks.\n"
              << std::flush;
    ui::pause(30s);
}
