#include "gpu/kernel/native/allocation_check.h"

#include "gpu/base/number_text.h"
#include "gpu/kernel/native/native_image.h"
#include "gpu/kernel/value_arguments.h"

#include <cmath>

namespace lw {
namespace {

class AllocationChecker {
public:
    explicit AllocationChecker(const RealLaunch& launch)
        : launch_(launch), setup_(launch.setup), language_(setup_.kernel.language)
    {
    }

    void add(const Trace& trace)
    {
        bool writes = false;
        for (const MemoryAccess& each : trace.accesses) {
            writes = writes || (each.isWrite && each.isCertain);
            weigh(each, each.memory, each.offset);
        }
        for (const MemoryAccess& each : trace.localWrites)
            weighLocal(each);
        // One that only loads a margin often computes along with the others, and drops what it gets.
        for (const MemoryAccess& each :
             writes ? std::span(trace.localReads) : std::span<const MemoryAccess>())
            weighLocal(each);
    }

    void refuseWorst() const
    {
        if (!worst_.access)
            return;
        const bool isImage = worst_.memory < firstDeclaredLocalMemory && launch_.imageOf(worst_.memory);
        throw SourceError(launch_.dryRun.locationOf(*worst_.access),
                          isImage ? complaintAbout(*launch_.imageOf(worst_.memory))
                                  : complaintAboutElements());
    }

private:
    struct Stray {
        const MemoryAccess* access = nullptr;
        /// An argument, or declared local memory.
        int memory = 0;
        double offset = 0;
        double distance = 0;
    };

    const SyntaxNode* declarationOf(int memory) const
    {
        return launch_.dryRun.localDeclarations().value(memory - firstDeclaredLocalMemory);
    }

    static bool isDynamic(const SyntaxNode& local)
    {
        return local.type->kind == Type::Kind::Array && local.type->length == 0;
    }

    /// The bytes that it was given, or 0 where those are not known.
    double lengthOf(int memory) const
    {
        const SyntaxNode* local = declarationOf(memory);
        const std::optional<Expression>& shared = setup_.pass.dynamicSharedBytes;
        if (local && isDynamic(*local))
            return shared ? setup_.variables.evaluate(*shared) : 0;
        if (local)
            return double(local->type->sizeIn(language_));
        if (memory < 0 || memory >= int(launch_.arguments.size()))
            return 0;
        const NativeShape* image = launch_.imageOf(memory);
        return !image              ? double(launch_.bytesBehind(memory))
               : image->isBuffer() ? double(image->byteCount(image->storedSize).value())
                                   : 0;
    }

    /// The first byte that may be touched, and the end of them.
    std::pair<double, double> roomOf(int memory) const
    {
        const double length = lengthOf(memory);
        if (length == 0)
            return {-INFINITY, INFINITY};
        if (declarationOf(memory))
            return {0, length};
        if (const NativeShape* image = launch_.imageOf(memory)) {
            const auto spare = double(NativeImage::spareBytesOf(*image).value());
            return {-spare, length + spare};
        }
        const Argument& argument = *launch_.arguments[memory];
        const bool isPadded = memory < int(setup_.pass.arguments.size()) && argument.role != Role::Local &&
                              argument.role != Role::Scratch;
        return {0, std::max({length, double(argument.capacity), isPadded ? double(leastTableBytes) : 0})};
    }

    void weighLocal(const MemoryAccess& access)
    {
        const double memory = std::round(access.offset / localMemorySpacing);
        weigh(access, int(memory), access.offset - memory * localMemorySpacing);
    }

    void weigh(const MemoryAccess& access, int memory, double offset)
    {
        if (!isPlacedForCertain(access))
            return;
        if (!rooms_.contains(memory))
            rooms_[memory] = roomOf(memory);
        const auto [first, end] = rooms_[memory];
        // A device may round to the next element.
        const double slack = (access.origins & FromRounding) != 0 ? access.bytes : 0;
        const double distance = std::max(first - offset, offset + access.bytes - end) - slack;
        if (distance > worst_.distance)
            worst_ = {&access, memory, offset, distance};
    }

