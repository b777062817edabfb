#include "ui/diagnostics/fact_table.h"

#include <QHeaderView>
#include <QStyledItemDelegate>

#include "ui/widgets/parts.h"

namespace sotto::ui {
namespace {

constexpr int kSwatch = 9;
constexpr int kCellPadding = 15;

/// Adds the theme's colours, which the model does not know.
class SwatchDelegate : public QStyledItemDelegate {
public:
    explicit SwatchDelegate(FactModel* model) : QStyledItemDelegate(model), model_(*model) {}

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override {
        QStyledItemDelegate::initStyleOption(option, index);
        const auto layer = model_.at(index).layer;
        if (!layer || index.column() > 0) return;
        QPixmap swatch(4 * kSwatch, 4 * kSwatch);  // sharp on the finest screens too
        swatch.fill(Theme::current().colourOf(*layer));
        option->features |= QStyleOptionViewItem::HasDecoration;
        option->icon = swatch;
        option->decorationSize = {kSwatch, kSwatch};
    }

private:
    const FactModel& model_;
};

}  // namespace

FactTable::FactTable(const char* name, const QString& label, const QStringList& heads, bool opened)
    : model_(new FactModel(heads, this)), opened_(opened) {
    setObjectName(name);
    setAccessibleName(label);
    setRole(this, "facts");
    setModel(model_);
    setItemDelegate(new SwatchDelegate(model_));
    setHeaderHidden(heads.join("").isEmpty());
    setSelectionMode(NoSelection);
    setFocusPolicy(Qt::TabFocus);
    setUniformRowHeights(true);
    setIndentation(12);
    setRootIsDecorated(!opened);
    setExpandsOnDoubleClick(false);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    header()->setStretchLastSection(false);
    header()->setSectionsMovable(false);
    header()->setSectionResizeMode(QHeaderView::Fixed);
    header()->setSectionResizeMode(0, QHeaderView::Stretch);
    for (int column = 1; column < heads.size(); ++column)
        setColumnWidth(column, fontMetrics().horizontalAdvance(heads[column]) + kCellPadding);

    connect(this, &QTreeView::expanded, this, &FactTable::fit);
    connect(this, &QTreeView::collapsed, this, &FactTable::fit);
    connect(this, &QTreeView::clicked, this, [this](const QModelIndex& index) {
        if (!opened_) setExpanded(index.siblingAtColumn(0), !isExpanded(index.siblingAtColumn(0)));
    });
    connect(model_, &FactModel::modelReset, this, [this] {
        if (opened_) expandAll();
        fit();
    });
}

void FactTable::setFacts(std::vector<Fact> facts) {
    // Columns only widen, so that they keep still while the figures waver.
    int first = 0;
    const auto widen = [&](const Fact& fact) {
        first = std::max(first, fontMetrics().horizontalAdvance(fact.cells.value(0)));
        for (int column = 1; column < fact.cells.size(); ++column) {
            const int width = fontMetrics().horizontalAdvance(fact.cells[column]) + kCellPadding;
            if (width > columnWidth(column)) setColumnWidth(column, width);
        }
    };
    for (const Fact& fact : facts) {
        widen(fact);
        std::ranges::for_each(fact.parts, widen);
    }
    setVisible(!facts.empty());
    model_->setFacts(std::move(facts));
    setMinimumWidth(header()->length() - columnWidth(0) + first + 2 * indentation() + kCellPadding);
    viewport()->update();
}

void FactTable::fit() {
    int rows = model_->rowCount({});
    for (int row = rows; row-- > 0;) {
        if (const QModelIndex index = model_->index(row, 0, {}); isExpanded(index))
            rows += model_->rowCount(index);
    }
    ensurePolished();
    setFixedHeight(rows * sizeHintForRow(0) +
                   (isHeaderHidden() ? 0 : header()->sizeHint().height()) + 2);
}

}  // namespace sotto::ui
