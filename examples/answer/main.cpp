// Prints a link, answers one call to it from this computer, and says back what it hears.

#include <sotto/node.h>

#include <future>
#include <iostream>
#include <utility>

int main() {
    sotto::NodeOptions options;  // with no profile, its keys are new and never stored
    options.listen = "127.0.0.1:0";
    options.autoAnswer = true;
    options.sound.echo = true;

    std::promise<std::string> ending;
    bool ended = false;
    // Events come on the node's own thread.
    const auto node = sotto::Node::start(options, [&](const sotto::Event& event) {
        const auto* end = std::get_if<sotto::CallEnded>(&event);
        if (end != nullptr && !std::exchange(ended, true)) ending.set_value(end->reason.text());
    });
    if (!node) {
        std::cerr << node.error().text() << '\n';
        return 1;
    }
    std::cout << (*node)->link() << '\n' << std::flush;
    std::cout << ending.get_future().get() << '\n';
}
