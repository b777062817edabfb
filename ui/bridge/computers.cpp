#include "ui/bridge/computers.h"

#include <algorithm>

namespace sotto::ui {

Computers::Computers(Session& session) : session_(session) {
    connect(&session, &Session::happened, this, [this](const Event& event) {
        const auto* online = std::get_if<ComputersChanged>(&event);
        const auto* call = std::get_if<CallElsewhere>(&event);
        if (online != nullptr) online_ = *online;
        if (call != nullptr) call_ = *call;
        if (online != nullptr || call != nullptr) Q_EMIT changed();
    });
    connect(&session, &Session::nodeStopped, this, [this] {
        online_ = {};
        call_ = {};
        Q_EMIT changed();
    });
}

Computers::~Computers() {
    stopLinking();
}

bool Computers::isOnline(const std::string& id) const {
    return std::ranges::count(online_.online, id) > 0;
}

void Computers::startLinking(const QString& code, const QString& name, bool goesFar) {
    stopLinking();
    const LinkingOptions linking{
        .code = code.toStdString(), .name = name.toStdString(), .dropsBlankIdentity = true};
    session_.createBlank([=, this, generation = generation_](const QString& error) {
        if (generation != generation_) return;
        if (error.isEmpty()) return launch(linking, goesFar);
        Q_EMIT linkingChanged({.step = LinkingChanged::Step::Failed,
                               .error = Message{Code::Quoted, {error.toStdString()}}});
    });
}

void Computers::launch(const LinkingOptions& linking, bool goesFar) {
    NodeOptions options = session_.nodeOptions();
    options.consent.rendezvous = options.consent.rendezvous || goesFar;
    const auto tell = [this, generation = generation_](const LinkingChanged& change) {
        worker_.post([=, this] {
            if (generation == generation_) Q_EMIT linkingChanged(change);
        });
    };
    worker_.run([options, linking, tell, held = linker_] {
        auto node = Node::startLinking(options, linking, [tell](const Event& event) {
            if (const auto* change = std::get_if<LinkingChanged>(&event)) tell(*change);
        });
        if (!node) return tell({.step = LinkingChanged::Step::Failed, .error = node.error()});
        *held = std::move(*node);
    });
}

void Computers::confirm(bool match) {
    worker_.run([match, held = linker_] {
        if (*held) (*held)->confirmLinking(match);
    });
}

void Computers::stopLinking() {
    ++generation_;
    worker_.run([held = linker_] { held->reset(); });
}

}  // namespace sotto::ui
