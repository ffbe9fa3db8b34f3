#include "app/desktop/desktop_style.h"

#include "app/settings/theme.h"
#include "widgets/icons.h"

#include <QPainter>
#include <QStyleOption>
#include <QWidget>

namespace lw {

QIcon DesktopStyle::standardIcon(StandardPixmap icon, const QStyleOption* option, const QWidget* widget) const
{
    switch (icon) {
    case SP_TitleBarCloseButton:
    case SP_DockWidgetCloseButton:
    case SP_LineEditClearButton:
        return actionIcon("close");
    case SP_TitleBarNormalButton:
        return actionIcon("float");
    case SP_ToolBarHorizontalExtensionButton:
        return actionIcon("more");
    case SP_ArrowBack:
        return actionIcon("manualBack");
    case SP_ArrowForward:
        return actionIcon("manualForward");
    case SP_FileDialogToParent:
        return actionIcon("moveStepUp");
    default:
        return QProxyStyle::standardIcon(icon, option, widget);
    }
}

int DesktopStyle::pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const
{
    return metric == PM_ToolBarIconSize ? 18 : QProxyStyle::pixelMetric(metric, option, widget);
}

int DesktopStyle::styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                            QStyleHintReturn* details) const
{
    return hint == SH_DialogButtonBox_ButtonsHaveIcons
               ? 0
               : QProxyStyle::styleHint(hint, option, widget, details);
}

void DesktopStyle::drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                                 const QWidget* widget) const
{
    if (element == PE_IndicatorTabClose) {
        if (option->state & State_MouseOver)
            painter->fillRect(option->rect, option->palette.mid());
        actionIcon("close").paint(painter,
                                  alignedRect(option->direction, Qt::AlignCenter, {14, 14}, option->rect));
        return;
    }
    QProxyStyle::drawPrimitive(element, option, painter, widget);
    if (!isDarkPalette(option->palette) || baseStyle()->name() != "fusion")
        return;

    // Fusion marks these only with a shade darker than the window.
    const bool isBox = element == PE_IndicatorCheckBox;
    if (!isBox && (element != PE_PanelButtonTool || !(option->state & State_On)))
        return;
    QColor accent = option->palette.color(QPalette::Highlight);
    accent.setAlpha(90);
    const bool hasKeyboard = option->state.testFlag(State_HasFocus);
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setPen(
        option->palette.color(isBox && !hasKeyboard ? QPalette::PlaceholderText : QPalette::Highlight));
    painter->setBrush(isBox ? QBrush() : accent);
    painter->drawRoundedRect(QRectF(option->rect).adjusted(0.5, 0.5, -0.5, -0.5), 2, 2);
    painter->restore();
}

} // namespace lw
