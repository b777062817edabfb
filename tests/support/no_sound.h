#pragma once

#include <vector>

#include "support/scratch_folder.h"

namespace sotto {

/// NAME=VALUE settings under which a program finds no sound device or bus, whatever the machine
/// has.
inline std::vector<std::string> environmentWithoutSound(const ScratchFolder& folder) {
    writeFile(folder / "alsa.conf", "pcm.default { type absent }\n");
    return {"ALSA_CONFIG_PATH=" + (folder / "alsa.conf").string(),
            "PULSE_SERVER=unix:" + (folder / "absent").string(),
            "JACK_NO_START_SERVER=1",
            "JACK_DEFAULT_SERVER=absent",
            "DBUS_SESSION_BUS_ADDRESS=unix:path=" + (folder / "absent").string(),
            "DBUS_SYSTEM_BUS_ADDRESS=unix:path=" + (folder / "absent").string()};
}

}  // namespace sotto
