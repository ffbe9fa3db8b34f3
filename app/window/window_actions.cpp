#include "app/window/window_actions.h"

#include "widgets/icons.h"
#include "widgets/menu_words.h"

#include <QWidget>

namespace lw {

WindowActions::WindowActions(QWidget* window)
{
    const auto add = [&](const char* name, const QString& text, const QList<QKeySequence>& keys,
                         const QString& shortText = {}, const QString& tip = {}) {
        auto* action = new QAction(actionIcon(name), text, window);
        action->setObjectName(name);
        action->setShortcuts(keys);
        const QString words = tip.isEmpty() ? wordsOfMenuEntry(text) : tip;
        action->setToolTip(keys.isEmpty()
                               ? words
                               : tr("%1 (%2)").arg(words, keys.first().toString(QKeySequence::NativeText)));
        action->setIconText(shortText.isEmpty() ? wordsOfMenuEntry(text) : shortText);
        return action;
    };
    open =
        add("openImage", tr("&Open..."), {Qt::CTRL | Qt::Key_O}, tr("Open"), tr("Open images or a project"));
    replaceImage =
        add("replaceImage", tr("Replace &Image..."), {}, {}, tr("Put another image under this stack"));
    closeImage = add("closeImage", tr("Close Ima&ge"), {Qt::CTRL | Qt::Key_W});
    saveProject = add("saveProject", tr("Save &Project"), {Qt::CTRL | Qt::Key_S}, tr("Save"),
                      tr("Save the stack and the view, to go on later"));
    saveProjectAs = add("saveProjectAs", tr("Save Project &As..."), {});
    loadRecipe = add("loadRecipe", tr("&Load Recipe..."), {}, {}, tr("Replace this stack with a saved one"));
    appendRecipe =
        add("appendRecipe", tr("App&end Recipe..."), {}, {}, tr("Add a saved stack after these steps"));
    saveFilter = add("saveFilter", tr("Save as &Filter..."), {}, {},
                     tr("Make these steps one filter in your library"));
    saveRecipe =
        add("saveRecipe", tr("&Save Recipe..."), {}, {}, tr("Save the stack alone, for other images"));
    copyImage = add("copyImage", tr("Cop&y Image"), {Qt::CTRL | Qt::SHIFT | Qt::Key_C});
    pasteImage = add("pasteImage", tr("Paste as New &Image"), {Qt::CTRL | Qt::SHIFT | Qt::Key_V});
    copyCommand = add("copyCommandLine", tr("Copy as &Command Line"), {});
    copyPython = add("copyPython", tr("Copy as P&ython"), {});
    nextImage = add("nextImage", tr("&Next Image"), {Qt::CTRL | Qt::Key_PageDown});
    previousImage = add("previousImage", tr("&Previous Image"), {Qt::CTRL | Qt::Key_PageUp});
    mend = add("mendStep", tr("Locate the Kernel..."), {});
    saveAs =
        add("saveImageAs", tr("&Save Image As..."), {Qt::CTRL | Qt::SHIFT | Qt::Key_S}, tr("Save Image"));
    saveCsv = add("saveCsv", tr("Sav&e CSV..."), {}, tr("Save CSV..."),
                  tr("Write what this filter has found as a table"));
    batch = add("batch", tr("Filter a &Folder..."), {});
    exportSource = add("exportSource", tr("E&xport as Source Code..."), {}, {},
                       tr("Write the stack as a CMake project for CUDA or OpenCL"));
    quit = add("quit", tr("&Quit"), {Qt::CTRL | Qt::Key_Q});
    undo = add("undo", tr("&Undo"), {Qt::CTRL | Qt::Key_Z});
    redo = add("redo", tr("&Redo"), {Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});
    gallery = add("gallery", tr("Search the &Gallery"), {Qt::CTRL | Qt::Key_K}, tr("Gallery"),
                  tr("Every filter, shown on this image"));
    apply = add("apply", tr("&Apply"), {Qt::CTRL | Qt::SHIFT | Qt::Key_A}, {},
                tr("Keep the preview as a step, so that the next filter comes after it"));
    discard =
        add("discard", tr("&Discard Preview"), {}, tr("Discard"), tr("Take this filter off the picture"));
    compare = add("compareDevices", tr("&Compare Devices..."), {}, {},
                  tr("Run these filters on two devices, and show where the results differ"));
    zoomIn = add("zoomIn", tr("Zoom &In"), {Qt::CTRL | Qt::Key_Plus, Qt::CTRL | Qt::Key_Equal});
    zoomOut = add("zoomOut", tr("Zoom &Out"), {Qt::CTRL | Qt::Key_Minus});
    fit = add("fit", tr("&Fit to Window"), {Qt::CTRL | Qt::Key_0}, tr("Fit"));
    actualSize = add("actualSize", tr("&Actual Size"), {Qt::CTRL | Qt::Key_1}, tr("100%"),
                     tr("One image pixel for each pixel of the screen"));
    largePicture = add("largePicture", tr("&Large Picture"), {Qt::Key_F9}, {},
                       tr("Put away the panels at the right and at the bottom"));
    largePicture->setCheckable(true);
    split = add("split", tr("&Before and After"), {Qt::CTRL | Qt::Key_B}, tr("Before | After"),
                tr("Show the original beside the result"));
    split->setCheckable(true);
    pin = add("pinResult", tr("Pin T&his Result"), {Qt::CTRL | Qt::SHIFT | Qt::Key_B}, tr("Pin"),
              tr("Keep this result, to compare later ones with it"));
    pin->setCheckable(true);
    chooseReference = add("chooseReference", tr("Compare &with a File..."), {}, {},
                          tr("Hold each result against a picture, while you edit"));
    difference =
        add("showDifference", tr("&Difference from the Reference"), {Qt::CTRL | Qt::SHIFT | Qt::Key_D},
            tr("Difference"), tr("Show the result minus the reference"));
    difference->setCheckable(true);
    heatMap =
        add("showHeatMap", tr("Heat &Map"), {}, {}, tr("Show where the result differs from the reference"));
    heatMap->setCheckable(true);
    worstPixel = add("worstPixel", tr("Go to the Worst Pi&xel"), {}, tr("Worst Pixel"),
                     tr("Zoom to the pixel that differs most from the reference"));
    dropReference = add("dropReference", tr("&End the Comparison"), {});
    saveCase = add("saveTestCase", tr("Save as &Test Case..."), {}, {},
                   tr("Save this result as a case for 'lampwork test'"));
    viewRange = add("viewRange", tr("&View Range"), {}, {},
                    tr("The histogram, and which values are shown as black and white"));
    showTable =
        add("showTable", tr("Show the Table"), {}, tr("Table"), tr("List what this filter has found"));
    drawMask =
        add("drawMask", tr("Draw a &Mask"), {Qt::CTRL | Qt::Key_M}, {}, tr("Draw where this step applies"));
    animate = add("animate", tr("&Animate"), {}, {}, tr("Give a still picture time, for keyframes"));
    play = add("play", tr("&Play"), {Qt::CTRL | Qt::SHIFT | Qt::Key_Space}, {}, tr("Play or pause"));
    previousFrame = add("previousFrame", tr("Pre&vious Frame"), {Qt::ALT | Qt::Key_Comma});
    nextFrame = add("nextFrame", tr("&Next Frame"), {Qt::ALT | Qt::Key_Period});
    resetTime =
        add("resetTime", tr("&Reset"), {Qt::ALT | Qt::Key_R}, {}, tr("Start afresh from the first frame"));
    loopFromHere = add("loopFromHere", tr("Loop &from Here"), {});
    loopToHere = add("loopToHere", tr("Loop &to Here"), {});
    loopAll = add("loopAll", tr("&Loop All"), {});
    openSequence = add("openSequence", tr("Open Its &Sequence"), {}, {},
                       tr("Take the numbered files around this one as frames"));
    record = add("record", tr("Re&cord"), {}, {}, tr("Play as soon as you drag, and keep that as keyframes"));
    for (QAction* each : {animate, play, record})
        each->setCheckable(true);
    saveClip = add("saveClipAs", tr("Save Fra&mes As..."), {}, {}, tr("Save the frames of the loop"));
    protection = add(
        "protection", tr("&Protection"), {}, {},
        tr("On: edited kernels run in a process of their own, where a crash or an endless loop does no "
           "harm.\nOff: on a GPU, edited OpenCL kernels reach the picture faster, over CL-GL, but a crash "
           "or an endless loop can take the window."));
    protection->setCheckable(true);
    protection->setChecked(true);
    stop = add("stopKernel", tr("St&op"), {Qt::CTRL | Qt::Key_Period});
    about = add("about", tr("&About Lampwork"), {});
}

} // namespace lw
