#include "gpu/kernel/native/native_survey.h"

#include "gpu/kernel/native/image_pointers.h"
#include "gpu/kernel/native/native_program.h"
#include "gpu/language/dry_run/dry_run.h"

#include <QFloat16>
#include <QtEndian>

#include <algorithm>
#include <cmath>
#include <list>

namespace lw {
namespace {

double scalarAt(Scalar scalar, const char* bytes)
{
    switch (scalar) {
    case Scalar::Half:
        return float(qFromUnaligned<qfloat16>(bytes));
    case Scalar::Float:
        return qFromUnaligned<float>(bytes);
    case Scalar::Double:
        return qFromUnaligned<double>(bytes);
    default:
        Number number = 0;
        for (int index = scalarSize(scalar) - 1; index >= 0; --index)
            number = 256 * number + quint8(bytes[index]);
        const Number range = highestValue(scalar) - lowestValue(scalar) + 1;
        return double(number > highestValue(scalar) ? number - range : number);
    }
}

DryValue dryValueAt(const TypePtr& type, const char* bytes, Language language)
{
    if (type->isScalar())
        return {scalarAt(type->scalar, bytes), 0, type};
    if (type->kind != Type::Kind::Number && type->kind != Type::Kind::Struct)
        return DryValue::unknown(type);
    DryValue value{.type = type};
    for (int part = 0; part < (type->kind == Type::Kind::Number ? type->lanes : int(type->fields.size()));
         ++part)
        value.parts.push_back(
            dryValueAt(typeOfPart(type, part), bytes + offsetOfPart(*type, part, language), language));
    return value;
}

/// By how many lines `touched` passes `own`.
qint64 distanceBeyond(LineSpan touched, LineSpan own)
{
    return std::max<qint64>({own.first - touched.first, touched.end - own.end, 0});
}

void appendNumbersOf(const DryValue& value, std::vector<double>& numbers)
{
    numbers.push_back(value.number);
    for (const DryValue& part : value.parts)
        appendNumbersOf(part, numbers);
}

struct TileVerdict {
    std::weak_ptr<const Kernel> kernel;
    std::vector<double> circumstances;
    Tileable tileable = Tileable::InRows;
    std::optional<Diagnostic> obstacle;
};

class TileSurvey {
public:
    explicit TileSurvey(const NativeCut& cut)
        : cut_(cut), setup_(cut.setup()), arguments_(allArguments(setup_.kernel)),
          dryRun_(setup_.kernel.preprocessed, setup_.kernel.outline, setup_.kernel.language,
                  setup_.pass.scope, setup_.pass.function),
          cutsColumns_(cut.columns().has_value())
    {
        dryRun_.isWary = true;
        for (int index = 0; index < int(arguments_.size()); ++index)
            values_.push_back(valueOf(index));
        for (const Argument& global : setup_.kernel.globals)
            globals_ << global.name();
        for (const NativeShape& image : setup_.images) {
            isLong_ = isLong_ || (image.isBuffer() &&
                                  image.byteCount(image.storedSize).value() > highestValue(Scalar::Int));
        }
    }

    /// All that the verdict depends on, beside the filter.
    std::vector<double> circumstances() const
    {
        std::vector<double> numbers = {double(cut_.reach()), double(setup_.layers.whole()), double(isLong_)};
        const auto add = [&](QSize size) {
            numbers.insert(numbers.end(), {double(size.width()), double(size.height())});
        };
        add(setup_.call.input.size.value());
        add(setup_.items.value());
        for (const NativeShape& image : setup_.images) {
            add(image.storedSize.value());
            numbers.push_back(image.followsInput ? 1 : 0);
        }
        for (const DryValue& value : values_)
            appendNumbersOf(value, numbers);
        return numbers;
    }

