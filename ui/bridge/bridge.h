#pragma once

#include "ui/bridge/computers.h"
#include "ui/bridge/diagnostics.h"
#include "ui/bridge/messages.h"
#include "ui/bridge/zones.h"

namespace sotto::ui {

/// All that stands between the views and the node. Nothing happens until `session` is started.
struct Bridge {
    explicit Bridge(const NodeOptions& options)
        : settings(options.profile), session(options, settings) {}

    SettingsStore settings;
    Session session;
    PhonebookModel book{session};
    Messages messages{session, book, settings};
    Zones zones{session, book};
    Phone phone{session, settings};
    Diagnostics diagnostics{session, phone};
    Computers computers{session};
};

}  // namespace sotto::ui
