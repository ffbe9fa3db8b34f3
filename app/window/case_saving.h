#pragma once

#include "app/window/image_commands.h"

namespace lw {

class KernelLink;

/// Saves the present result as a case for `lampwork test`, which has passed once before it is written.
class CaseSaving {
    Q_DECLARE_TR_FUNCTIONS(CaseSaving)

public:
    CaseSaving(QWidget& window, Document& document, const SceneLink& link, ImageCommands& images,
               KernelLink& kernels);

    void chooseAndSave(double tolerance);

private:
    bool isStill() const;
    /// Empty if the user cancelled.
    QString choosePath();
    /// A case names files, so each edited kernel needs one. False where one has none.
    bool saveKernels(const QString& casePath);
    void save(const QString& path, double tolerance);

    QWidget& window_;
    Document& document_;
    const SceneLink& link_;
    ImageCommands& images_;
    KernelLink& kernels_;
    QString lastFolder_;
};

} // namespace lw