    Tileable run()
    {
        // The corners, and places that are unlikely to be special.
        constexpr std::array<QPointF, 8> places = {
            {{0, 0}, {1, 1}, {1, 0}, {0, 1}, {0.13, 0.71}, {0.83, 0.29}, {0.37, 0.09}, {0.61, 0.94}}};
        for (const QPointF place : places) {
            if (!follow(itemAt(place)))
                refuseAsUnclear();
        }
        if (setup_.pass.group) {
            WorkItem item = itemAt({0.5, 0.5});
            for (const QPoint local : {QPoint(), QRect({}, setup_.group.value()).center(),
                                       QRect({}, setup_.group.value()).bottomRight()}) {
                item.local = local;
                follow(item);
            }
        }
        // One item goes to the ends of its loops, where it goes farthest.
        constexpr int manyRounds = 130;
        dryRun_.loopRounds = manyRounds;
        follow(itemAt({0.43, 0.47}));

        if (!sawWrite_)
            refuseAsUnclear();
        // Throws where a tile could not check the work-items that were not followed.
        imageAccessesOf(setup_.kernel);
        return cutsColumns_ ? Tileable::InRectangles : Tileable::InRows;
    }

private:
    DryValue valueOf(int index) const
    {
        const Argument& argument = *arguments_[index];
        const TypePtr& type = argument.variable.type;
        const Language language = setup_.kernel.language;
        if (argument.role == Role::Local)
            return {.type = type, .memory = DryValue::localMemory};
        if (argument.isImage() || argument.role == Role::Sampler)
            return {.type = type, .memory = index};
        const bool isTable = type->isPointerOrArray() && (argument.count || type->kind == Type::Kind::Array);
        const QByteArray bytes =
            isTable ? QByteArray() : bytesOf(setup_.valueOf(argument), argument.variable.at);
        if (!type->isPointerOrArray())
            return bytes.size() < type->sizeIn(language) ? DryValue::unknown(type)
                                                         : dryValueAt(type, bytes.data(), language);
        if (isTable || bytes.size() != type->element->sizeIn(language))
            return {.type = type, .memory = index};
        return {.type = type, .parts = {dryValueAt(type->element, bytes.data(), language)}};
    }

    /// `place` runs from 0 to 1 over the work-items that do anything.
    WorkItem itemAt(QPointF place) const
    {
        const QSize group = setup_.group.value();
        const QSize all = setup_.isMasked() ? setup_.items.value()
                                            : QSize(setup_.groupCount.value().width() * group.width(),
                                                    setup_.groupCount.value().height() * group.height());
        const QPoint id(int(place.x() * (all.width() - 1)), int(place.y() * (all.height() - 1)));
        return {.group = {id.x() / group.width(), id.y() / group.height()},
                .local = {id.x() % group.width(), id.y() % group.height()},
                .groupSize = group,
                .groupCount = setup_.groupCount.value(),
                .layer = int(place.x() * (int(setup_.layers.whole()) - 1)),
                .layers = int(setup_.layers.whole()),
                .launchSize = all};
    }

    WorkItem asItIsTold(WorkItem item) const
    {
        if (!pretendsItsLaunch(setup_.kernel))
            return item;
        const QPoint id(item.group.x() * setup_.group.value().width() + item.local.x(),
                        item.group.y() * setup_.group.value().height() + item.local.y());
        const QSize items = setup_.items.value();
        if (setup_.native.numbering == NativeLaunch::Numbering::GroupPerLine)
            return {{id.y(), 0}, {id.x(), 0}, {items.width(), 1}, {items.height(), 1},
                    item.layer,  0,           item.layers};
        return {id, {}, {1, 1}, items, item.layer, 0, item.layers};
    }

    static LineSpan ownLines(const WorkItem& item, const NativeAxis& axis)
    {
        const auto pick = [&](QPoint point) { return qint64(axis.dimension == 0 ? point.x() : point.y()); };
        const bool isAlone = axis.itemsPerTeam < axis.itemsPerGroup;
        return axis.linesOf(pick(item.group) * axis.itemsPerGroup + (isAlone ? pick(item.local) : 0),
                            axis.itemsPerTeam);
    }

    /// False where the dry run lost track.
    bool follow(const WorkItem& item)
    {
        const Trace trace = dryRun_.run(values_, globals_, asItIsTold(item), setup_.size.value());
        if (trace.overflowsInt && isLong_) {
            throw SourceError(
                setup_.pass.function.at,
                Tr::tr("In an image of this size its index overflows an 'int'. Work it out as a "
                       "'size_t', as in '(size_t)y * width + x'."));
        }
        for (const MemoryAccess& access : trace.accesses)
            check(access, item);
        return trace.isComplete;
    }

