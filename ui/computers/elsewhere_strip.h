#pragma once

#include <QBoxLayout>

#include "ui/window/context.h"

namespace sotto::ui {

/// Adds a strip that shows while another of the user's computers has a call that can move here.
void addElsewhereStrip(const Context& context, QBoxLayout* layout);

}  // namespace sotto::ui
