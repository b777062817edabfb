#pragma once

#include <QAbstractTableModel>

#include "metrics/call_report.h"

namespace sotto::ui {

/// A call's delay as a table: a row for each stage, in the order of Stage.
class DelayModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column : std::uint8_t { Name, Outgoing, OutgoingSource, Incoming, IncomingSource };
    static constexpr int kColumnCount = 5;

    using QAbstractTableModel::QAbstractTableModel;

    void setReport(const CallReport& report);

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation,
                                      int role) const override;

private:
    [[nodiscard]] QString text(Stage stage, int column) const;

    CallReport report_;
};

}  // namespace sotto::ui