    void check(const MemoryAccess& access, const WorkItem& item)
    {
        const Argument& argument = *arguments_[access.memory];
        const NativeShape* image = argument.isImage() ? &setup_.imageNamed(argument.name()) : nullptr;
        const bool isChanged = argument.isChanged();
        if (access.isWrite) {
            sawWrite_ = true;
            const bool isFree = (access.origins & (FromData | FromRounding)) != 0;
            if (!isChanged || isFree || (access.origins & FromPosition) == 0)
                refuseAsScattering(argument);
        }
        if (!image || !image->followsInput || !access.isReached)
            return;
        if ((access.origins & (FromData | FromPosition)) == FromData) {
            throw SourceError(
                argument.variable.at,
                Tr::tr("Where '%1' is read does not follow from a work-item's place, so no reach "
                       "holds for it. To run it in tiles, read near the pixel that is written.")
                    .arg(argument.name()));
        }

        const qint64 down = distanceBeyond(rowsOf(access, *image), ownLines(item, cut_.rows()));
        if (down > 0 && access.isWrite)
            refuseAsScattering(argument);
        if (down > 0 && isChanged) {
            throw SourceError(
                argument.variable.at,
                Tr::tr("A work-item reads rows of '%1' that others write. To run it in tiles, read "
                       "one image and write another.")
                    .arg(argument.name()));
        }
        if (cutsColumns_) {
            const LineSpan column = lineWithin(access.texel.x(), image->size.value().width());
            cutsColumns_ = distanceBeyond(column, clipped(ownLines(item, *cut_.columns()),
                                                          image->size.value().width())) <=
                           (isChanged ? 0 : cut_.reach());
        }
    }

    static LineSpan lineWithin(double line, int side)
    {
        const auto nearest = qint64(std::clamp<double>(line, 0, side - 1));
        return {nearest, nearest + 1};
    }

    static LineSpan clipped(LineSpan lines, int side)
    {
        return {std::min<qint64>(lines.first, side - 1), lines.end};
    }

    static LineSpan rowsOf(const MemoryAccess& access, const NativeShape& image)
    {
        if (!image.isBuffer())
            return lineWithin(access.texel.y(), image.size.value().height());
        const auto rowAt = [&](double byte) {
            return qint64(std::floor(byte / double(image.rowBytes().value()))) -
                   image.origin.value().height();
        };
        return {rowAt(access.offset), rowAt(access.offset + std::max(access.bytes, 1) - 1) + 1};
    }

    [[noreturn]] static void refuseAsScattering(const Argument& argument)
    {
        throw SourceError(
            argument.variable.at,
            Tr::tr("A work-item may write '%1' away from its own place. To run it in tiles, let "
                   "each write its own pixel, and read from within its reach.")
                .arg(argument.name()));
    }

    [[noreturn]] void refuseAsUnclear() const
    {
        throw SourceError(setup_.pass.function.at,
                          Tr::tr("It is not clear where '%1' reads and writes. To run it in tiles, index its "
                                 "images in plain functions, or write it as a pixel filter.")
                              .arg(setup_.pass.function.name));
    }

    const NativeCut& cut_;
    const NativeSetup& setup_;
    std::vector<const Argument*> arguments_;
    DryRun dryRun_;
    std::vector<DryValue> values_;
    QStringList globals_;
    /// A buffer has more bytes than an `int` counts.
    bool isLong_ = false;
    bool cutsColumns_;
    bool sawWrite_ = false;
};

} // namespace

Tileable surveyForTiles(const NativeCut& cut)
{
    // Every tile asks, and every frame.
    constexpr size_t mostKept = 16;
    thread_local std::list<TileVerdict> verdicts;
    TileSurvey survey(cut);
    TileVerdict asked{cut.setup().call.kernel, survey.circumstances()};
    auto found = std::ranges::find_if(verdicts, [&](const TileVerdict& each) {
        return each.kernel.lock() == cut.setup().call.kernel && each.circumstances == asked.circumstances;
    });
    if (found == verdicts.end()) {
        try {
            asked.tileable = survey.run();
        } catch (const SourceError& error) {
            asked.obstacle = error.diagnostic;
        }
        verdicts.resize(std::min(verdicts.size(), mostKept - 1));
        found = verdicts.insert(verdicts.begin(), asked);
    }
    if (const std::optional<Diagnostic>& obstacle = found->obstacle)
        throw SourceError(obstacle->at, obstacle->message);
    return found->tileable;
}

} // namespace lw
