#pragma once

#include "gpu/language/diagnostic.h"

#include <QStringList>

namespace lw {

/// What a DCTL declares in words that are not C: its controls and its tables. Throws SourceError.
struct DctlControls {
    struct Argument {
        QString type;
        QString name;
    };

    DctlControls(const QString& dctl, const QString& path);

    /// The text with each line in its place. A declaration has given way to its enumerators and its
    /// annotations.
    QString code;
    /// They follow those of `transform`.
    std::vector<Argument> arguments;

    bool hasTables() const;
};

/// The name under which a pixel filter can have that parameter.
QString dctlParameterName(const QString& name);

} // namespace lw
