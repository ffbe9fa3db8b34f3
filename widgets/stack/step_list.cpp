#include "widgets/stack/step_list.h"

#include <QPainter>
#include <QStyledItemDelegate>

namespace lw {
namespace {

constexpr int mostLanes = 6;

int firstLineHeight(const QFontMetrics& metrics)
{
    return metrics.height() + 8;
}

QRect feedLineOf(const QRect& item, int line, const QFontMetrics& metrics)
{
    return {item.left() + 4, item.top() + firstLineHeight(metrics) - 3 + line * metrics.height(),
            item.width() - 8, metrics.height()};
}

int laneWidth(const QFontMetrics& metrics)
{
    return metrics.height() / 2;
}

class StepDelegate : public QStyledItemDelegate {
public:
    explicit StepDelegate(StepList& list) : QStyledItemDelegate(&list), list_(list) {}

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const auto feeds = int(index.data(StepList::FeedsRole).toStringList().size());
        return {1, firstLineHeight(option.fontMetrics) + feeds * option.fontMetrics.height()};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        QStyleOptionViewItem own = option;
        initStyleOption(&own, index);
        const bool isSelected = option.state.testFlag(QStyle::State_Selected);
        own.rect.setLeft(own.rect.left() + list_.gutterWidth());
        list_.style()->drawPrimitive(QStyle::PE_PanelItemViewItem, &own, painter, &list_);
        own.rect = firstLineOf(option);
        own.state &= ~(QStyle::State_HasFocus | QStyle::State_MouseOver);
        list_.style()->drawControl(QStyle::CE_ItemViewItem, &own, painter, &list_);

        const QRect text = list_.style()->subElementRect(QStyle::SE_ItemViewItemText, &own, &list_);
        QColor faint = option.palette.color(isSelected ? QPalette::HighlightedText : QPalette::Text);
        faint.setAlphaF(isSelected ? 0.85F : 0.65F);
        const auto write = [&](const QRect& room, Qt::Alignment side, const QString& whole,
                               const QColor& ink) {
            const QString words = option.fontMetrics.elidedText(whole, Qt::ElideRight, room.width());
            painter->setPen(ink);
            painter->drawText(room, int(side | Qt::AlignVCenter), words);
            return option.fontMetrics.horizontalAdvance(words);
        };
        painter->save();
        const QRect room = text.adjusted(own.fontMetrics.horizontalAdvance(own.text) + 9, 0, -4, 0);
        const int tagWidth = write(room, Qt::AlignLeft, index.data(StepList::TagRole).toString(),
                                   isSelected ? faint : list_.colorOf(index.row()).value_or(faint));
        write(room.adjusted(tagWidth + 5, 0, 0, 0), Qt::AlignRight,
              index.data(StepList::DetailsRole).toString(), faint);
        int line = 0;
        for (const QString& feed : index.data(StepList::FeedsRole).toStringList())
            write(feedLineOf(own.rect, line++, option.fontMetrics)
                      .adjusted(text.left() - own.rect.left(), 0, 0, 0),
                  Qt::AlignLeft, feed, faint);
        painter->restore();
    }

protected:
    /// So that the box is clicked where it is drawn.
    bool editorEvent(QEvent* event, QAbstractItemModel* model, const QStyleOptionViewItem& option,
                     const QModelIndex& index) override
    {
        QStyleOptionViewItem own = option;
        own.rect = firstLineOf(option);
        return QStyledItemDelegate::editorEvent(event, model, own, index);
    }

private:
    QRect firstLineOf(const QStyleOptionViewItem& option) const
    {
        QRect line = option.rect.adjusted(list_.gutterWidth(), 0, 0, 0);
        line.setHeight(firstLineHeight(option.fontMetrics));
        return line;
    }

    const StepList& list_;
};

} // namespace

StepList::StepList()
{
    setItemDelegate(new StepDelegate(*this));
    setVerticalScrollMode(ScrollPerPixel);
}

