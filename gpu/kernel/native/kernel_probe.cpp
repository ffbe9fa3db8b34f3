#include "gpu/kernel/native/kernel_probe.h"

#include "gpu/kernel/value_arguments.h"

#include <cmath>
#include <numeric>

namespace lw {
namespace {

constexpr size_t mostAccessesCompared = 256;

void appendKeyOf(const DryValue& value, std::vector<double>& key)
{
    key.insert(key.end(),
               {value.number, double(value.origins), double(value.memory), double(value.parts.size())});
    for (const DryValue& part : value.parts)
        appendKeyOf(part, key);
}

} // namespace

double reachOf(const Trace& trace, int memory)
{
    double farthest = 0;
    for (const MemoryAccess& each : trace.accesses) {
        if (each.memory == memory)
            farthest = std::max(farthest, each.offset);
    }
    return farthest;
}

WorkItem ProbeScene::workItem(QPoint item) const
{
    if (hasGroupPerLine)
        return {{item.y(), 0}, {item.x(), 0}, {items.width(), 1}, {items.height(), 1}};
    const int across = itemsPerGroup.width();
    const int down = itemsPerGroup.height();
    return {{item.x() / across, item.y() / down},
            {item.x() % across % group.width(), item.y() % down % group.height()},
            group,
            {(items.width() + across - 1) / across, (items.height() + down - 1) / down},
            0,
            0,
            1,
            items};
}

QPoint ProbeScene::inner() const
{
    const auto place = [&](int dimension) {
        const int covered = along(itemsPerGroup, dimension);
        const int groups = covered > 256 ? 0 : std::max(1, 83 / covered);
        return along(items, dimension) == 1
                   ? 0
                   : groups * covered + std::min(covered, along(group, dimension)) / 2;
    };
    return {place(0), place(1)};
}

ProbeScene ProbeScene::with(int argument, double value) const
{
    ProbeScene changed = *this;
    changed.values[argument] = value;
    return changed;
}

const MemoryAccess* counterpart(const Trace& trace, const MemoryAccess& access, const Trace& other)
{
    const auto isAlike = [&](const MemoryAccess& each) {
        return each.site == access.site && each.memory == access.memory;
    };
    auto earlier = std::count_if(trace.accesses.data(), &access, isAlike);
    for (const MemoryAccess& each : other.accesses) {
        if (isAlike(each) && earlier-- == 0)
            return &each;
    }
    return nullptr;
}

KernelProbe::KernelProbe(const Binding& binding)
    : binding_(binding), dryRun_(binding.kernel.preprocessed, binding.kernel.outline, binding.kernel.language,
                                 binding.entry.scope, binding.function())
{
    for (int index = binding.ownCount; index < binding.count(); ++index)
        globals_ << binding.arguments[index].name();
    Annotations all = binding.entry.annotations;
    for (auto each = binding.arguments.rbegin(); each != binding.arguments.rend(); ++each)
        all.add(each->variable.annotations);
    if (const std::optional<PixelLayout> layout = PixelLayout::fromId(all.text("format").section(' ', 0, 0)))
        channels_ = layout->channels();
}

Trace KernelProbe::trace(const ProbeScene& scene, const WorkItem& item)
{
    std::vector<DryValue> values;
    values.reserve(binding_.arguments.size());
    for (int index = 0; index < binding_.count(); ++index)
        values.push_back(valueOf(index, scene));
    dryRun_.loopRounds = scene.loopRounds;
    dryRun_.entries = scene.entries;
    for (const NativeLaunch::GivenMeasure& given : binding_.launch.givenMeasures) {
        for (int index = 0; index < binding_.count() && given.entry >= 0; ++index) {
            const Argument& table = binding_.arguments[index];
            if (table.name() == given.name)
                dryRun_.entries[{index, qint64(given.entry) * scalarSize(table.type().element->scalar)}] =
                    along(scene.image, given.role == Role::Width ? 0 : 1);
        }
    }

    if (item.samples)
        return dryRun_.run(values, globals_, item, scene.image);
    std::vector<double> key;
    for (const int number : {item.group.x(), item.group.y(), item.local.x(), item.local.y(), item.layer,
                             item.localLayer, item.layers, scene.loopRounds})
        key.push_back(number);
    for (const QSize size : {item.groupSize, item.groupCount, item.launchSize, scene.image})
        key.insert(key.end(), {double(size.width()), double(size.height())});
    for (const DryValue& value : values)
        appendKeyOf(value, key);
    for (const auto& [place, number] : dryRun_.entries)
        key.insert(key.end(), {double(place.first), double(place.second), number});
    const auto [kept, isNew] = traces_.try_emplace(std::move(key));
    if (isNew)
        kept->second = dryRun_.run(values, globals_, item, scene.image);
    return kept->second;
}

Moves KernelProbe::movesOf(int image, const ProbeScene& scene)
{
    const Trace base = trace(scene);
    const bool isWritten = binding_.arguments[image].isWritten();
    const auto rank = [&](const MemoryAccess& each) {
        const bool isOwn =
            each.memory == image && each.isWrite == isWritten && (each.origins & FromPosition) != 0;
        return isOwn ? 1 + int(each.isReached) : 0;
    };
    const auto first = std::ranges::max_element(base.accesses, {}, rank);
    Moves moves;
    if (first == base.accesses.end() || rank(*first) == 0)
        return moves;
    for (const int dimension : {0, 1}) {
        const bool isNextRow = dimension == 1 && scene.items.height() == 1;
        const int covered = along(scene.itemsPerGroup, dimension);
        const int distance = covered * std::max(1, 48 / covered);
        const QPoint step =
            isNextRow ? QPoint(distance * scene.image.width(), 0) : movedTo({}, dimension, distance);
        const Trace moved = trace(scene, scene.inner() + step);
        if (const MemoryAccess* other = counterpart(base, *first, moved))
            moves.steps[dimension] = std::abs(other->offset - first->offset) / distance;
    }
    return moves;
}

DryValue KernelProbe::valueOf(int index, const ProbeScene& scene) const
{
    const Argument& argument = binding_.arguments[index];
    const TypePtr& type = argument.variable.type;
    const Role role = argument.role;
    const bool isSettings = role == Role::Parameter && !binding_.open.contains(index) &&
                            valueTypeOf(argument).kind == Type::Kind::Struct;
    const bool isMeasure = role >= Role::Width && role <= Role::PitchInElements;
    // The only value that a pointer can be given is null.
    if (type->kind == Type::Kind::Pointer && argument.role == Role::Parameter &&
        scene.values.value(index, 1) == 0 && binding_.open.contains(index))
        return {.type = type};
    if (role == Role::Local)
        return {.type = type, .memory = DryValue::localMemory};
    if (isTexture(argument) || role == Role::Sampler ||
        (type->isPointerOrArray() && !isSettings && !isMeasure))
        return {.type = type, .memory = index};

    const double width = scene.image.width();
    const double height = scene.image.height();
    DryValue value{.type = type->isPointerOrArray() ? type->element : type};
    if (scene.values.contains(index))
        value.number = scene.values[index];
    else if (binding_.open.contains(index))
        value = {scene.unknown, FromData, type};
    else if (role == Role::Size)
        value.parts = {{width}, {height}, {double(channels_)}};
    else if (isMeasure)
        value.number = role == Role::Width      ? width
                       : role == Role::Height   ? height
                       : role == Role::Count    ? width * height
                       : role == Role::Channels ? channels_
                                                : scene.pitch;
    else
        value = settingOf(value.type, argument.name(), argument.variable.annotations, scene);
    value.argument = index;
    return type->isPointerOrArray() ? DryValue{.type = type, .parts = {value}} : value;
}

DryValue KernelProbe::settingOf(const TypePtr& type, const QString& name, const Annotations& annotations,
                                const ProbeScene& scene) const
{
    DryValue value{scene.setting, FromSetting, type};
    for (const Variable& field : type->fields) {
        Annotations own = field.annotations;
        own.add(binding_.entry.annotations.about(name + '.' + field.name));
        value.parts.push_back(settingOf(field.type, name + '.' + field.name, own, scene));
    }
    const Annotation* derived = annotations.find("value");
    if (!derived || !type->isScalar())
        return value;

    const QHash<QString, int> known = {{"width", scene.image.width()},
                                       {"height", scene.image.height()},
                                       {"channels", channels_},
                                       {"group.x", scene.group.width()},
                                       {"group.y", scene.group.height()}};
    value.origins = 0;
    const double number =
        Expression::parse(derived->text, derived->at).evaluate([&](const QString& variable) -> double {
            const QString plain = variable.startsWith("lw_") ? variable.mid(3) : variable;
            if (known.contains(plain))
                return known[plain];
            value.origins = FromSetting;
            const auto isIt = [&](const Argument& each) { return each.name() == variable; };
            return scene.values.value(binding_.those(isIt).value(0, -1), scene.setting);
        });
    value.number = std::isfinite(number) ? number : 0;
    return value;
}

std::vector<Strides> KernelProbe::strides(const ProbeScene& scene)
{
    const QPoint inner = scene.inner();
    const Trace base = trace(scene, inner);
    // Whole groups apart, so that what a work-item does for its group has no say.
    std::array<int, 2> distances = {};
    std::array<std::array<Trace, 3>, 2> others;
    const int dimensions = scene.items.height() > 1 ? 2 : 1;
    for (int dimension = 0; dimension < dimensions; ++dimension) {
        const int covered = along(scene.itemsPerGroup, dimension);
        const int distance = distances[dimension] = covered * std::max(1, 48 / covered);
        const int start = dimension == 0 ? inner.x() : inner.y();
        others[dimension] = {trace(scene, movedTo(inner, dimension, start + distance)),
                             trace(scene, movedTo(inner, dimension, start + 2 * distance)),
                             trace(scene, movedTo(inner, dimension, start + 1))};
    }

    std::vector<Strides> found(binding_.arguments.size());
    std::vector<int> bestRank(found.size());
    std::vector<size_t> compared(2 * found.size());
    for (const MemoryAccess& access : base.accesses) {
        if (++compared[2 * access.memory + (access.isWrite ? 1 : 0)] > mostAccessesCompared)
            continue;
        Strides& strides = found[access.memory];
        std::array<double, 2> steps = {};
        bool isEven = true;
        for (int dimension = 0; dimension < dimensions; ++dimension) {
            std::array<double, 3> moves = {};
            for (size_t index = 0; index < moves.size(); ++index) {
                const MemoryAccess* other = counterpart(base, access, others[dimension][index]);
                moves[index] = other ? other->offset - access.offset : 0;
                strides.divisor = std::gcd(strides.divisor, qint64(moves[index]));
            }
            steps[dimension] = std::abs(moves[0]) / distances[dimension];
            isEven = isEven && moves[1] == 2 * moves[0];
        }
        const bool isPlain = (access.origins & (FromSetting | FromRounding)) == 0;
        const int rank = 1 + (access.isReached ? 1 : 0) + (access.isWrite ? 2 : 0) + (isPlain ? 4 : 0) +
                         (steps[0] > 0 && steps[1] > 0 ? 8 : 0);
        // Luma has more rows than the chroma after it.
        const bool isLuma = access.isWrite && rank == bestRank[access.memory] &&
                            std::max(steps[0], steps[1]) >= 2 * strides.larger();
        if (isEven && steps[0] + steps[1] > 0 && (rank > bestRank[access.memory] || isLuma)) {
            bestRank[access.memory] = rank;
            strides.steps = steps;
            strides.isPlain = isPlain;
        }
    }
    return found;
}

bool KernelProbe::doubles(int image, const ProbeScene& before, const ProbeScene& after, QPoint item)
{
    const double ratio = reachOf(trace(after, item), image) / reachOf(trace(before, item), image);
    return ratio > 1.7 && ratio < 2.3;
}

int KernelProbe::writesIn(const Trace& trace) const
{
    const bool makesImage = binding_.kernel.traits.makesImage;
    return int(std::ranges::count_if(trace.accesses, [&](const MemoryAccess& each) {
        // A reduction's work-items may only read, and leave the writing to one of them.
        const Argument& argument = binding_.arguments[each.memory];
        return each.isReached && (makesImage ? each.isWrite && argument.isWritten() : argument.isImage());
    }));
}

std::optional<int> KernelProbe::limit(const ProbeScene& scene, int dimension)
{
    // A constant may end the image before the inner item.
    const QPoint inner =
        writes(scene, scene.inner()) > 0 ? scene.inner() : QPoint(1, scene.items.height() > 1 ? 1 : 0);
    // Items that only load a margin never write, so whole groups are asked.
    const int covered = along(scene.itemsPerGroup, dimension);
    const int unit = covered == along(scene.group, dimension) ? 1 : covered;
    const int start = dimension == 0 ? inner.x() : inner.y();
    const auto writesAt = [&](int units) {
        return writes(scene, movedTo(inner, dimension, start + units * unit)) > 0;
    };
    int writing = 0;
    int idle = (scene.items.height() == 1 ? 1 << 26 : 1 << 15) / unit;
    if (!writesAt(writing) || writesAt(idle))
        return std::nullopt;
    while (idle - writing > 1) {
        const int middle = std::midpoint(writing, idle);
        (writesAt(middle) ? writing : idle) = middle;
    }
    return (start + idle * unit) / unit * unit;
}

} // namespace lw
