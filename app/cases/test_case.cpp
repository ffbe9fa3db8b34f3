#include "app/cases/test_case.h"

#include "app/batch/paths.h"
#include "app/project/json_file.h"
#include "app/project/known_keys.h"
#include "app/project/spelt_size.h"
#include "gpu/base/number_text.h"
#include "gpu/base/spelling.h"
#include "gpu/language/text_file.h"

#include <QDirIterator>
#include <QJsonDocument>

#include <cmath>

namespace lw {
namespace {

std::optional<QSize> decodeBlankSize(const QString& text)
{
    const std::optional<QSize> size = sizeSpeltAs(text);
    if (!size && !text.isEmpty())
        throw Error(Tr::tr("Its \"size\" must be a width and a height such as \"640x480\"."));
    return size;
}

std::optional<Backend> decodeBackend(const QString& text)
{
    for (const Backend backend : {Backend::Cuda, Backend::OpenCl}) {
        if (text == backendId(backend))
            return backend;
    }
    if (!text.isEmpty())
        throw Error(Tr::tr("Its \"backend\" must be \"cuda\" or \"opencl\"."));
    return std::nullopt;
}

/// JSON has no NaN and no infinity, so those are strings.
NamedOutputs decodeOutputs(const QJsonObject& object)
{
    NamedOutputs outputs;
    for (auto each = object.begin(); each != object.end(); ++each) {
        bool isNumber = each->isDouble();
        outputs[each.key()] = isNumber ? each->toDouble() : each->toString().toDouble(&isNumber);
        if (!isNumber)
            throw Error(Tr::tr("%1 must be a number.").arg("expected.outputs." + each.key()));
    }
    return outputs;
}

QJsonObject encodeOutputs(const NamedOutputs& outputs)
{
    QJsonObject object;
    for (auto each = outputs.begin(); each != outputs.end(); ++each)
        object[each.key()] = std::isfinite(*each) ? QJsonValue(*each) : QJsonValue(QString::number(*each));
    return object;
}

void decodeExpected(const QJsonValue& value, const QString& folder, TestCase& testCase)
{
    KeyTaker keys(value, "expected.");
    refuseUnknownKeys(keys.rest, {"picture", "outputs", "rows"});
    testCase.picture = absoluteIn(folder, keys.text("picture"));
    testCase.rows = absoluteIn(folder, keys.text("rows"));
    if (const QJsonValue outputs = keys.take("outputs", QJsonValue::Object, Tr::tr("%1 must be an object."));
        outputs.isObject())
        testCase.outputs = decodeOutputs(outputs.toObject());
    if (testCase.picture.isEmpty() && testCase.rows.isEmpty() && !testCase.outputs)
        throw Error(Tr::tr("It expects nothing. Give \"expected\" a \"picture\", \"outputs\" or \"rows\"."));
}

void decodeCase(const QJsonObject& root, const QString& folder, TestCase& testCase)
{
    constexpr double largestTolerance = 1e30;
    if (root["format"] != caseFormat)
        throw Error(Tr::tr("Its \"format\" is not \"%1\".").arg(caseFormat));
    KeyTaker keys(root, {});
    keys.version(newestCaseVersion);
    refuseUnknownKeys(root, {"format", "version", "note", "project", "stack", "depth", "input", "size",
                             "backend", "expected", "tolerance", "number_tolerance", "rows_in_order"});
    testCase.project = absoluteIn(folder, keys.text("project"));
    if (testCase.project.isEmpty() || root.contains("stack") || root.contains("depth"))
        refuseUnknownKeys(testCase.recipe.emplace(decodeProject(root, folder)).stack);
    testCase.input = absoluteIn(folder, keys.text("input"));
    testCase.size = decodeBlankSize(keys.text("size"));
    if (testCase.size && !testCase.input.isEmpty())
        throw Error(Tr::tr("Its \"size\" stands in place of an \"input\". Give one or the other."));
    testCase.backend = decodeBackend(keys.text("backend"));
    decodeExpected(keys.rest.take("expected"), folder, testCase);
    testCase.tolerance = keys.number("tolerance", 0, largestTolerance).value_or(usualTolerance);
    testCase.numberTolerance = keys.number("number_tolerance", 0, largestTolerance);
    testCase.rowsAreInOrder = keys.flag("rows_in_order", false);
}

void writeCaseObject(const QString& path, const QJsonObject& root)
{
    writeTextFile(path, {QString::fromUtf8(QJsonDocument(root).toJson())});
}

QStringList casesBelow(const QString& folder)
{
    QStringList paths;
    for (QDirIterator each(folder, {QString("*.") + caseSuffix}, QDir::Files | QDir::System,
                           QDirIterator::Subdirectories);
         each.hasNext();)
        paths << asPath(QDir::cleanPath(each.next()));
    paths.sort();
    return paths;
}

/// One that cannot be read may well, and must not go unnoticed.
bool mayBelongTo(const QString& casePath, const QString& project)
{
    try {
        const QString named = readTestCase(casePath).project;
        return !named.isEmpty() && isSameFile(named, project);
    } catch (const Error&) {
        return true;
    }
}

} // namespace

QStringList TestCase::sourceFiles() const
{
    QStringList files = {path, project, input};
    Project named;
    try {
        named = project.isEmpty() ? Project() : readProject(project);
    } catch (const Error&) { // Running the case tells of that.
    }
    files << named.image;
    for (const StoredStep& step : (recipe ? *recipe : named).stack)
        files << (namesKernelFile(step.filter) ? step.filter : QString()) << step.files.values();
    files.removeAll(QString());
    return files;
}

TestCase readTestCase(const QString& path)
{
    TestCase testCase{path};
    readJsonFile(path,
                 [&](const QJsonObject& root, const QString& folder) { decodeCase(root, folder, testCase); });
    return testCase;
}

void writeTestCase(const TestCase& testCase)
{
    const QString folder = QFileInfo(testCase.path).absolutePath();
    const auto putPath = [&](QJsonObject& object, const char* key, const QString& path) {
        if (!path.isEmpty())
            object[key] = relativeTo(folder, path);
    };
    QJsonObject expected;
    putPath(expected, "picture", testCase.picture);
    putPath(expected, "rows", testCase.rows);
    if (testCase.outputs)
        expected["outputs"] = encodeOutputs(*testCase.outputs);

    QJsonObject root = testCase.recipe ? encodeProject(*testCase.recipe, folder) : QJsonObject();
    root["format"] = caseFormat;
    root["version"] = newestCaseVersion;
    root["expected"] = expected;
    root["tolerance"] = testCase.tolerance;
    putPath(root, "project", testCase.project);
    putPath(root, "input", testCase.input);
    if (testCase.size)
        root["size"] = speltSize(*testCase.size);
    if (testCase.backend)
        root["backend"] = backendId(*testCase.backend);
    if (testCase.numberTolerance)
        root["number_tolerance"] = *testCase.numberTolerance;
    if (testCase.rowsAreInOrder)
        root["rows_in_order"] = true;
    writeCaseObject(testCase.path, root);
}

void writeExpectedOutputs(const QString& path, const NamedOutputs& outputs)
{
    QJsonObject root;
    readJsonFile(path, [&](const QJsonObject& stored, const QString&) { root = stored; });
    QJsonObject expected = root["expected"].toObject();
    expected["outputs"] = encodeOutputs(outputs);
    root["expected"] = expected;
    writeCaseObject(path, root);
}

QStringList findTestCases(const QString& path)
{
    const QFileInfo file(path);
    if (!file.exists())
        throw Error(Tr::tr("There is no file or folder '%1'.").arg(path));
    if (file.isDir()) {
        const QStringList paths = casesBelow(path);
        if (paths.isEmpty())
            throw Error(Tr::tr("There is no test case (*.%1) in '%2'.").arg(caseSuffix, path));
        return paths;
    }
    if (file.suffix().toLower() == caseSuffix)
        return {path};
    if (!isProjectOrRecipe(path))
        throw Error(Tr::tr("'%1' is neither a test case, a project nor a folder.").arg(path));
    bool isCase = false;
    readJsonFile(path,
                 [&](const QJsonObject& root, const QString&) { isCase = root["format"] == caseFormat; });
    if (isCase)
        return {path};
    QStringList paths = casesBelow(file.path());
    paths.removeIf([&](const QString& each) { return !mayBelongTo(each, path); });
    if (paths.isEmpty())
        throw Error(Tr::tr("No test case in the folder of '%1' names it as its \"project\".").arg(path));
    return paths;
}

} // namespace lw