void StepList::setLinks(const std::vector<StepLink>& links)
{
    if (std::exchange(links_, links) == links)
        return;
    QMap<int, int> lastTakers;
    for (const StepLink& link : links)
        lastTakers[link.giver] = std::max(lastTakers.value(link.giver), link.taker);
    lines_.clear();
    lanes_ = 0;
    // From the bottom, so that a line which lies within another gets the inner lane.
    const QList<int> givers = lastTakers.keys();
    for (auto giver = givers.rbegin(); giver != givers.rend(); ++giver) {
        Line line{*giver, lastTakers[*giver]};
        while (line.lane + 1 < mostLanes && std::ranges::any_of(lines_, [&](const Line& each) {
                   return each.lane == line.lane && each.giver <= line.lastTaker;
               }))
            ++line.lane;
        lanes_ = std::max(lanes_, line.lane + 1);
        lines_.push_back(line);
    }
    viewport()->update();
}

int StepList::gutterWidth() const
{
    return lanes_ == 0 ? 0 : (lanes_ + 1) * laneWidth(fontMetrics()) + 4;
}

std::optional<QColor> StepList::colorOf(int giver) const
{
    static constexpr std::array hues = {210, 28, 140, 300, 0, 180};
    const auto line = std::ranges::find(lines_, giver, &Line::giver);
    if (line == lines_.end())
        return std::nullopt;
    if (giver < 0)
        return QColor(Qt::gray);
    const auto above =
        size_t(std::count_if(line + 1, lines_.end(), [](const Line& each) { return each.giver >= 0; }));
    const bool isDark = palette().base().color().lightness() < 128;
    return QColor::fromHsl(hues[above % hues.size()], 190, isDark ? 165 : 95);
}

void StepList::paintEvent(QPaintEvent* event)
{
    QListWidget::paintEvent(event);
    QPainter painter(viewport());
    painter.setRenderHint(QPainter::Antialiasing);
    const double lane = laneWidth(fontMetrics());
    const double edge = gutterWidth() - 1;
    const auto rectOf = [this](int row) { return QRectF(visualItemRect(item(row))); };
    for (const StepLink& link : links_) {
        const Line& line = *std::ranges::find(lines_, link.giver, &Line::giver);
        const QColor color = colorOf(link.giver).value_or(QColor());
        const double x = edge - (line.lane + 1.5) * lane + 0.5;
        // The original image comes in from above.
        const double start = link.giver < 0 ? rectOf(0).top()
                                            : rectOf(link.giver).top() + firstLineHeight(fontMetrics()) / 2.0;
        const QRectF taker = rectOf(link.taker);
        const double end = feedLineOf(taker.toRect(), link.line, fontMetrics()).center().y() + 1;
        painter.setPen(QPen(color, 1.5, Qt::SolidLine, Qt::FlatCap));
        painter.drawLine(QPointF(x, start), QPointF(x, end + 0.75));
        if (link.giver >= 0)
            painter.drawLine(QPointF(x - 0.75, start), QPointF(edge - 3, start));
        painter.drawLine(QPointF(x, end), QPointF(edge - 6, end));
        painter.setBrush(color);
        if (link.giver >= 0)
            painter.drawEllipse(QPointF(edge - 4, start), 2, 2);
        if (link.use == StepLink::Use::Mask)
            painter.setBrush(palette().base());
        painter.setPen(QPen(color, 1));
        painter.drawPolygon(QPolygonF({{edge - 7, end - 3}, {edge - 1, end}, {edge - 7, end + 3}}));
        // The chain from the step above ends here.
        if (link.use == StepLink::Use::Input && link.giver != link.taker - 1) {
            painter.setPen(QPen(Qt::gray, 1, Qt::DashLine));
            painter.drawLine(QPointF(edge + 1, taker.top() + 0.5), QPointF(taker.right(), taker.top() + 0.5));
        }
    }
}

} // namespace lw
