#include "widgets/inspector/lens_legend.h"

namespace lw {
namespace {

QString swatchOf(quint32 color)
{
    return QString("<span style='background-color:%1'>&nbsp;&nbsp;&nbsp;</span>").arg(QColor(color).name());
}

QString unbroken(const QString& text)
{
    return text.toHtmlEscaped().replace(' ', "&nbsp;");
}

} // namespace

LensLegend::LensLegend(QWidget* parent) : QLabel(parent)
{
    setObjectName("lensLegend");
    setAccessibleName(tr("Legend"));
    setTextFormat(Qt::RichText);
    setWordWrap(true);
    setTextInteractionFlags(Qt::LinksAccessibleByMouse | Qt::LinksAccessibleByKeyboard);
    connect(this, &QLabel::linkActivated, this, [this] { emit pixelChosen(firstMark_); });
    clear();
}

void LensLegend::showSummary(const LensSummary& summary, Lens::Picture picture, const QString& limits)
{
    const bool isExpression = picture == Lens::Picture::Expression;
    const QStringList labels = {tr("NaN: %1"), tr("Infinite: %1"), tr("Above 1: %1"), tr("Below 0: %1"),
                                isExpression ? tr("Line not reached: %1") : tr("Never written: %1")};
    const QString lowest = QString::number(summary.lowest, 'g', 5);
    const QString highest = QString::number(summary.highest, 'g', 5);
    QStringList parts;
    if (summary.lanes == 1) {
        QString ramp;
        for (const quint32 color : LensSummary::ramp)
            ramp += swatchOf(color);
        parts << lowest + "&nbsp;" + ramp + "&nbsp;" + highest;
    } else if (summary.lanes > 1) {
        parts << unbroken((summary.lanes == 2 ? tr("x and y as red and green, from %1 to %2")
                                              : tr("x, y and z as red, green and blue, from %1 to %2"))
                              .arg(lowest, highest));
    }
    for (int mark = 0; mark < LensSummary::MarkCount; ++mark) {
        const bool isUnreached = isExpression && mark == LensSummary::Blank;
        if (summary.counts[mark] > 0)
            parts << swatchOf(isUnreached ? LensSummary::unreachedColor : LensSummary::markColors[mark]) +
                         unbroken(' ' + labels[mark].arg(locale().toString(summary.counts[mark])));
    }
    if (summary.firstMark) {
        firstMark_ = *summary.firstMark;
        parts << QString("<a href='first'>%1</a>").arg(unbroken(tr("Go to the first")));
    }
    if (parts.isEmpty() && limits.isEmpty())
        return showNote(tr("No pixel is NaN, infinite, outside 0 to 1 or unwritten."));
    if (parts.isEmpty())
        parts << tr("Nothing is marked.").toHtmlEscaped();
    if (!limits.isEmpty())
        parts << limits.toHtmlEscaped();
    setText(parts.join(" &nbsp; "));
    show();
}

void LensLegend::showNote(const QString& note)
{
    setText(note.toHtmlEscaped());
    setHidden(note.isEmpty());
}

} // namespace lw
