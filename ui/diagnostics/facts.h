#pragma once

#include <QAbstractItemModel>

#include "metrics/stage.h"

namespace sotto::ui {

struct Fact {
    QStringList cells;
    std::optional<Layer> layer{};  ///< whose colour it has
    QString tip{};
    std::vector<Fact> parts{};  ///< one level deep
};

/// Rows of text that change twice a second. While their number stays the same it signals nothing,
/// so that a screen reader does not speak at each change: its view must repaint.
class FactModel : public QAbstractItemModel {
public:
    FactModel(QStringList heads, QObject* parent)
        : QAbstractItemModel(parent), heads_(std::move(heads)) {}

    void setFacts(std::vector<Fact> facts);
    [[nodiscard]] const Fact& at(const QModelIndex& index) const;

    [[nodiscard]] QModelIndex index(int row, int column, const QModelIndex& parent) const override;
    [[nodiscard]] QModelIndex parent(const QModelIndex& index) const override;
    [[nodiscard]] int rowCount(const QModelIndex& parent) const override;
    [[nodiscard]] int columnCount(const QModelIndex& /*parent*/) const override {
        return static_cast<int>(heads_.size());
    }
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation,
                                      int role) const override;

private:
    QStringList heads_;
    std::vector<Fact> facts_;
};

}  // namespace sotto::ui
