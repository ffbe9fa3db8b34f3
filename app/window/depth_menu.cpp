#include "app/window/depth_menu.h"

#include <QActionGroup>

namespace lw {

DepthMenu::DepthMenu(Document& document, QWidget* parent) : QMenu(tr("&Depth of the Result"), parent)
{
    auto* group = new QActionGroup(this);
    const auto add = [&](const QString& text, std::optional<Depth> depth) {
        QAction* action = addAction(text);
        action->setObjectName("resultDepth:" + (depth ? resultDepthId(*depth) : "image"));
        action->setCheckable(true);
        action->setChecked(document.depth() == depth);
        group->addAction(action);
        connect(action, &QAction::triggered, &document, [&document, depth] { document.setDepth(depth); });
        connect(&document, &Document::changed, action,
                [&document, action, depth] { action->setChecked(document.depth() == depth); });
    };
    add(tr("As the &Image"), std::nullopt);
    add(tr("&8 Bits"), Depth::UInt8);
    add(tr("&16 Bits"), Depth::UInt16);
    add(tr("&Floating Point"), Depth::Float32);
}

} // namespace lw
