#pragma once

#include <QTreeView>

#include "ui/diagnostics/facts.h"

namespace sotto::ui {

/// A table that is as tall as its rows, and so scrolls with whatever holds it.
class FactTable : public QTreeView {
public:
    /// Heads that are all empty are not shown.
    FactTable(const char* name, const QString& label, const QStringList& heads, bool opened = true);

    /// An empty one hides the table.
    void setFacts(std::vector<Fact> facts);

private:
    void fit();

    FactModel* model_;
    bool opened_;
};

}  // namespace sotto::ui
