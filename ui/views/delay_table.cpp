#include "ui/views/delay_table.h"

#include <QHeaderView>
#include <QPainter>
#include <QStyledItemDelegate>

#include "ui/models/delay_model.h"
#include "ui/theme/theme.h"

namespace sotto::ui {
namespace {

constexpr int kSwatch = 10;
constexpr int kCellInset = 4;  ///< lines the cells up with the theme's header
constexpr int kCellPadding = 20;

/// Adds the theme's colours, which the model does not know.
class StageDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override {
        QStyledItemDelegate::initStyleOption(option, index);
        option->rect.adjust(kCellInset, 0, -kCellInset, 0);
        const Theme theme = Theme::current();
        if (index.column() == DelayModel::Name) {
            QPixmap swatch(4 * kSwatch, 4 * kSwatch);  // sharp on the finest screens too
            swatch.fill(theme.colourOf(static_cast<Stage>(index.row())));
            option->features |= QStyleOptionViewItem::HasDecoration;
            option->icon = swatch;
            option->decorationSize = {kSwatch, kSwatch};
        } else if (index.column() == DelayModel::OutgoingSource ||
                   index.column() == DelayModel::IncomingSource) {
            option->palette.setColor(QPalette::Text, theme.quietText);
        }
    }
};

}  // namespace

DelayTable::DelayTable(DelayModel* model) {
    setObjectName("delayTable");
    setAccessibleName(tr("Delay by stage"));
    setModel(model);
    setItemDelegate(new StageDelegate(this));
    setShowGrid(false);
    setWordWrap(false);
    setSelectionMode(NoSelection);
    setFocusPolicy(Qt::TabFocus);
    setTabKeyNavigation(false);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    verticalHeader()->hide();
    verticalHeader()->setMinimumSectionSize(fontMetrics().height());

    // Widths that do not follow the figures, so that the columns keep still.
    QHeaderView* header = horizontalHeader();
    header->setSectionsClickable(false);
    header->setSectionResizeMode(QHeaderView::Fixed);
    header->setSectionResizeMode(DelayModel::Name, QHeaderView::Stretch);
    int width = 0;
    const auto fit = [&](const QString& text) {
        width = std::max(width, fontMetrics().horizontalAdvance(text) + kCellPadding);
    };
    for (const int column : {DelayModel::Outgoing, DelayModel::Incoming}) {
        fit(model->headerData(column, Qt::Horizontal, Qt::DisplayRole).toString());
    }
    for (const Source source : {Source::Measured, Source::Driver, Source::Estimated}) {
        fit(StageText::name(source));
    }
    header->setDefaultSectionSize(width);
    setMinimumWidth(width * DelayModel::kColumnCount + 3 * kSwatch);
}

void DelayTable::resizeEvent(QResizeEvent* event) {
    const int line = fontMetrics().height();
    const int share = viewport()->height() / static_cast<int>(kStageCount);
    verticalHeader()->setDefaultSectionSize(std::clamp(share, line, 2 * line));
    QTableView::resizeEvent(event);
}

}  // namespace sotto::ui
