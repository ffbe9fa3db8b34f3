#pragma once

#include "gpu/kernel/parameter.h"

#include <QJsonObject>
#include <QPointF>

// Projects and recipes as docs/projects.md describes them. Paths are absolute here, and relative in a file.
// Each `unknown` holds the keys that this version has no use for, so that saving drops none.
namespace lw {

struct StoredStep {
    /// As after `-f`. Empty for a kernel that was never saved, which has a `name` in its place.
    QString filter;
    QString name;
    /// Where it is not that of the file.
    std::optional<QString> text;
    QString kernel;
    QStringList bindings;
    QStringList includeFolders;
    QStringList defines;
    std::optional<double> reach;
    bool isOn = true;
    Values values;
    /// The values that are paths.
    Values files;
    /// Those that the kernel's present text has no use for.
    Values setAside;
    QJsonObject unknown;

    bool operator==(const StoredStep&) const = default;
};

struct StoredView {
    /// Nothing where the picture is fitted to the window.
    std::optional<double> zoom;
    QPointF centre;
    std::optional<double> split;
    /// An index into the stack, or -1.
    int selected = -1;
    bool endsAtSelection = false;
    QJsonObject unknown;

    bool operator==(const StoredView&) const = default;
};

struct Project {
    /// Empty in a recipe, which has no view either.
    QString image;
    std::vector<StoredStep> stack;
    StoredView view;
    QJsonObject unknown;

    bool operator==(const Project&) const = default;
};

constexpr const char* projectSuffix = "lampwork";
constexpr const char* recipeSuffix = "lwrecipe";

/// By its suffix, or else by its first characters.
bool isProjectOrRecipe(const QString& path);

/// `-` is standard input. Throws an Error that names the file, the place and the cause.
Project readProject(const QString& path);
/// Replaces the file in one step. Throws like readProject().
void writeProject(const QString& path, const Project& project);

/// Paths are relative to `folder`, or absolute where that is empty. Throws an Error that names the place.
Project decodeProject(const QJsonObject& root, const QString& folder);
QJsonObject encodeProject(const Project& project, const QString& folder);

/// Whether `-f` would take this for a file, as opposed to a name in a library.
bool namesKernelFile(const QString& filter);

} // namespace lw