    /// An index just below 2^32.
    bool hasWrappedAround() const
    {
        const double index =
            worst_.offset / double(worst_.access->element ? worst_.access->element->sizeIn(language_) : 1);
        return std::abs(index - 0x1p32) < 0x1p26 && lengthOf(worst_.memory) < 0x1p31;
    }

    QString complaintAbout(const NativeShape& image) const
    {
        const QString& name = image.argument.name();
        const QSize size = image.storedSize.value();
        const double row = std::floor(worst_.offset / double(image.rowBytes().value()));
        const QString fault =
            (worst_.access->isWrite
                 ? Tr::tr("'%1' is written at row %2, outside its %3 pixels of %4 and their spare rows.")
                 : Tr::tr("'%1' is read at row %2, outside its %3 pixels of %4 and their spare rows."))
                .arg(name, formatNumber(row), speltSize(size), image.layout.id()) +
            ' ';
        if (hasWrappedAround())
            return fault + Tr::tr("An unsigned index falls below 0 there. Make it an 'int'.");
        const double channels = std::round(image.layout.channels() * (row + 1) / size.height());
        if (!image.layout.isPlanar && channels > image.layout.channels() &&
            (channels == 3 || channels == 4) && image.argument.type().innermost().isScalar()) {
            const PixelLayout wider = PixelLayout::of(channels == 3 ? "rgb" : "rgba", image.layout.sample);
            return fault + Tr::tr("If it has %1 channels, add '// @arg %2 @format %3'.")
                               .arg(formatNumber(channels), name, wider.id());
        }
        if (image.argument.isWritten()) {
            return fault +
                   Tr::tr("Check the parameters. If the result has another size than the input, add a "
                          "line such as '// @result 2 * input.x, 2 * input.y'.");
        }
        return fault +
               Tr::tr("Check the parameters. Keep the row inside, as in 'clamp(y, 0, height - 1)', or "
                      "launch fewer work-items with a line such as '// @items width / 2, height / 2'.");
    }

    QString complaintAboutElements() const
    {
        const SyntaxNode* local = declarationOf(worst_.memory);
        const Argument* argument = local ? nullptr : launch_.arguments[worst_.memory];
        const Type& element = local ? local->type->innermost() : valueTypeOf(*argument).innermost();
        const auto each = double(std::max<qint64>(element.sizeIn(language_), 1));
        const double end = worst_.offset + worst_.access->bytes;
        const QString name = local ? local->text : argument->name();
        const QString fault =
            (worst_.access->isWrite ? Tr::tr("'%1' is written at element %2, and its length is %3.")
                                    : Tr::tr("'%1' is read at element %2, and its length is %3."))
                .arg(name, formatNumber(std::floor((worst_.offset < 0 ? worst_.offset : end - 1) / each)),
                     formatNumber(std::floor(lengthOf(worst_.memory) / each))) +
            ' ';
        if (worst_.offset < 0 || hasWrappedAround())
            return fault + Tr::tr("The index falls below 0. Check the parameters.");
        if (local && !isDynamic(*local)) {
            const QSize group = setup_.group.value();
            return fault +
                   Tr::tr("Check the parameters. If its groups are not meant to be %1, add a line such as "
                          "'// @group %2 %3'.")
                       .arg(speltSize(group))
                       .arg(std::max(group.width() / 2, 1))
                       .arg(std::max(group.height() / 2, 1));
        }
        if (argument && argument->role == Role::Parameter)
            return fault +
                   Tr::tr("Give it more numbers, or add '// @bind %1=image' if it is a picture.").arg(name);
        const QString line =
            local ? "// @shared " + formatNumber(end)
                  : QString("// @arg %1 @count %2").arg(name, formatNumber(std::ceil(end / each)));
        return fault +
               Tr::tr("Check the parameters, or give it more room with a line such as '%1'.").arg(line);
    }

    const RealLaunch& launch_;
    const NativeSetup& setup_;
    Language language_;
    QHash<int, std::pair<double, double>> rooms_;
    Stray worst_;
};

} // namespace

void checkAllocations(const RealLaunch& launch, const std::vector<Trace>& traces)
{
    AllocationChecker checker(launch);
    for (const Trace& trace : traces)
        checker.add(trace);
    checker.refuseWorst();
}

} // namespace lw
