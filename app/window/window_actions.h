#pragma once

#include <QAction>
#include <QCoreApplication>

namespace lw {

/// The main window's own commands, with their words and keys. They do nothing until they are connected.
struct WindowActions {
    Q_DECLARE_TR_FUNCTIONS(WindowActions)

public:
    explicit WindowActions(QWidget* window);

    QAction* open;
    QAction* replaceImage;
    QAction* closeImage;
    QAction* saveProject;
    QAction* saveProjectAs;
    QAction* loadRecipe;
    QAction* appendRecipe;
    QAction* saveRecipe;
    QAction* saveFilter;
    QAction* saveAs;
    QAction* saveCsv;
    QAction* batch;
    QAction* exportSource;
    QAction* quit;
    QAction* undo;
    QAction* redo;
    QAction* copyImage;
    QAction* pasteImage;
    QAction* copyCommand;
    QAction* copyPython;
    QAction* nextImage;
    QAction* previousImage;
    QAction* mend;
    QAction* gallery;
    QAction* apply;
    QAction* discard;
    QAction* compare;
    QAction* zoomIn;
    QAction* zoomOut;
    QAction* fit;
    QAction* actualSize;
    QAction* largePicture;
    QAction* split;
    QAction* pin;
    QAction* chooseReference;
    QAction* difference;
    QAction* heatMap;
    QAction* worstPixel;
    QAction* dropReference;
    QAction* saveCase;
    QAction* viewRange;
    QAction* showTable;
    QAction* animate;
    QAction* play;
    QAction* previousFrame;
    QAction* nextFrame;
    QAction* resetTime;
    QAction* loopFromHere;
    QAction* loopToHere;
    QAction* loopAll;
    QAction* openSequence;
    QAction* record;
    QAction* saveClip;
    QAction* drawMask;
    QAction* protection;
    QAction* stop;
    QAction* about;
};

} // namespace lw
