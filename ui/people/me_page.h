#pragma once

#include "ui/window/page.h"

namespace sotto::ui {

/// The user's own name and photo.
class MePage : public Page {
    Q_OBJECT

public:
    explicit MePage(const Context& context);
};

}  // namespace sotto::ui
