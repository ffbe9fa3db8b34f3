#include "gpu/kernel/native/native_launch.h"
#include "gpu/language/token_ranges.h"
#include "tests/native/native_fixture.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace lw {
namespace {

using testing::HasSubstr;

const KernelSource keptCopy{"k.cl", "kernel void copy(global uchar* a, global uchar* b, int width) {\n"
                                    "int i = 3 * (get_global_id(1) * width + get_global_id(0));\n"
                                    "for (int c = 0; c < 3; ++c) b[i + c] = a[i + c]; }"};

/// With a binding that inference would not propose.
KernelSource keptAsBgr()
{
    KernelSource source = keptCopy;
    source.keptBinding = QString(parseKernel(source)->binding).replace("\"rgb\"", "\"bgr\"");
    return source;
}

/// Every value of a tree of JSON in turn, each replaced by each of the others.
void forEachDamage(const QJsonValue& whole, const QJsonArray& others,
                   const std::function<void(const QJsonValue&)>& use)
{
    for (const auto& other : others)
        use(other);
    const QJsonObject object = whole.toObject();
    for (const QString& key : object.keys()) {
        forEachDamage(object[key], others, [&](const QJsonValue& part) {
            QJsonObject changed = object;
            changed[key] = part;
            use(changed);
        });
    }
    const QJsonArray array = whole.toArray();
    for (qsizetype index = 0; index < array.size(); ++index) {
        forEachDamage(array[index], others, [&](const QJsonValue& part) {
            QJsonArray changed = array;
            changed[index] = part;
            use(changed);
        });
    }
}

QString spellingOf(const std::optional<Expression>& expression)
{
    return expression ? joinTokens(expression->tokens()) : "none";
}

/// All that the engine reads of a kernel. A new field of an argument or a launch stops this from compiling.
std::string contentsOf(const Kernel& kernel)
{
    QString text;
    QDebug out(&text);
    const auto addAll = [&](const auto& expressions) {
        for (const Expression& each : expressions)
            out << spellingOf(each);
    };
    for (const Argument* each : allArguments(kernel)) {
        const auto& [variable, role, count, value, normalize, fields, isReported, startsUnset, csvRows,
                     layout, sampler, rowAlignment, border, hasBorderRows, isLinear, mirrored, image, unit,
                     capacity, pyramid, levelStep, isLength, isRead, isOptional, minima, hasGuessedCount,
                     isCarried] = *each;
        const auto& [order, sample, white, followsImage, isPlanar, chroma, isLimited, hasGuessedWhite] =
            layout;
        out << variable.type->spelling() << int(role) << spellingOf(count) << normalize << isReported
            << startsUnset << spellingOf(csvRows) << order << int(sample) << white << followsImage << isPlanar
            << int(chroma) << isLimited << hasGuessedWhite << sampler.linear << sampler.normalized
            << int(sampler.address) << rowAlignment << spellingOf(border) << hasBorderRows << isLinear
            << mirrored << image << unit << capacity << pyramid << levelStep << isLength << isRead
            << isOptional << minima << hasGuessedCount << isCarried << '\n';
        addAll(value);
        addAll(fields);
    }
    const auto& [entry, across, down, isOneRun, obstacle, itemsPerGroup, surplus, numbering, padding,
                 storeLimits, sharesRows, aprons, givenMeasures, mostItems, hasGuessedSharedBytes] =
        nativeLaunchOf(kernel);
    for (const NativeLaunch::Pace& pace : {across, down})
        out << pace.dimension << pace.pixels << pace.items;
    out << entry << isOneRun << obstacle.value_or(Diagnostic()).message << itemsPerGroup.value_or(QSize())
        << int(surplus) << int(numbering) << padding << mostItems << hasGuessedSharedBytes << '\n';
    out << storeLimits[0] << storeLimits[1] << sharesRows << aprons.keys();
    addAll(aprons);
    for (const auto& [name, element, role, mustFit, setsResult] : givenMeasures)
        out << name << element << int(role) << mustFit << setsResult;
    const Pass& pass = kernel.passes.front();
    addAll(pass.workItems);
    addAll(kernel.result);
    addAll(kernel.from);
    const Kernel::Traits& traits = kernel.traits;
    out << pass.group.value_or(QSize()) << spellingOf(pass.dynamicSharedBytes) << spellingOf(pass.repeat)
        << spellingOf(kernel.reach) << kernel.ownSize.value_or(QSize()) << kernel.writesAlpha
        << int(kernel.tones) << traits.fixedSize << traits.needsSquare << traits.makesImage
        << traits.isScalable << kernel.binding;
    for (const Parameter& each : kernel.parameters)
        out << each.name << each.defaultValue << each.count << int(each.kind);
    return text.toStdString();
}

TEST(KeptBinding, GivesEveryTestKernelAllThatInferenceGaveIt)
{
    int compared = 0;
    for (const QString& name : QDir(LAMPWORK_SOURCE_DIR "/tests/native/kernels").entryList(QDir::Files)) {
        KernelSource source = sourceAt("tests/native/kernels/" + name);
        source.neverAsks = true;
        const KernelPtr file = parseKernel(source);
        for (const Declaration* function : file->outline.kernels()) {
            source.kernel = function->qualifiedName;
            source.keptBinding.clear();
            const KernelPtr inferred = file->passes.empty() ? parseKernel(source) : file;
            if (!inferred->isRunnable())
                continue;
            KernelSource again = inferred->source;
            again.keptBinding = inferred->binding;
            const KernelPtr kept = parseKernel(again);
            EXPECT_EQ(contentsOf(*kept), contentsOf(*inferred)) << name.toStdString();
            // This shows that it was not inferred again.
            again.keptBinding.replace("\"launch\":{", "\"launch\":{\"mostItems\":77777,").replace(",}", "}");
            EXPECT_NE(nativeLaunchOf(*parseKernel(again)).mostItems, 0) << name.toStdString();
            ++compared;
        }
    }
    EXPECT_GT(compared, 70);
}

TEST(KeptBinding, KeepsWhatIsCarriedFromFrameToFrame)
{
    KernelSource source{"k.cl", R"(
        __kernel void most(__global const uchar4* src, __global uchar4* dst,
                           __global uchar4* held /* @previous */, int width)
        {
            int i = get_global_id(1) * width + get_global_id(0);
            dst[i] = held[i] = max(held[i], src[i]);
        })"};
    source.keptBinding = parseKernel(source)->binding;
    EXPECT_TRUE(parseKernel(source)->passes.at(0).arguments.at(2).isCarried);
}

TEST(KeptBinding, TheLogHasOneLineAndTheNotesTheRest)
{
    KernelSource source = keptCopy;
    source.text.replace("int width", "int width, float gain").prepend("// @group 16 8\n");
    const KernelPtr kernel = parseKernel(source);
    EXPECT_EQ(messagesOf(kernel->diagnostics), "k.cl:2:13: note: 'copy': a → b as rgb8, in groups of 16x8");
    EXPECT_THAT(messagesOf(kernel->bindingNotes).toStdString(), HasSubstr("'gain' has no @default"));
}

TEST(KeptBinding, StandsInForInferenceWhileItIsOfThatCode)
{
    const auto isKeptAfter = [](const std::function<void(KernelSource&)>& change) {
        KernelSource source = keptAsBgr();
        change(source);
        return rolesOf(source).contains("bgr8");
    };
    EXPECT_TRUE(
        isKeptAfter([](KernelSource& each) { each.text.prepend("// A copy.\n\n").replace("; ", ";\n"); }));
    EXPECT_TRUE(isKeptAfter([](KernelSource& each) { each.path = "/moved/other.cl"; }));
    EXPECT_FALSE(isKeptAfter([](KernelSource& each) { each.text.replace("= a[", "= 255 - a["); }));
    EXPECT_FALSE(isKeptAfter([](KernelSource& each) { each.text.prepend("// @group 8 8\n"); }));
    EXPECT_FALSE(
        isKeptAfter([](KernelSource& each) { each.text.replace("* a,", "* a /* @format rgb8 */,"); }));
    EXPECT_FALSE(isKeptAfter([](KernelSource& each) { each.bindings = {"a=input"}; }));
    EXPECT_FALSE(
        isKeptAfter([](KernelSource& each) { each.keptBinding.replace("\"version\":1", "\"version\":2"); }));
    EXPECT_FALSE(isKeptAfter([](KernelSource& each) { each.keptBinding.chop(1); }));
}

TEST(KeptBinding, IsIgnoredWhereItsGroupIsTooLarge)
{
    KernelSource source = keptAsBgr();
    source.keptBinding.insert(1, "\"group\":[32,32],");
    EXPECT_EQ(parseKernel(source)->passes.at(0).group, QSize(32, 32));
    EXPECT_FALSE(parseKernel(source, {.largestGroup = 256})->passes.at(0).group);
}

TEST(KeptBinding, ADamagedOneIsIgnoredOrRefusedOrPlanned)
{
    const QJsonArray others = {
        0,         -7,     INT_MAX, 1e300,    "",          "nothing",         "1 / 0",      "local",
        "scratch", "size", "image", "buffer", "parameter", "@arg a @value b", QJsonArray(), QJsonObject()};
    int planned = 0;
    int refused = 0;
    KernelSource source{"k.cl", "kernel void k(global uchar4* a, local int* t, int n) { t[0] = 1; "
                                "barrier(0); a[get_global_id(0)] /= 2; }"};
    const QJsonObject whole = QJsonDocument::fromJson(parseKernel(source)->binding.toUtf8()).object();
    forEachDamage(whole, others, [&](const QJsonValue& damaged) {
        source.keptBinding = QJsonDocument(damaged.toObject()).toJson();
        try {
            const Graph graph = parsedGraphOf({{QSize(53, 37)}}, {{source}});
            if (graph.nodes[1].kernel->isRunnable())
                planFor({graph, {}}, {1});
            ++planned;
        } catch (const Error&) {
            ++refused;
        }
    });
    EXPECT_GT(planned, 100);
    EXPECT_GT(refused, 0);
}

} // namespace
} // namespace lw
