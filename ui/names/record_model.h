#pragma once

#include <QAbstractTableModel>

#include "phonebook.h"

namespace sotto::ui {

/// The records of the identity in use. Contacts who are private are left to the contact list.
class RecordModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column : std::uint8_t { Label, Type, Value, Expiry, Published };
    static constexpr int kColumnCount = 5;

    using QAbstractTableModel::QAbstractTableModel;

    void setRecords(std::vector<RecordEntry> records);
    /// Null for an index that is not valid.
    [[nodiscard]] const RecordEntry* at(const QModelIndex& index) const;

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation,
                                      int role) const override;

    /// On one line and of bounded length, whoever wrote it.
    static QString valueOf(const NameRecord& record);

private:
    std::vector<RecordEntry> records_;
};

}  // namespace sotto::ui
