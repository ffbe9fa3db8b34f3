#include "gpu/check/device_limits.h"

#include "gpu/kernel/variables.h"
#include "gpu/language/parser.h"
#include "gpu/language/token_ranges.h"

namespace lw {
namespace {

/// In a double, since a product of bounds that somebody typed may fit no integer.
double localBytesOfType(const Type& type, Language language)
{
    constexpr double bytesOfIntegerRaw = 8;
    if (type.kind == Type::Kind::Array)
        return type.length * localBytesOfType(*type.element, language);
    return type.kind == Type::Kind::Unknown && type.name == "Raw" ? bytesOfIntegerRaw
                                                                  : double(type.sizeIn(language));
}

class LimitChecker {
public:
    LimitChecker(const Kernel& kernel, const DeviceInfo& device)
        : kernel_(kernel), device_(device), isCuda_(kernel.language == Language::CudaCpp)
    {
    }

    Diagnostics check()
    {
        for (const Pass& pass : kernel_.passes) {
            checkGroup(pass);
            checkLocalMemory(pass);
        }
        return warnings_;
    }

private:
    struct LocalUse {
        double bytes = 0;
        double largest = 0;
        Location largestAt;

        void add(double more, const Location& at)
        {
            bytes += more;
            if (more > largest)
                std::tie(largest, largestAt) = std::tie(more, at);
        }
    };

    void checkGroup(const Pass& pass)
    {
        if (!pass.group)
            return;
        // A .cu file runs on NVIDIA's cards only, which all have more.
        const size_t common = isCuda_ ? 1024 : 256;
        const size_t items = pixelCount(*pass.group);
        const bool exceedsDevice = !device_.name.isEmpty() && items > size_t(device_.largestGroup);
        if (!exceedsDevice && items <= common)
            return;
        const Annotation* group = pass.function.annotations.find("group");
        if (!group && kernel_.passes.size() == 1)
            group = kernel_.outline.annotations.find("group");
        warnings_.push_back(
            {Severity::Warning, group ? group->at : pass.function.at,
             Tr::tr(
                 "A group of %1x%2 has %3 work-items, and %4. Use a smaller one, such as '// @group 16 16'.")
                 .arg(pass.group->width())
                 .arg(pass.group->height())
                 .arg(items)
                 .arg(limitText(exceedsDevice, QString::number(device_.largestGroup),
                                QString::number(common)))});
    }

    void checkLocalMemory(const Pass& pass)
    {
        LocalUse use;
        for (const Argument& argument : pass.arguments) {
            if (argument.role != Role::Local)
                continue;
            const Type& type = argument.type();
            use.add(argument.count && type.element
                        ? countOf(*argument.count, pass) * localBytesOfType(*type.element, kernel_.language)
                        : localBytesOfType(type, kernel_.language),
                    argument.variable.at);
        }
        if (const std::optional<Expression>& dynamic = pass.dynamicSharedBytes)
            use.add(countOf(*dynamic, pass), dynamic->location());
        // No other function may declare local memory.
        if (pass.function.isKernel &&
            mentions(pass.function.body.in(kernel_.tokens()), {"__local", "local", "__shared__"}))
            addDeclared(
                Parser(kernel_.preprocessed, kernel_.language, pass.scope).function(pass.function).body,
                pass.function.at, use);
        const double common = (isCuda_ ? 48 : 32) * 1024;
        const bool exceedsDevice = !device_.name.isEmpty() && use.bytes > double(device_.localMemory);
        if (!exceedsDevice && use.bytes <= common)
            return;
        const auto kilobytes = [](double bytes) { return Tr::tr("%1 KB").arg(bytes / 1024); };
        warnings_.push_back(
            {Severity::Warning, use.largestAt,
             Tr::tr("'%1' needs %2 of local memory, and %3. Use a smaller tile or a narrower type.")
                 .arg(pass.function.name, kilobytes(use.bytes),
                      limitText(exceedsDevice, kilobytes(double(device_.localMemory)), kilobytes(common)))});
    }

    void addDeclared(const SyntaxNode& node, const Location& around, LocalUse& use) const
    {
        const Location& at =
            node.kind == SyntaxNode::Kind::Declaration ? kernel_.tokens()[node.token].at : around;
        if (node.kind == SyntaxNode::Kind::DeclareLocal)
            use.add(localBytesOfType(*node.type, kernel_.language), at);
        for (const SyntaxNode& child : node.children)
            addDeclared(child, at, use);
    }

    /// 0 where the defaults give none, which a run reports.
    double countOf(const Expression& count, const Pass& pass) const
    {
        const QSize size = kernel_.ownSize.value_or(QSize(512, 512));
        try {
            Variables variables(kernel_, {}, size, size, 1);
            variables.setGroupSize(pass.group.value_or(QSize(1, 1)));
            return kernel_.isRunnable() ? double(variables.count(count).value()) : 0;
        } catch (const Error&) {
            return 0;
        }
    }

    QString limitText(bool exceedsDevice, const QString& own, const QString& common) const
    {
        return exceedsDevice ? Tr::tr("%1 allows %2").arg(device_.name, own)
                             : Tr::tr("many devices allow only %1").arg(common);
    }

    const Kernel& kernel_;
    const DeviceInfo& device_;
    bool isCuda_;
    Diagnostics warnings_;
};

} // namespace

Diagnostics findExceededLimits(const Kernel& kernel, const DeviceInfo& device)
{
    return LimitChecker(kernel, device).check();
}

} // namespace lw
