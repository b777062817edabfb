#pragma once

#include "ui/window/page.h"

namespace sotto::ui {

/// Stands over the other pages while there is a call.
class CallStrip : public QFrame {
    Q_OBJECT

public:
    explicit CallStrip(const Context& context);
};

}  // namespace sotto::ui
