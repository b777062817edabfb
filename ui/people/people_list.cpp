#include "ui/people/people_list.h"

#include <QPainter>
#include <QStyledItemDelegate>

#include <QMouseEvent>
#include "ui/call/signs.h"
#include "ui/widgets/parts.h"

namespace sotto::ui {
namespace {

constexpr int kAvatar = 38;
constexpr int kMark = 16;
constexpr int kCallButton = 36;

/// As from left to right.
QRect callButtonIn(const QRect& row) {
    return {row.right() - kCallButton - 4, row.center().y() - kCallButton / 2 + 1, kCallButton,
            kCallButton};
}

bool canBeCalled(const Somebody& who) {
    return !who.target.isEmpty() && !who.blocked && !who.revoked;
}

class RowPainter : public QStyledItemDelegate {
public:
    explicit RowPainter(PeopleModel* model) : QStyledItemDelegate(model), model_(*model) {}

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& option,
                                 const QModelIndex& /*index*/) const override {
        return {kAvatar, std::max(kAvatar, 2 * option.fontMetrics.height() + 2) + 16};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const PeopleModel::Row row = model_.row(index);
        const Theme theme = Theme::current();
        const auto placed = [&](const QRect& area) {
            return QStyle::visualRect(option.direction, option.rect, area);
        };
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        const bool focused = (option.state & QStyle::State_HasFocus) != 0 &&
                             (option.state & QStyle::State_KeyboardFocusChange) != 0;
        const QColor ground = (option.state & QStyle::State_Selected) != 0    ? theme.chosen
                              : (option.state & QStyle::State_MouseOver) != 0 ? theme.sunken
                                                                              : theme.card;
        painter->setPen(focused ? QPen(theme.accent, 2) : Qt::NoPen);
        painter->setBrush(ground);
        painter->drawRoundedRect(option.rect.adjusted(1, 1, -1, -1), 10, 10);

        const QRect avatar(option.rect.left() + 8, option.rect.center().y() - kAvatar / 2 + 1,
                           kAvatar, kAvatar);
        paintPerson(*painter, placed(avatar), row.who);
        if (row.online) {
            painter->setPen(QPen(ground, 2));
            painter->setBrush(theme.accent);
            painter->drawEllipse(placed({avatar.bottomRight() - QPoint(11, 11), QSize(13, 13)}));
        }

        const int line = option.fontMetrics.height();
        QRect words(avatar.right() + 11, 0, option.rect.right() - avatar.right() - 19, line);
        if (canBeCalled(row.who)) {
            const QRect button = callButtonIn(option.rect);
            paintGlyph(*painter, Glyph::Call, placed(button.adjusted(8, 8, -8, -8)), theme.accent);
            words.setRight(button.left() - 2);
        }
        words.moveTop(option.rect.center().y() - (row.detail.isEmpty() ? line / 2 : line));
        const auto write = [&](const QRect& area, const QString& text, const QColor& ink) {
            painter->setPen(ink);
            painter->drawText(
                placed(area), Qt::TextDontClip | Qt::AlignVCenter,
                isolated(option.fontMetrics.elidedText(text, Qt::ElideRight, area.width())));
        };
        QRect title = words;
        if (row.who.unread > 0) {
            painter->setPen(Qt::NoPen);
            painter->setBrush(theme.accent);
            painter->drawEllipse(
                placed({words.right() - 10, words.top() + line + 2 + (line - 10) / 2, 10, 10}));
        }
        if (row.who.verified) {
            // At the far edge, which a name never reaches.
            paintGlyph(*painter, Glyph::Verified,
                       placed({words.right() - kMark, words.top(), kMark, std::max(line, kMark)}),
                       theme.accent);
            title.setRight(words.right() - kMark - kSmallGap);
        }
        write(title, row.who.title(), theme.text);
        words.translate(0, line + 2);
        const int time = option.fontMetrics.horizontalAdvance(row.time) + 1;
        write({words.right() - time, words.top(), time, line}, row.time, theme.quietText);
        write(words.adjusted(0, 0, -time - kSmallGap, 0), row.detail,
              row.alarming         ? theme.danger
              : row.who.unread > 0 ? theme.accent
                                   : theme.quietText);
        painter->restore();
    }

private:
    const PeopleModel& model_;
};

}  // namespace

PeopleList::PeopleList(PeopleModel* model) {
    setObjectName("people");
    setRole(this, "people");
    setModel(model);
    setItemDelegate(new RowPainter(model));
    setUniformItemSizes(true);
    setMouseTracking(true);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
}

QModelIndex PeopleList::callButtonAt(const QPoint& point) const {
    const QModelIndex index = indexAt(point);
    const QRect row = visualRect(index);
    const bool isOnIt =
        index.isValid() &&
        QStyle::visualRect(layoutDirection(), row, callButtonIn(row)).contains(point) &&
        canBeCalled(static_cast<const PeopleModel*>(model())->row(index).who);
    return isOnIt ? index : QModelIndex();
}

void PeopleList::mousePressEvent(QMouseEvent* event) {
    const QModelIndex index = callButtonAt(event->pos());
    if (!index.isValid() || event->button() != Qt::LeftButton)
        return QListView::mousePressEvent(event);
    Q_EMIT callWanted(index);
}

void PeopleList::mouseReleaseEvent(QMouseEvent* event) {
    if (!callButtonAt(event->pos()).isValid()) QListView::mouseReleaseEvent(event);
}

void PeopleList::mouseDoubleClickEvent(QMouseEvent* event) {
    if (!callButtonAt(event->pos()).isValid()) QListView::mouseDoubleClickEvent(event);
}

}  // namespace sotto::ui
