#pragma once

#include <QMap>
#include <QStringList>

namespace lw {

/// Contents by path within the project.
using ExportedFiles = QMap<QString, QByteArray>;

/// Names things after kernel files, each differently.
class ExportNames {
public:
    struct Name {
        /// As `lens_blur` and as `LensBlur`.
        QString id;
        QString title;
    };

    Name claim(const QStringList& paths);

private:
    QStringList titles_ = {"Stack"};
};

} // namespace lw
