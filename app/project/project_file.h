#pragma once

#include "app/files/raw_format.h"
#include "gpu/base/view_range.h"
#include "gpu/library/step_options.h"

#include <QPointF>

// Projects and recipes as docs/projects.md describes them. Paths are absolute here, and relative in a file.
// Each `unknown` holds the keys that this version has no use for, so that saving drops none.
namespace lw {

struct StoredView {
    /// Nothing where the picture is fitted to the window.
    std::optional<double> zoom;
    QPointF centre;
    std::optional<double> split;
    /// An index into the stack, or -1.
    int selected = -1;
    bool endsAtSelection = false;
    ViewRange range;
    /// Of a still that is animated, and the frames a second of a source without times, as `--fps` has them.
    std::optional<double> duration;
    QString rate;
    int frame = 0;
    int loopFirst = 0;
    /// Nothing for the last frame there is.
    std::optional<int> loopLast;
    QJsonObject unknown;

    bool operator==(const StoredView&) const = default;
};

struct Project {
    /// Empty in a recipe, which has no view either.
    QString image;
    std::vector<StoredStep> stack;
    StoredView view;
    QJsonObject unknown;
    /// Of the result, where that is not the image's.
    std::optional<Depth> depth;
    /// Of an image without a header.
    RawFormat raw;

    bool operator==(const Project&) const = default;
};

constexpr const char* projectSuffix = "lampwork";
constexpr const char* recipeSuffix = "lwrecipe";
/// A test case that has a stack of its own reads as a recipe too.
constexpr const char* caseFormat = "lampwork-test";
constexpr int newestCaseVersion = 1;

/// By its suffix, or else by its first characters.
bool isProjectOrRecipe(const QString& path);

/// `-` is standard input. Throws an Error that names the file, the place and the cause.
Project readProject(const QString& path);
/// Replaces the file in one step. Throws like readProject().
void writeProject(const QString& path, const Project& project);

/// Paths are relative to `folder`, or absolute where that is empty. Throws an Error that names the place.
Project decodeProject(const QJsonObject& root, const QString& folder);
QJsonObject encodeProject(const Project& project, const QString& folder);

/// The lowest that holds it, so that the first release reads all that it can and misreads nothing.
int formatVersionOf(const Project& project);

/// Throws an Error that names the step whose name is unfit or taken, or that uses one of no earlier step.
void checkLinks(const std::vector<StoredStep>& steps);

/// About keys that a file of version 1 has, and that mean something only from version 2 on.
QStringList warningsAbout(const std::vector<StoredStep>& steps);

/// As `--depth` and the key `depth` spell it. There is no depth for another text.
QString resultDepthId(Depth depth);
std::optional<Depth> resultDepthOf(const QString& id);

} // namespace lw
