#pragma once

#include "app/desktop/desktop.h"
#include "app/files/image_file.h"
#include "gpu/kernel/step.h"

namespace lw {

/// What the workbench opens with.
struct WorkbenchStart {
    /// Without one there is a blank image of `blankSize`, or else the sample picture.
    QString imagePath;
    /// Also of the further files.
    RawFormat raw;
    /// Stands in place of a file, as a pasted one does.
    LoadedImage pipedImage;
    std::optional<QSize> blankSize;
    Stack stack;
    /// The user did not ask for that stack.
    bool isDemonstration = false;
    std::optional<Depth> depth;
    QStringList includeFolders;
    QStringList defines;
    /// Images, projects and recipes, which are opened in this order.
    QStringList furtherFiles;
};

// These show their window until it is closed, and give the exit status. They need the Application.

/// Throws an Error for an image that cannot be read, before the window opens.
int runWorkbench(const WorkbenchStart& start, const ComputeOptions& options);
int runFlashlight(const ComputeOptions& options);

} // namespace lw
