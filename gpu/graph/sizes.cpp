#include "gpu/graph/sizes.h"

#include "gpu/library/parse.h"

#include "gpu/graph/feeds.h"

#include <QCache>

#include <mutex>

namespace lw {

KernelPtr recentlyParsed(const KernelSource& source)
{
    static std::mutex mutex;
    static QCache<QString, KernelPtr> recent(16);
    const std::lock_guard lock(mutex);
    if (const KernelPtr* found = recent[source.text]; !found || (*found)->source != source)
        recent.insert(source.text, new KernelPtr(parseKernel(source)));
    return *recent[source.text];
}

QSize resultSize(const Kernel& kernel, const Variables& variables, QSize input)
{
    constexpr int longestSide = 9'999'999;
    constexpr size_t mostPixels = 16'000'000'000;
    if (kernel.result.empty())
        return input;
    const QSize size = variables.evaluateSize(kernel.result);
    if (std::max(size.width(), size.height()) > longestSide || pixelCount(size) > mostPixels) {
        throw SourceError(
            kernel.result.front().location(),
            Tr::tr("The result would be %1x%2. The limit is 16 gigapixels, with sides under ten million.")
                .arg(size.width())
                .arg(size.height()));
    }
    return size;
}

QSize resultSize(std::span<const Step> stack, QSize input)
{
    for (const Step& step : stack) {
        const KernelPtr kernel = step.source.text.contains("@result") ? recentlyParsed(step.source) : nullptr;
        if (kernel && kernel->isRunnable())
            input = resultSize(*kernel, {*kernel, step.values, input, input, 1}, input);
    }
    return input;
}

QSize inputSizeOfLast(std::span<const Step> stack, QSize input)
{
    return resultSize(stack.first(size_t(feedsOf(stack).back().input + 1)), input);
}

} // namespace lw
