#pragma once

#include "ui/diagnostics/call_views.h"

namespace sotto::ui {

/// Makes the user's own call worse, to hear and see what that does.
class TrialView : public PaneView {
    Q_OBJECT

public:
    explicit TrialView(const Context& context);
};

/// Stands over every page for as long as that is on.
class ImpairmentSign : public QFrame {
    Q_OBJECT

public:
    explicit ImpairmentSign(Diagnostics& diagnostics);
};

}  // namespace sotto::ui
