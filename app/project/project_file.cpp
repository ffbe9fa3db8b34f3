#include "app/project/project_file.h"

#include "app/project/json_file.h"
#include "gpu/graph/feeds.h"
#include "gpu/kernel/keyframes.h"
#include "gpu/language/text_file.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>

namespace lw {
namespace {

constexpr int newestProjectVersion = 3;
const QStringList stepKeysOfVersion2 = {"as", "from", "mask", "opacity", "binding", "asks", "part"};
const QString projectFormat = "lampwork-project";
const QString recipeFormat = "lampwork-recipe";

void decodeLinks(KeyTaker& keys, StoredStep& step, const QString& place)
{
    step.name = keys.text("as");
    const QString from = keys.text("from");
    step.from = linkIn(from);
    if (step.from.isEmpty() && !from.isEmpty())
        throw Error(
            Tr::tr("%1 must be \"@input\" or the \"@NAME\" of an earlier step.").arg(place + ".from"));
    if (const QString mask = keys.text("mask"); !mask.isEmpty())
        (namesFile(mask) ? step.files : step.values)[maskKey] = mask;
    step.opacity = keys.number("opacity", 0, 1).value_or(1);
}

void decodeBinding(KeyTaker& keys, StoredStep& step)
{
    const QJsonValue binding = keys.take("binding", QJsonValue::Object, Tr::tr("%1 must be an object."));
    if (binding.isObject())
        step.binding = binding.toObject();
    step.neverAsks = !keys.flag("asks", true);
    step.part = keys.text("part");
}

/// In version 1, a value that starts with `@` is a file's name.
void markFilesAsSuch(Values& values)
{
    for (QString& value : values)
        value.prepend(namesFile(value) ? "" : "./");
}

/// Version 1 kept any key that somebody had added. One that now means something must not start to.
QJsonObject withoutKeys(QJsonObject unknown, const QStringList& keys)
{
    for (const QString& key : keys) {
        if (unknown.contains(key))
            unknown.insert(key + " (version 1)", unknown.take(key));
    }
    return unknown;
}

StoredStep decodeStep(const QJsonValue& value, size_t index, const QString& folder, double version)
{
    constexpr double farthestReach = 1e7;
    const QString place = QString("stack[%1]").arg(index);
    KeyTaker keys(value, place + '.');
    StoredStep step{.filter = keys.text("filter"),
                    .fileName = QFileInfo(keys.text("name")).fileName(),
                    .kernel = keys.text("kernel"),
                    .bindings = keys.texts("bind"),
                    .includeFolders = keys.texts("include"),
                    .defines = keys.texts("define"),
                    .reach = keys.number("reach", 0, farthestReach),
                    .isOn = keys.flag("enabled", true),
                    .values = keys.values("parameters"),
                    .files = keys.values("files"),
                    .setAside = keys.values("set_aside")};
    if (keys.rest.contains("text"))
        step.text = keys.texts("text").join('\n').replace("\r\n", "\n");
    if (step.filter.isEmpty() && !step.text)
        throw Error(Tr::tr("%1 has neither a \"filter\" nor a \"text\".").arg(place));
    if (version >= 2) {
        decodeLinks(keys, step, place);
        decodeBinding(keys, step);
    } else {
        step.neverAsks = step.text || namesKernelFile(step.filter) || step.filter.startsWith("user:");
        markFilesAsSuch(step.values);
        markFilesAsSuch(step.setAside);
    }
    if (namesKernelFile(step.filter))
        step.filter = absoluteIn(folder, step.filter);
    for (QString& path : step.includeFolders)
        path = absoluteIn(folder, path);
    for (QString& path : step.files)
        path = absoluteIn(folder, path);
    step.unknown = keys.rest;
    return step;
}

QJsonObject encodeStep(StoredStep step, const QString& folder, int version)
{
    if (namesKernelFile(step.filter)) {
        step.filter = relativeTo(folder, step.filter);
        step.filter.prepend(namesKernelFile(step.filter) ? "" : "./");
    }
    for (QString& path : step.includeFolders)
        path = QDir::cleanPath(relativeTo(folder, path));
    for (QString& path : step.files)
        path = relativeTo(folder, path);

    QString mask = step.files.take(maskKey);
    mask.prepend(namesFile(mask) ? "" : "./");
    mask = step.values.contains(maskKey) ? step.values.take(maskKey) : mask;

    QJsonObject object = version >= 2 ? withoutKeys(step.unknown, stepKeysOfVersion2) : step.unknown;
    for (const auto& [key, text] : {std::pair("filter", step.filter),
                                    {"name", step.fileName},
                                    {"kernel", step.kernel},
                                    {"as", step.name},
                                    {"part", step.part},
                                    {"from", step.from.isEmpty() ? QString() : '@' + step.from},
                                    {"mask", mask}}) {
        if (!text.isEmpty())
            object[key] = text;
    }
    for (const auto& [key, list] : {std::pair("bind", step.bindings),
                                    {"include", step.includeFolders},
                                    {"define", step.defines},
                                    {"text", step.text ? step.text->split('\n') : QStringList()}}) {
        if (!list.isEmpty())
            object[key] = QJsonArray::fromStringList(list);
    }
    for (const auto& [key, values] :
         {std::pair("parameters", step.values), {"files", step.files}, {"set_aside", step.setAside}}) {
        QJsonObject all;
        for (auto each = values.begin(); each != values.end(); ++each)
            all[each.key()] = each.value();
        if (!all.isEmpty())
            object[key] = all;
    }
    if (step.reach)
        object["reach"] = *step.reach;
    if (step.opacity != 1)
        object["opacity"] = step.opacity;
    if (step.binding)
        object["binding"] = *step.binding;
    if (step.neverAsks && version >= 2)
        object["asks"] = false;
    if (!step.isOn)
        object["enabled"] = false;
    return object;
}

const QStringList rangeModes = {"automatic", "full", "fitted", "manual"};
const QStringList rangeChannels = {"all", "red", "green", "blue", "alpha", "luma"};
const QStringList rangeMaps = {"automatic", "none", "ramp", "heat", "diverging", "labels"};

ViewRange decodeRange(KeyTaker& keys)
{
    constexpr double farthest = 1e39;
    // A name that a later version adds is no reason to refuse the work.
    const auto choice = [&](const char* key, const QStringList& names) {
        return std::max<qsizetype>(names.indexOf(keys.text(key)), 0);
    };
    return {ViewRange::Mode(choice("range", rangeModes)),
            {keys.number("black", -farthest, farthest).value_or(0),
             keys.number("white", -farthest, farthest).value_or(1)},
            keys.number("gamma", 0.1, 10).value_or(1),
            ViewRange::Channel(choice("channel", rangeChannels)),
            ViewRange::Map(choice("map", rangeMaps)),
            int(keys.number("band", 0, 1e6).value_or(0))};
}

void encodeRange(const ViewRange& range, QJsonObject& object)
{
    if (range == ViewRange())
        return;
    object["range"] = rangeModes[int(range.mode)];
    object["black"] = range.levels.black;
    object["white"] = range.levels.white;
    object["gamma"] = range.gamma;
    object["channel"] = rangeChannels[int(range.channel)];
    object["map"] = rangeMaps[int(range.map)];
    object["band"] = range.band;
}

StoredView decodeView(const QJsonValue& value)
{
    constexpr double farthest = 1e9;
    KeyTaker keys(value, "view.");
    StoredView view{keys.number("zoom", 1 / farthest, farthest),
                    {keys.number("x", -farthest, farthest).value_or(0),
                     keys.number("y", -farthest, farthest).value_or(0)},
                    keys.number("split", 0, 1),
                    int(keys.number("selected", -1, farthest).value_or(-1)),
                    keys.flag("up_to_selected", false),
                    decodeRange(keys),
                    keys.number("duration", 0.001, 1e5),
                    keys.text("fps"),
                    int(keys.number("frame", 0, farthest).value_or(0)),
                    int(keys.number("loop_first", 0, farthest).value_or(0)),
                    std::optional<int>(keys.number("loop_last", 0, farthest))};
    view.unknown = keys.rest;
    return view;
}

QJsonObject encodeView(const StoredView& view)
{
    QJsonObject object = view.unknown;
    if (view.zoom) {
        object["zoom"] = *view.zoom;
        object["x"] = view.centre.x();
        object["y"] = view.centre.y();
    }
    if (view.split)
        object["split"] = *view.split;
    object["selected"] = view.selected;
    object["up_to_selected"] = view.endsAtSelection;
    encodeRange(view.range, object);
    if (view.duration)
        object["duration"] = *view.duration;
    if (!view.rate.isEmpty())
        object["fps"] = view.rate;
    if (view.frame > 0)
        object["frame"] = view.frame;
    if (view.loopFirst > 0)
        object["loop_first"] = view.loopFirst;
    if (view.loopLast)
        object["loop_last"] = *view.loopLast;
    return object;
}

/// A test case holds its stack as a recipe of version 2 does.
QJsonObject recipeInCase(const QJsonObject& root)
{
    KeyTaker keys(root, {});
    keys.version(newestCaseVersion);
    if (!root.contains("stack"))
        throw Error(Tr::tr("It has no \"%1\".").arg("stack"));
    return {{"format", recipeFormat}, {"version", 2}, {"stack", root["stack"]}, {"depth", root["depth"]}};
}

} // namespace

int formatVersionOf(const Project& project)
{
    const auto needsVersion2 = [](const StoredStep& step) {
        const Values values = outlineOfStep(step).values;
        return !step.name.isEmpty() || !step.from.isEmpty() || step.opacity != 1 || step.binding ||
               !step.part.isEmpty() || values.contains(maskKey) || step.files.contains(maskKey) ||
               !std::ranges::all_of(values, namesFile) || std::ranges::any_of(values, isKeyed);
    };
    if (project.raw.isUsed())
        return 3;
    return project.depth || std::ranges::any_of(project.stack, needsVersion2) ? 2 : 1;
}

void checkLinks(const std::vector<StoredStep>& steps)
{
    Stack outlines;
    std::ranges::transform(steps, std::back_inserter(outlines), outlineOfStep);
    feedsOf(outlines);
}

QStringList warningsAbout(const std::vector<StoredStep>& steps)
{
    QStringList warnings;
    for (const QString& key : stepKeysOfVersion2) {
        if (std::ranges::any_of(steps, [&](const StoredStep& step) { return step.unknown.contains(key); }))
            warnings << Tr::tr("A step's \"%1\" has no effect, since the file does not say \"version\": 2.")
                            .arg(key);
    }
    return warnings;
}

QString resultDepthId(Depth depth)
{
    return depth == Depth::Float32 ? "float" : QString::number(8 * bytesPerSample(depth));
}

std::optional<Depth> resultDepthOf(const QString& id)
{
    for (const Depth depth : {Depth::UInt8, Depth::UInt16, Depth::Float32}) {
        if (id == resultDepthId(depth))
            return depth;
    }
    return std::nullopt;
}

bool isProjectOrRecipe(const QString& path)
{
    const QFileInfo info(path);
    if (info.suffix().toLower() == projectSuffix || info.suffix().toLower() == recipeSuffix)
        return true;
    QFile file(path);
    return info.isFile() && !hasRawSuffix(path) && file.open(QIODevice::ReadOnly) &&
           file.read(8).replace("\xEF\xBB\xBF", "").trimmed().startsWith('{');
}

Project decodeProject(const QJsonObject& root, const QString& folder)
{
    KeyTaker keys(root["format"] == caseFormat ? recipeInCase(root) : root, {});
    const QString format = keys.rest.take("format").toString();
    if (format != projectFormat && format != recipeFormat)
        throw Error(Tr::tr("Its \"format\" is neither \"%1\" nor \"%2\".").arg(projectFormat, recipeFormat));
    const double version = keys.version(newestProjectVersion);
    if (!keys.rest.contains("stack"))
        throw Error(Tr::tr("It has no \"%1\".").arg("stack"));
    Project project;
    for (const auto& step : keys.list("stack"))
        project.stack.push_back(decodeStep(step, project.stack.size(), folder, version));
    checkLinks(project.stack);
    if (const QJsonValue depth = version >= 2 ? keys.rest.take("depth") : QJsonValue();
        !depth.isNull() && !depth.isUndefined()) {
        project.depth = resultDepthOf(depth.toVariant().toString());
        if (!project.depth)
            throw Error(Tr::tr("Its \"depth\" must be 8, 16 or \"float\"."));
    }
    if (format == projectFormat) {
        project.image = absoluteIn(folder, keys.text("image"));
        if (project.image.isEmpty())
            throw Error(Tr::tr("It has no \"%1\".").arg("image"));
        if (const QString raw = version >= 3 ? keys.text("raw") : QString(); !raw.isEmpty())
            project.raw = RawFormat::parse(raw);
        project.view = decodeView(keys.rest.take("view"));
    }
    project.unknown = keys.rest;
    return project;
}

QJsonObject encodeProject(const Project& project, const QString& folder)
{
    const int version = formatVersionOf(project);
    QJsonObject root = version >= 2 ? withoutKeys(project.unknown, {"depth"}) : project.unknown;
    root = version >= 3 ? withoutKeys(root, {"raw"}) : root;
    QJsonArray stack;
    for (const StoredStep& step : project.stack)
        stack << encodeStep(step, folder, version);
    root["format"] = project.image.isEmpty() ? recipeFormat : projectFormat;
    root["version"] = version;
    if (project.depth)
        root["depth"] = resultDepthId(*project.depth);
    root["stack"] = stack;
    if (!project.image.isEmpty()) {
        root["image"] = relativeTo(folder, project.image);
        if (project.raw.isUsed())
            root["raw"] = project.raw.text();
        root["view"] = encodeView(project.view);
    }
    return root;
}

Project readProject(const QString& path)
{
    Project project;
    readJsonFile(
        path, [&](const QJsonObject& root, const QString& folder) { project = decodeProject(root, folder); });
    return project;
}

void writeProject(const QString& path, const Project& project)
{
    const QByteArray json = QJsonDocument(encodeProject(project, QFileInfo(path).absolutePath())).toJson();
    if (json.size() > maxTextFileBytes)
        throw Error(Tr::tr("'%1' was not saved: it would be too large to open again. Save its longest "
                           "kernels as files first.")
                        .arg(path));
    writeTextFile(path, {QString::fromUtf8(json)});
}

} // namespace lw
