#pragma once

#include <QCoreApplication>

#include "ui/window/question.h"

namespace sotto::ui {

/// The encodings in which address books are commonly saved.
class Encodings {
    Q_DECLARE_TR_FUNCTIONS(Encodings)

public:
    /// A choice named "encoding". Its answer is empty until the user picks one.
    static Question::Field field();
};

}  // namespace sotto::ui
