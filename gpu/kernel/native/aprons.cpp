#include "gpu/kernel/native/aprons.h"

#include <cmath>
#include <set>

namespace lw {
namespace {

class ApronBinder {
public:
    ApronBinder(int image, Binding& binding, KernelProbe& probe, Geometry& geometry)
        : image_(image), binding_(binding), probe_(probe), geometry_(geometry), scene_(geometry.scene),
          pixelBytes_(binding.arguments[image].layout.bytesPerPixel())
    {
    }

    void bind()
    {
        ProbeScene larger = scene_;
        larger.setting = 3;
        const Moves moves = probe_.movesOf(image_, larger);
        rowBytes_ = moves.larger();
        if (moves.smaller() != pixelBytes_ || rowBytes_ < shortestRow ||
            moves != probe_.movesOf(image_, scene_) || !startsAtItsPlace(windowAt(larger, inside)))
            return;
        constexpr int manyRounds = 33;
        scene_.loopRounds = larger.loopRounds = manyRounds;
        const Window window = windowAt(larger, inside);
        const QPoint last = QRect({}, scene_.image).bottomRight();
        if (probe_.writes(larger, itemAt(last)) == 0 ||
            lastLineOf(windowAt(larger, last)) != lastLineOf(window))
            return;

        const QList<int> rowLengths = ownRowLengths();
        const bool isColumn =
            window[0] == std::set<int>{0} && int(window[1].size()) == *window[1].rbegin() + 1;
        const std::optional<QString> columns = lengthAlong(0, larger);
        const std::optional<QString> rows = lengthAlong(1, larger);
        // A shift of its own in each direction cuts out a part.
        const bool isShifted = *window[0].begin() > 0 || *window[1].begin() > 0;
        if (!columns || !rows || (rowLengths.isEmpty() && !isColumn) || (isShifted && columns != rows))
            return;

        Argument& argument = binding_.arguments[image_];
        const Location& at = argument.variable.at;
        argument.border = Expression::parse(*columns, at);
        binding_.launch.aprons[argument.name()] = Expression::parse(*rows, at);
        const auto isHeight = [](const Argument& each) { return each.role == Role::Height; };
        for (const int index : binding_.those(isSide) + binding_.those([](const Argument& each) {
                 return each.role == Role::Size;
             })) {
            const bool isSecondHeight =
                isHeight(binding_.arguments[index]) && binding_.those(isHeight).size() > 1;
            const bool isStored = rowLengths.contains(index) || (isSecondHeight && !geometry_.guards(index));
            binding_.arguments[index].image = isStored ? argument.name() : QString();
        }
        binding_.note(at, Tr::tr("The windows that are read from '%1' run past its end, so it gets a border "
                                 "that repeats its edge.")
                              .arg(argument.name()));
    }

private:
    /// The columns and the rows that are read, counted from the work-item's own.
    using Window = std::array<std::set<int>, 2>;
    static constexpr QPoint inside{88, 88};

    QPoint itemAt(QPoint pixel) const
    {
        if (geometry_.kind == Geometry::Kind::Run)
            return {pixel.y() * scene_.image.width() + pixel.x(), 0};
        return geometry_.isTransposed ? pixel.transposed() : pixel;
    }

    Window windowAt(const ProbeScene& scene, QPoint pixel)
    {
        Window window;
        const double own = pixel.y() * rowBytes_ + pixel.x() * pixelBytes_;
        for (const MemoryAccess& each : probe_.trace(scene, itemAt(pixel)).accesses) {
            if (each.memory != image_ || !each.isReached)
                continue;
            const double row = std::round((each.offset - own) / rowBytes_);
            if ((each.origins & FromData) != 0 || std::abs(row) > scene.image.height())
                return {};
            window[0].insert(int(std::floor((each.offset - own - row * rowBytes_) / pixelBytes_)));
            window[1].insert(int(row));
        }
        return window;
    }

    static std::optional<QPoint> lastLineOf(const Window& window)
    {
        return window[0].empty() ? std::nullopt
                                 : std::optional(QPoint(*window[0].rbegin(), *window[1].rbegin()));
    }

