#include "ui/models/delay_model.h"

#include "ui/models/stage_text.h"

namespace sotto::ui {
namespace {

int alignmentOf(int column) {
    const bool figure = column == DelayModel::Outgoing || column == DelayModel::Incoming;
    return (Qt::AlignVCenter | (figure ? Qt::AlignTrailing : Qt::AlignLeading)).toInt();
}

}  // namespace

void DelayModel::setReport(const CallReport& report) {
    report_ = report;
    Q_EMIT dataChanged(index(0, Outgoing), index(rowCount({}) - 1, IncomingSource));
}

int DelayModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(kStageCount);
}

int DelayModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : kColumnCount;
}

QVariant DelayModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) return {};
    const auto stage = static_cast<Stage>(index.row());
    switch (role) {
        case Qt::DisplayRole: return text(stage, index.column());
        case Qt::ToolTipRole: return StageText::explanation(stage);
        case Qt::TextAlignmentRole: return alignmentOf(index.column());
        default: return {};
    }
}

QVariant DelayModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal) return {};
    if (role == Qt::TextAlignmentRole) return alignmentOf(section);
    if (role != Qt::DisplayRole) return {};
    switch (section) {
        case Name: return tr("Stage");
        case Outgoing: return tr("You to them");
        case Incoming: return tr("Them to you");
        default: return tr("Source");
    }
}

QString DelayModel::text(Stage stage, int column) const {
    if (column == Name) return StageText::name(stage);
    const DirectionReport& direction = column < Incoming ? report_.outgoing : report_.incoming;
    const DelayFigure& figure = direction.stages[indexOf(stage)];
    if (column == OutgoingSource || column == IncomingSource) return StageText::name(figure.source);
    const auto milliseconds = shownMs(figure, report_.outcome);
    return milliseconds ? StageText::delay(*milliseconds) : tr("–", "an unknown figure");
}

}  // namespace sotto::ui
