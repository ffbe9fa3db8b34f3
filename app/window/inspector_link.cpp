#include "app/window/inspector_link.h"

#include "widgets/inspector/inspector_panel.h"
#include "widgets/viewport/viewport.h"

namespace lw {

InspectorLink::InspectorLink(InspectorPanel& panel, Document& document, SceneLink& sceneLink,
                             Viewport& viewport)
    : QObject(&panel), panel_(panel), document_(document), sceneLink_(sceneLink), viewport_(viewport)
{
    connect(&document, &Document::changed, this, &InspectorLink::followDocument);
    connect(&sceneLink, &SceneLink::deviceChanged, this, &InspectorLink::look);
    connect(&panel, &InspectorPanel::lensChanged, this, &InspectorLink::look);
    connect(&panel, &InspectorPanel::pixelWanted, &viewport, &Viewport::showPixel);
    connect(&viewport, &Viewport::pixelPicked, &panel, &InspectorPanel::setPixel);
    connect(&viewport.renderer(), &Renderer::examined, &panel, &InspectorPanel::showExamination);
    connect(&viewport.renderer(), &Renderer::busyChanged, this, [this](bool isBusy) {
        if (!isBusy && isInView_)
            panel_.endWaiting();
    });
    connect(&viewport.renderer(), &Renderer::frameReady, &panel, [&panel](const Frame& frame) {
        // A draft's counts are of other pixels.
        panel.showPicture(frame.isDraft ? std::nullopt : frame.lensSummary, frame.lensFailure);
    });
}

void InspectorLink::setInView(bool isInView)
{
    isInView_ = isInView;
    look();
}

KernelPtr InspectorLink::subject() const
{
    return document_.selected() && document_.selected()->runs() ? document_.filter() : nullptr;
}

void InspectorLink::followDocument()
{
    ImageFormat result = document_.image().image.format;
    result.size = document_.resultSize(true);
    result.depth = document_.depth().value_or(result.depth);
    panel_.setSubject(subject(), result);
    look();
}

void InspectorLink::look()
{
    const bool isOn = isInView_ && subject();
    sceneLink_.setInspecting(isOn);
    sceneLink_.setLens(isOn ? panel_.pictureLens() : Lens());
    viewport_.setPickedPixel(isOn ? panel_.pixelLens().pixel : std::nullopt);
    if (!isOn)
        return;
    panel_.markOutdated();
    viewport_.renderer().examine(panel_.pixelLens());
}

} // namespace lw
