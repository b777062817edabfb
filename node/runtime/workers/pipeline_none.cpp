#include "runtime/workers/pipeline.h"

namespace sotto {

std::unique_ptr<Pipeline> Pipeline::make(EventLoop& /*loop*/, std::size_t /*workers*/,
                                         const Handlers& /*handlers*/) {
    return nullptr;
}

}  // namespace sotto
