#pragma once

#include "gpu/kernel/pixel/pixel_variant.h"

namespace lw {

/// The code by which a kernel calls one pass.
class PassCall {
public:
    /// `stage` is part of the names that it declares.
    PassCall(const PixelVariant& variant, const PixelEntry& entry, QString stage, bool takesNotes);

    struct Parameter {
        QString declaration;
        QString name;
    };

    /// For the kernel's list.
    std::vector<Parameter> parameters;
    QString setUp;
    /// An expression that uses `lw_p` and `lw_target`.
    QString call;
    /// The variables of its input and of that one's memory; empty without one.
    QString input;
    QString inputPixels;
    /// Those of its input and of earlier passes' pixels.
    QStringList pictures;

private:
    QString forward(const Argument& argument, const QString& name);
    QString forwardImage(const Argument& argument, const QString& name);
    QString forwardMemory(const Argument& argument, const QString& name);
    void take(const QString& type, const QString& name) { parameters.push_back({type + ' ' + name, name}); }
    void takeAsDeclared(const Argument& argument, const QString& name);
    QString nameFor(const char* kind, const Argument& argument) const;
    QString declarationAs(const Argument& argument, const QString& name) const;

    const Kernel& kernel_;
    const PixelVariant& variant_;
    const PixelEntry& entry_;
    QString stage_;
    bool takesNotes_;
};

} // namespace lw