    /// Two lines are no window: a difference or an interpolation has no middle.
    static bool startsAtItsPlace(const Window& window)
    {
        const auto isWide = [](const std::set<int>& lines) { return *lines.rbegin() - *lines.begin() >= 2; };
        return !window[0].empty() && *window[0].begin() >= 0 && *window[1].begin() >= 0 &&
               std::ranges::any_of(window, isWide);
    }

    /// The arguments for its rows that are not also for the result's.
    QList<int> ownRowLengths() const
    {
        QList<int> lengths = binding_.those([](const Argument& each) {
            return each.role == Role::Width || each.role == Role::Size || each.isPitch();
        });
        lengths.removeIf([&](int index) {
            return binding_.isGiven(index) || !geometry_.multipliesRows(index, image_) ||
                   geometry_.multipliesRows(index, geometry_.output) || geometry_.guards(index);
        });
        return lengths;
    }

    /// The lines to add, as an expression: as many after the window as lie before it, and its own but one.
    std::optional<QString> lengthAlong(int side, const ProbeScene& larger)
    {
        const auto lengthIn = [&](const ProbeScene& scene) {
            const Window window = windowAt(scene, inside);
            // A dry run gives up on the rows of a large square.
            constexpr size_t largeWindow = 7;
            const bool isCut =
                window[0].size() > largeWindow && window[1].size() > 1 && window[1].size() < window[0].size();
            const std::set<int>& lines = window[isCut ? 0 : side];
            return lines.empty() ? 0.0 : *lines.begin() + *lines.rbegin();
        };
        const double least = lengthIn(scene_);
        QString length = formatNumber(least);
        for (const int index : binding_.those([](const Argument& each) {
                 return each.role == Role::Parameter && each.type().kind == Type::Kind::Number &&
                        each.type().lanes <= 2 && !each.variable.annotations.has("value");
             })) {
            const Argument& parameter = binding_.arguments[index];
            const QString lane = parameter.type().lanes == 1 ? "" : side == 0 ? ".x" : ".y";
            const std::optional<QString> growth =
                growthWith(parameter, parameter.name() + lane,
                           [&](double value) { return lengthIn(scene_.with(index, value)) - least; });
            if (!growth)
                return std::nullopt;
            length += *growth;
        }
        const double expected =
            Expression::parse(length, {}).evaluate([&](const QString&) { return larger.setting; });
        return expected == lengthIn(larger) ? std::optional(length) : std::nullopt;
    }

    int image_;
    Binding& binding_;
    KernelProbe& probe_;
    Geometry& geometry_;
    ProbeScene scene_;
    double pixelBytes_;
    double rowBytes_ = 0;
};

} // namespace

void bindApron(int image, Binding& binding, KernelProbe& probe, Geometry& geometry)
{
    const Argument& argument = binding.arguments[image];
    const bool isPlain = geometry.kind == Geometry::Kind::Grid || geometry.kind == Geometry::Kind::Run;
    // Whoever gives the result's size has allowed for the window.
    const bool hasGivenSize =
        binding.entry.annotations.has("result") ||
        std::ranges::any_of(binding.those(isSide), [&](int index) { return binding.isGiven(index); });
    if (isPlain && !hasGivenSize && geometry.output >= 0 && !argument.isChanged() && !argument.border &&
        !argument.layout.isPlanar && !binding.resizes() &&
        binding.launch.surplus != NativeLaunch::Surplus::Run)
        ApronBinder(image, binding, probe, geometry).bind();
}

std::optional<QString> growthWith(const Argument& parameter, const QString& name,
                                  const std::function<double(double)>& growth)
{
    const double slope = growth(3) / 2;
    if (slope == 0)
        return QString();
    const double between = isFloating(parameter.type().scalar) ? 4.75 : 4;
    const std::pair<const char*, double> forms[] = {{"%1", between},
                                                    {"floor(%1)", std::floor(between)},
                                                    {"ceil(%1)", std::ceil(between)},
                                                    {"floor(%1 / 2) * 2 + 1", 5}};
    const double grown = growth(between);
    for (const auto& [form, value] : forms) {
        if (slope * (value - 1) == grown)
            return QString(" + %1 * (%2 - 1)").arg(formatNumber(slope), QString(form).arg(name));
    }
    return std::nullopt;
}

} // namespace lw
