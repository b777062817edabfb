#include "ui/diagnostics/facts.h"

namespace sotto::ui {
namespace {

int alignmentOf(int column) {
    return (Qt::AlignVCenter | (column > 0 ? Qt::AlignTrailing : Qt::AlignLeading)).toInt();
}

}  // namespace

void FactModel::setFacts(std::vector<Fact> facts) {
    const auto parts = [](const Fact& fact) { return fact.parts.size(); };
    const bool reshapes = !std::ranges::equal(facts, facts_, {}, parts, parts);
    if (reshapes) beginResetModel();
    facts_ = std::move(facts);
    if (reshapes) endResetModel();
}

// An index's id is its parent's row plus one.
const Fact& FactModel::at(const QModelIndex& index) const {
    const auto row = static_cast<std::size_t>(index.row());
    return index.internalId() == 0 ? facts_.at(row)
                                   : facts_.at(index.internalId() - 1).parts.at(row);
}

QModelIndex FactModel::index(int row, int column, const QModelIndex& parent) const {
    return hasIndex(row, column, parent)
               ? createIndex(row, column, static_cast<quintptr>(parent.row()) + 1)
               : QModelIndex();
}

QModelIndex FactModel::parent(const QModelIndex& index) const {
    return index.internalId() == 0
               ? QModelIndex()
               : createIndex(static_cast<int>(index.internalId() - 1), 0, quintptr{0});
}

int FactModel::rowCount(const QModelIndex& parent) const {
    return parent.column() > 0
               ? 0
               : static_cast<int>((parent.isValid() ? at(parent).parts : facts_).size());
}

QVariant FactModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) return {};
    if (role == Qt::DisplayRole) return at(index).cells.value(index.column());
    if (role == Qt::ToolTipRole && !at(index).tip.isEmpty())
        return "<p>" + at(index).tip.toHtmlEscaped();
    return role == Qt::TextAlignmentRole ? alignmentOf(index.column()) : QVariant();
}

QVariant FactModel::headerData(int section, Qt::Orientation /*orientation*/, int role) const {
    if (role == Qt::TextAlignmentRole) return alignmentOf(section);
    return role == Qt::DisplayRole ? heads_.value(section) : QVariant();
}

}  // namespace sotto::ui
