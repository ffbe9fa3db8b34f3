#pragma once

#include "gpu/language/type.h"

#include <QHash>

namespace lw {

/// C++ types whose bytes lie as those of a kernel's types do.
class HostTypes {
public:
    explicit HostTypes(Language language) : language_(language) {}

    /// Throws SourceError at `at` for a type that the host cannot hold.
    QString nameOf(const Type& type, const Location& at);
    /// Of the structs that were named, with explicit padding and assertions of their layout.
    QString definitions() const;

private:
    QString defineStruct(const Type& type, const Location& at);

    Language language_;
    QHash<const Type*, QString> structs_;
    QStringList definitions_;
};

/// A parameter's name, such as `lights[1].radius`, as a path through those types.
QString memberPath(const QString& name);

} // namespace lw
