#pragma once

#include "api/events.h"

namespace sotto {

/// Where the layers of a node report their events. It may not call back into them.
class EventSink {
public:
    virtual ~EventSink() = default;
    virtual void emit(const Event& event) = 0;
};

}  // namespace sotto
