#include "app/python/conversions.h"

#include "app/project/step_results.h"
#include "gpu/base/samples.h"

#include <future>

namespace lw {
namespace {

Depth depthOf(const PythonArray& array)
{
    for (int index = 0; index <= int(Depth::UInt32); ++index) {
        if (withSampleType(Depth(index),
                           [&]<typename Sample>(Sample) { return array.dtype() == nb::dtype<Sample>(); }))
            return Depth(index);
    }
    throw ArrayError(Tr::tr("Lampwork has no samples of this array's type."));
}

QString placeOf(const ForeignArray& array)
{
    return array.device < 0 ? Tr::tr("the host") : Tr::tr("CUDA device %1").arg(array.device);
}

} // namespace

ForeignArray foreignOf(const PythonArray& array, bool isBanded)
{
    constexpr size_t longestSide = 10'000'000;
    constexpr size_t mostChannels = 65'535;
    const bool hasChannels = array.ndim() == 3;
    const size_t channels = hasChannels ? array.shape(2) : 1;
    if ((array.ndim() != 2 && !hasChannels) || array.size() == 0 ||
        std::max(array.shape(0), array.shape(1)) >= longestSide || channels > mostChannels)
        throw ArrayError(
            Tr::tr("An image has sides under ten million, and up to %1 channels.").arg(mostChannels));
    const bool isOnCuda = array.device_type() == nb::device::cuda::value ||
                          array.device_type() == nb::device::cuda_managed::value;
    if (!isOnCuda && array.device_type() != nb::device::cpu::value &&
        array.device_type() != nb::device::cuda_host::value)
        throw ArrayError(Tr::tr("This array is on a device that is not CUDA's. Copy it to the host."));
    const auto bytes = qint64(array.itemsize());
    if (quintptr(array.data()) % array.itemsize() != 0)
        throw ArrayError(Tr::tr("This array starts at an address that does not suit its type. Copy it."));
    // Some versions of CuPy divide a negative stride's bytes as an unsigned number.
    const auto strideOf = [&](size_t axis) {
        return qint64(quint64(array.stride(axis)) * quint64(bytes)) / bytes;
    };
    return {static_cast<std::byte*>(const_cast<void*>(array.data())),
            {QSize(int(array.shape(1)), int(array.shape(0))),
             int(channels),
             depthOf(array),
             {strideOf(0), strideOf(1), hasChannels ? strideOf(2) : 1},
             isBanded},
            isOnCuda ? array.device_id() : -1};
}

void requireOnePlace(const ForeignArray& image, const ForeignArray& other, const QString& keyword)
{
    if (other.device != image.device)
        throw ArrayError(
            Tr::tr("'%1' is on %2, and the image is on %3.").arg(keyword, placeOf(other), placeOf(image)));
}

void requireFitTarget(const ForeignArray& target, const std::vector<ForeignArray>& sources)
{
    requireOnePlace(sources.at(0), target, "out");
    if (target.overlapsItself())
        throw ArrayError(Tr::tr("'out' overlaps itself: several of its elements lie at one address."));
    if (std::ranges::any_of(sources, [&](const ForeignArray& each) { return target.overlaps(each); }))
        throw ArrayError(
            Tr::tr("'out' overlaps an input, which the filter reads while it writes. Give it other memory."));
}

ForeignArray makeTarget(nb::handle make, const ArrayLayout& wanted, PythonArray& kept)
{
    const nb::gil_scoped_acquire gil;
    kept = nb::cast<PythonArray>(
        make(wanted.size.height(), wanted.size.width(), wanted.channels, int(wanted.depth)), false);
    const ForeignArray target = foreignOf(kept);
    if (target.layout.size != wanted.size || target.layout.channels != wanted.channels ||
        target.layout.depth != wanted.depth)
        throw std::logic_error("the target is not what was asked for");
    return target;
}

nb::list listOf(const QStringList& texts)
{
    nb::list list;
    for (const QString& text : texts)
        list.append(text);
    return list;
}

nb::list listOf(const Diagnostics& diagnostics)
{
    constexpr std::array severities = {"note", "warning", "error"};
    nb::list list;
    for (const auto& [severity, at, message] : diagnostics)
        list.append(nb::make_tuple(severities.at(size_t(severity)), at.file, at.line, at.column, message));
    return list;
}

nb::dict dictOf(const RunOutcome& outcome)
{
    constexpr std::array statuses = {"done", "cancelled", "refused", "faulted"};
    nb::dict outputs;
    const NamedOutputs named = namedOutputsOf(outcome.steps);
    for (auto each = named.begin(); each != named.end(); ++each)
        outputs[nb::cast(each.key())] = *each;
    nb::dict dict;
    dict["status"] = statuses.at(size_t(outcome.status));
    dict["diagnostics"] = listOf(outcome.diagnostics);
    dict["suspects"] = listOf(outcome.suspects);
    dict["passed_over"] = listOf(outcome.passedOver);
    dict["printed"] = outcome.printed;
    dict["device"] = outcome.device.id;
    dict["compiled"] = outcome.compiled;
    dict["has_lost_state"] = outcome.hasLostState;
    dict["outputs"] = outputs;
    return dict;
}

void runInterruptibly(const std::function<void(const Interruption&)>& work)
{
    using namespace std::chrono_literals;
    Interruption interruption;
    std::future<void> done = std::async(std::launch::async, [&] { work(interruption); });
    const auto isDone = [&] {
        const nb::gil_scoped_release unlocked;
        return done.wait_for(50ms) == std::future_status::ready;
    };
    while (!isDone()) {
        if (PyErr_CheckSignals() != 0) {
            interruption.raise(Interruption::Level::Kill);
            throw nb::python_error();
        }
    }
    done.get();
}

} // namespace lw
