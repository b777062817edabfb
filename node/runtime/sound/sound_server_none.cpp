#include "runtime/sound/sound_server.h"

namespace sotto {

std::unique_ptr<SoundServer> SoundServer::connect() {
    return nullptr;
}

}  // namespace sotto
