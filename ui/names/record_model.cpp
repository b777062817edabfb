#include "ui/names/record_model.h"

#include "ui/bridge/sentence.h"
#include "ui/call/call_text.h"

namespace sotto::ui {

void RecordModel::setRecords(std::vector<RecordEntry> records) {
    std::erase_if(records, [](const RecordEntry& entry) {
        return entry.automatic && entry.record.isPrivate;
    });
    const auto same = [](const RecordEntry& a, const RecordEntry& b) {
        return std::tie(a.record.label, a.record.type, a.record.value) ==
               std::tie(b.record.label, b.record.type, b.record.value);
    };
    // A record that has only been published keeps its row, and so the selection.
    if (!records.empty() && std::ranges::equal(records, records_, same)) {
        records_ = std::move(records);
        return Q_EMIT dataChanged(index(0, Label), index(rowCount({}) - 1, Published));
    }
    beginResetModel();
    records_ = std::move(records);
    endResetModel();
}

const RecordEntry* RecordModel::at(const QModelIndex& index) const {
    return index.isValid() ? &records_.at(static_cast<std::size_t>(index.row())) : nullptr;
}

int RecordModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(records_.size());
}

int RecordModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : kColumnCount;
}

QString RecordModel::valueOf(const NameRecord& record) {
    QString value = printable(record.value).left(2048);
    return value.removeIf([](QChar each) {
        const bool turnsDirection =
            each.category() == QChar::Other_Format && each.unicode() > 0x200D;
        return turnsDirection || each == QChar::LineSeparator || each == QChar::ParagraphSeparator;
    });
}

QVariant RecordModel::data(const QModelIndex& index, int role) const {
    const RecordEntry* entry = at(index);
    if (entry == nullptr || role != Qt::DisplayRole) return {};
    const NameRecord& record = entry->record;
    switch (index.column()) {
        case Label: return textOf(record.label);
        case Type: return textOf(record.type);
        case Value: return valueOf(record);
        case Expiry: return textOf(record.expiry);
        default: break;
    }
    if (record.isPrivate) return tr("Private");
    if (!entry->publishedAt) return tr("Only from this computer");
    const QString where = !entry->isInDht    ? tr("At a relay, %1")
                          : entry->isAtRelay ? tr("In the DHT and at a relay, %1")
                                             : tr("In the DHT, %1");
    return where.arg(CallText::when(dateOf(*entry->publishedAt)));
}

QVariant RecordModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole) return {};
    return QStringList{tr("Label"), tr("Type"), tr("Value"), tr("Expiry"), tr("Published")}.value(
        section);
}

}  // namespace sotto::ui
