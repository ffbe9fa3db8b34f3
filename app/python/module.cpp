// lampwork._core, which only the package's own Python calls. lampwork/_core.pyi describes it.
#include "app/python/conversions.h"
#include "app/python/device_runner.h"
#include "app/python/fork_gate.h"
#include "app/python/host_runner.h"
#include "gpu/backends/backends.h"
#include "gpu/base/installation.h"
#include "gpu/base/translation.h"
#include "gpu/debug/checked_run.h"
#include "gpu/graph/piece_planner.h"
#include "gpu/library/library.h"

#include <nanobind/stl/array.h>
#include <nanobind/stl/optional.h>
#include <nanobind/stl/pair.h>
#include <nanobind/stl/vector.h>

namespace lw {
namespace {

using namespace nb::literals;
using Unlocked = nb::call_guard<nb::gil_scoped_release, ForkGate>;
/// Left, top, width and height.
using Box = std::array<int, 4>;

template <typename Value>
using Named = std::vector<std::pair<QString, Value>>;

template <typename Value>
QMap<QString, Value> mapOf(const Named<Value>& pairs)
{
    return QMap(std::map(pairs.begin(), pairs.end()));
}

/// A take, and the number of a frame in it.
using Frame = std::optional<std::pair<quint64, int>>;

Moment momentOf(const Frame& frame)
{
    return frame ? Moment{.take = frame->first, .frame = frame->second} : Moment();
}

QRect rectOf(const std::optional<Box>& box)
{
    return box ? std::make_from_tuple<QRect>(*box) : QRect();
}

void raiseInPython(const std::exception_ptr& thrown, void* /*payload*/)
{
    const auto raise = [](const char* type, const Diagnostic& cause) {
        const nb::object error =
            nb::module_::import_("lampwork._errors")
                .attr(type)(cause.message, cause.at.file, cause.at.line, cause.at.column);
        PyErr_SetObject(error.type().ptr(), error.ptr());
    };
    try {
        std::rethrow_exception(thrown);
    } catch (const SourceError& error) {
        raise(error.diagnostic.at.file.isEmpty() ? "Error" : "KernelError", error.diagnostic);
    } catch (const UsageError& error) {
        raise("ParameterError", {.message = error.message()});
    } catch (const ArrayError& error) {
        raise("ArrayError", {.message = error.message()});
    } catch (const DeviceError& error) {
        raise("DeviceError", {.message = error.message()});
    } catch (const Error& error) {
        raise("Error", {.message = error.message()});
    }
}

const char* kindOf(const Parameter& parameter)
{
    constexpr std::array kinds = {"number", "toggle", "choice", "color", "point", "length", "time", "image"};
    constexpr std::array tables = {"", "matrix", "cube", "shapes"};
    return parameter.table == Parameter::Table::None ? kinds.at(size_t(parameter.kind))
                                                     : tables.at(size_t(parameter.table));
}

nb::list parametersOf(const PreparedStack& stack)
{
    nb::list list;
    for (const Parameter& each : stack.parameters()) {
        QStringList choices;
        for (const Choice& choice : each.choices)
            choices << choice.name;
        list.append(nb::make_tuple(
            each.name, kindOf(each), each.defaultValue,
            each.range ? std::optional(std::pair(double(each.range->lowest), double(each.range->highest)))
                       : std::nullopt,
            nb::tuple(listOf(choices)), each.help));
    }
    return list;
}

/// As NumPy spells their types.
nb::dict columnsOf(const PreparedStack& stack)
{
    nb::dict types;
    const QMap<QString, Scalar> columns = stack.columns();
    for (auto each = columns.begin(); each != columns.end(); ++each)
        types[nb::cast(each.key())] = (isFloating(*each)        ? 'f'
                                       : lowestValue(*each) < 0 ? 'i'
                                                                : 'u') +
                                      QString::number(scalarSize(*each));
    return types;
}

void bindStack(nb::module_& module)
{
    nb::class_<PreparedStack>(module, "Stack")
        .def(
            "__init__",
            [](PreparedStack* self, const QString& recipe, bool isPath, const QString& backend,
               const QString& device, std::optional<int> depth, quint64 memory, double timeout,
               std::optional<bool> isLinear, bool isBanded) {
                RunOptions options{{{}, device}, {}, memory, timeout, isLinear, isBanded};
                if (!backend.isEmpty())
                    options.device.backend =
                        backend == backendId(Backend::Cuda) ? Backend::Cuda : Backend::OpenCl;
                if (depth)
                    options.depth = Depth(*depth);
                new (self) PreparedStack(recipe, isPath, options);
            },
            "recipe"_a, "is_path"_a, "backend"_a, "device"_a, "depth"_a.none(), "memory"_a, "timeout"_a,
            "linear"_a.none(), "bands"_a, Unlocked())
        .def("__getstate__",
             [](const PreparedStack& self) {
                 const QByteArray bytes = self.pickled();
                 return nb::bytes(bytes.constData(), size_t(bytes.size()));
             })
        .def("__setstate__",
             [](PreparedStack& self, const nb::bytes& state) {
                 new (&self) PreparedStack(QByteArray(state.c_str(), qsizetype(state.size())));
             })
        .def("depth",
             [](const PreparedStack& self) {
                 const std::optional<Depth> depth = self.options().depth;
                 return depth ? std::optional(int(*depth)) : std::nullopt;
             })
        .def("warnings", [](const PreparedStack& self) { return listOf(self.warnings()); })
        .def("parameters", parametersOf)
        .def("kind_of",
             [](const PreparedStack& self, const QString& keyword) {
                 const Parameter* parameter = self.find(keyword);
                 return parameter ? kindOf(*parameter) : "";
             })
        .def("columns", columnsOf)
        .def("channels_of_pairs", &PreparedStack::channelsOfPairs)
        .def("carries_state", &PreparedStack::carriesState)
        .def(
            "with_values",
            [](const PreparedStack& self, const Named<QString>& values) { return self.with(mapOf(values)); },
            Unlocked())
        .def("as_trusted_recipe",
             [](const PreparedStack& self) { return QString::fromUtf8(self.asTrustedRecipe()); });
}

/// It stands for an array of that shape, and has no pixels.
HostImage outlineOf(const std::array<int, 4>& shape, const PreparedStack& stack)
{
    const auto [height, width, channels, depth] = shape;
    return {ArrayLayout{{width, height}, channels, Depth(depth), {}, stack.options().isBanded}.format(),
            SharedMemory::create(1)};
}

void bindPieces(nb::module_& module)
{
    nb::class_<PiecePlanner>(module, "PiecePlanner")
        .def(
            "__init__",
            [](PiecePlanner* self, const PreparedStack& stack, const std::array<int, 4>& image,
               const Named<std::array<int, 4>>& others) {
                Pictures pictures;
                for (const auto& [keyword, shape] : others)
                    pictures[keyword] = outlineOf(shape, stack);
                const Job job = stack.jobFor(outlineOf(image, stack), pictures);
                new (self) PiecePlanner(job.image, job.stack, job.depth);
            },
            Unlocked())
        .def("result",
             [](const PiecePlanner& self) {
                 const ImageFormat format = self.format();
                 return nb::make_tuple(format.size.height(), format.size.width(), format.hasAlpha);
             })
        .def("window_for", [](const PiecePlanner& self, const Box& area) {
            const QRect window = self.windowFor(rectOf(area));
            return nb::make_tuple(window.left(), window.top(), window.width(), window.height());
        });
}

void storeImage(const HostImage& image, int channels, nb::handle make)
{
    PythonArray kept;
    const nb::gil_scoped_release unlocked;
    const ImageFormat& format = image.format;
    channels = format.furtherBands > 0
                   ? format.furtherBands + 1
                   : Riches::foundIn(image, Riches::possibleIn(format, channels)).addedTo(channels);
    const ForeignArray target =
        makeTarget(make, ArrayLayout::packed(format.size, channels, format.depth), kept);
    copyArray(image.bytes().data(), ArrayLayout::of(format), target.first, target.layout);
}

void post(HostRunner& runner, const PreparedStack& stack, const HostImage& image,
          const Named<HostImage>& pictures, const std::optional<Box>& area, const QString& rowsPath,
          const Frame& frame, bool isOneOfMany)
{
    runner.post(stack.jobFor(image, mapOf(pictures), rowsPath, momentOf(frame)), rectOf(area), isOneOfMany);
}

nb::tuple collect(HostRunner& runner, const PreparedStack& stack)
{
    ExportedImage result;
    runInterruptibly(
        [&](const Interruption& by) { result = runner.collect(by, stack.options().timeoutSeconds); });
    return nb::make_tuple(dictOf(result), result.image);
}

nb::list check(HostRunner& runner, const PreparedStack& stack)
{
    nb::list outcomes;
    const Job job = stack.jobFor({}, {});
    for (const Step& step : job.stack) {
        Outcome outcome;
        runInterruptibly([&](const Interruption& by) {
            outcome = runner.worker().run({.device = job.device, .stack = {step}}, CheckRequest(), &by,
                                          stack.options().timeoutSeconds);
        });
        outcomes.append(dictOf({outcome}));
    }
    return outcomes;
}

nb::tuple debug(const PreparedStack& stack, const HostImage& image, const Named<HostImage>& pictures)
{
    constexpr std::array kinds = {"read", "write", "race", "uninitialised", "divergence", "other"};
    const double seconds = stack.options().timeoutSeconds;
    CheckedRun run;
    runInterruptibly([&](const Interruption& by) {
        run = makeCheckedRun(stack.jobFor(image, mapOf(pictures)), by,
                             seconds > 0 ? seconds : usualCheckSeconds);
    });
    nb::list findings;
    for (const Finding& each : run.findings)
        findings.append(nb::make_tuple(kinds.at(size_t(each.kind)), each.at.file, each.at.line,
                                       each.at.column, each.message));
    return nb::make_tuple(findings, listOf(run.diagnostics));
}

nb::list devices()
{
    SurveyResult survey;
    runInterruptibly([&](const Interruption& by) { survey = Worker().run({}, SurveyRequest(), &by); });
    if (!survey.isDone())
        throw DeviceError(survey.failure());
    nb::list list;
    for (const BackendStatus& backend : survey.backends) {
        for (const DeviceInfo& each : backend.devices)
            list.append(nb::make_tuple(each.id, backendId(each.backend), each.name, each.isGpu, each.memory));
    }
    return list;
}

void bindHost(nb::module_& module)
{
    nb::class_<HostImage>(module, "Picture")
        .def("as_window",
             [](HostImage window, int height, int width, int left, int top) {
                 if (window.format.size != QSize(width, height))
                     window.held = {{left, top}, std::exchange(window.format.size, {width, height})};
                 return window;
             })
        .def("store", storeImage);
    nb::class_<HostRunner>(module, "Runner")
        .def(nb::init())
        .def(
            "picture_of",
            [](HostRunner& self, const PreparedStack& stack, const PythonArray& array) {
                return self.imageOf(foreignOf(array, stack.options().isBanded));
            },
            Unlocked())
        .def("post", post, "stack"_a, "image"_a, "pictures"_a, "area"_a.none(), "rows_path"_a,
             "frame"_a.none(), "is_one_of_many"_a, Unlocked())
        .def("collect", collect)
        .def("check", check)
        .def("abandon", &HostRunner::abandon, Unlocked())
        .def("free_idle_memory", &HostRunner::freeIdleMemory, Unlocked());
    module.def("debug", debug);
    module.def("devices", devices);
}

std::vector<ForeignArray> sourcesOf(const PythonArray& image, const Named<PythonArray>& pictures,
                                    const std::optional<PythonArray>& out, bool isBanded = false)
{
    std::vector<ForeignArray> arrays = {foreignOf(image, isBanded)};
    for (const auto& [keyword, picture] : pictures) {
        arrays.push_back(foreignOf(picture, isBanded));
        requireOnePlace(arrays.front(), arrays.back(), keyword);
    }
    if (out)
        requireFitTarget(foreignOf(*out), arrays);
    return arrays;
}

nb::object runOnDevice(const PreparedStack& stack, const PythonArray& image,
                       const Named<PythonArray>& pictures, const std::optional<PythonArray>& out,
                       quintptr stream, int channels, nb::handle make, bool isFixed,
                       const std::optional<QString>& rowsPath, const Frame& frame)
{
    PythonArray kept;
    DeviceCall call{stack,
                    sourcesOf(image, pictures, out, stack.options().isBanded),
                    {},
                    stream,
                    channels,
                    {},
                    isFixed,
                    rowsPath,
                    momentOf(frame)};
    for (const auto& [keyword, picture] : pictures)
        call.keywords << keyword;
    call.makeTarget = [&](const ArrayLayout& wanted) {
        // Only Python knows how to tell that it does not fit.
        const ForeignArray given = out ? foreignOf(*out) : ForeignArray();
        const ArrayLayout& own = given.layout;
        return out && ArrayLayout::packed(own.size, own.channels, own.depth) == wanted
                   ? given
                   : makeTarget(make, wanted, kept);
    };
    std::optional<ExportResult> result;
    {
        const nb::gil_scoped_release unlocked;
        result = DeviceRunner::of(call.arrays.front().device).run(call);
    }
    return result ? nb::object(dictOf(*result)) : nb::none();
}

void bindDevice(nb::module_& module)
{
    module.def("run_on_device", runOnDevice, "stack"_a, "image"_a, "pictures"_a, "out"_a.none(), "stream"_a,
               "channels"_a, "make"_a, "is_fixed"_a, "rows_path"_a.none(), "frame"_a.none());
    module.def("release_devices", DeviceRunner::releaseAll, Unlocked());
}

} // namespace
} // namespace lw

NB_MODULE(_core, module)
{
    using namespace lw;
    nb::set_leak_warnings(false);
    nb::register_exception_translator(raiseInPython);
    module.attr("version") = LAMPWORK_VERSION;
    module.def("use_installation", [](const QString& folder) {
        useInstallation(folder);
        installTranslations("en");
    });
    module.def("presets", [] {
        QStringList ids;
        for (const LibraryEntry& entry : libraryEntries())
            ids << entry.id;
        return listOf(ids);
    });
    module.def(
        "check_arrays",
        [](const PythonArray& image, const Named<PythonArray>& pictures,
           const std::optional<PythonArray>& out) { sourcesOf(image, pictures, out); },
        "image"_a, "pictures"_a, "out"_a.none());
    bindStack(module);
    bindPieces(module);
    bindHost(module);
    bindDevice(module);
}
