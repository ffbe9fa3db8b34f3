#include "gpu/kernel/native/colour_order.h"

#include <cmath>

namespace lw {
namespace {

/// Empty unless red and blue are on either side of green.
QString orderWith(int red, int blue, int channels)
{
    const bool fits = std::abs(red - blue) == 2 && std::max(red, blue) < channels;
    return fits ? QStringList{"rgba", "argb", "bgra", "abgr"}[red] : QString();
}

class OrderBinder {
public:
    explicit OrderBinder(SampleUse& use) : use_(use), binding_(use.binding), trace_(use.trace)
    {
        for (const int image : binding_.images()) {
            const PixelLayout& layout = use.layoutOf(image);
            if (layout.channels() < 3 || layout.channels() > 4 || !layout.order.contains('r') ||
                layout.isPlanar || isTexture(binding_.arguments[image]) ||
                use.elements[image]->kind != Type::Kind::Number)
                continue;
            (use.stated.contains(image) ? stated_ : open_) << image;
        }
        std::stable_partition(open_.begin(), open_.end(), [&](int image) { return !isOnlyWritten(image); });
    }

    void bind()
    {
        QString common;
        QMap<int, QString> named;
        for (const int image : open_ + stated_) {
            const QString byNames = hinted(image, true);
            const bool isStated = stated_.contains(image);
            const QString byCode = weighted(image);
            if (common.isEmpty() && !isOnlyWritten(image) && (isStated || !isVector(image)))
                common = isStated && !(byNames + byCode).isEmpty() ? use_.layoutOf(image).order : byCode;
            if (!isStated && !(byCode + byNames).isEmpty())
                named[image] = byCode.isEmpty() ? byNames : byCode;
        }
        QList<int> doubtful;
        for (const int image : std::as_const(open_)) {
            const QString byCode = isVector(image)        ? QString()
                                   : isOnlyWritten(image) ? shownByWrites(image)
                                                          : weighted(image);
            if (!byCode.isEmpty())
                setOrder(image, byCode);
            else if (!common.isEmpty())
                setOrder(image, isVector(image) ? "rgba" : common);
            else if (isOnlyWritten(image) && isPacked(image) && !readsPackedPixels())
                orderPackedResult(image, named.value(image));
            else
                doubtful << image;
        }
        named.removeIf([&](const auto& each) { return !doubtful.contains(each.key()); });
        if (std::ranges::any_of(named, [](const QString& order) { return order != "rgba"; }))
            weighNames(doubtful, named);
    }

private:
    bool isOnlyWritten(int image) const
    {
        const Role role = binding_.arguments[image].role;
        return role == Role::Output || role == Role::Scratch;
    }
    bool isVector(int image) const { return use_.elements[image]->lanes == 4; }
    bool isPacked(int image) const
    {
        const Type& element = *use_.elements[image];
        return element.lanes == 1 && scalarSize(element.scalar) == 4 &&
               use_.layoutOf(image).sample == Scalar::UChar;
    }
    bool readsPackedPixels() const
    {
        return std::ranges::any_of(open_ + stated_,
                                   [&](int image) { return !isOnlyWritten(image) && isPacked(image); });
    }
    int sampleAt(int image, double offset) const
    {
        const PixelLayout& layout = use_.layoutOf(image);
        return int(std::fmod(std::abs(offset), layout.bytesPerPixel())) / scalarSize(layout.sample);
    }

    void setOrder(int image, QString order) const
    {
        QString& own = use_.layoutOf(image).order;
        if (order.size() != own.size() || own.contains('x'))
            order = order.remove('a').remove('x') + own.mid(3);
        own = order;
    }

    QString hinted(int image, bool byName) const
    {
        std::array<QSet<int>, 2> places;
        for (const ColourHint& hint : trace_.colourHints) {
            const bool applies = hint.memory == image ||
                                 (hint.memory == DryValue::none && binding_.arguments[image].isWritten());
            if (applies && hint.isByName == byName && hint.offset >= 0)
                places[hint.isRed ? 0 : 1] << sampleAt(image, hint.offset);
        }
        if (places[0].size() > 1 || places[1].size() > 1)
            return {};
        // Packing shifts all channels but the lowest.
        const auto placeOf = [](const QSet<int>& found) { return found.isEmpty() ? 0 : *found.begin(); };
        return orderWith(placeOf(places[0]), placeOf(places[1]), use_.layoutOf(image).channels());
    }

    /// By the weights of a luma or sepia formula, on any scale.
    QString weighted(int image) const
    {
        static constexpr std::array<std::array<double, 2>, 4> sharesOfRedAndBlue = {
            {{0.299, 0.114}, {0.2126, 0.0722}, {0.2627, 0.0593}, {0.291, 0.14}}};
        std::vector<SampleWeight> own = trace_.weights;
        std::erase_if(own, [&](const SampleWeight& each) {
            return each.memory != image || each.weight < 0.004 || each.weight == 255;
        });
        for (size_t first = 0; first + 3 <= own.size(); ++first) {
            std::array three = {own[first], own[first + 1], own[first + 2]};
            std::ranges::sort(three, {}, &SampleWeight::weight);
            const auto& [blue, red, green] = three;
            const double sum = red.weight + green.weight + blue.weight;
            const auto fits = [&, &red = red, &blue = blue](const std::array<double, 2>& shares) {
                return std::abs(red.weight / sum - shares[0]) < 0.015 &&
                       std::abs(blue.weight / sum - shares[1]) < 0.015;
            };
            if (red.offset != blue.offset && red.offset + blue.offset == 2 * green.offset &&
                std::ranges::any_of(sharesOfRedAndBlue, fits))
                return orderWith(sampleAt(image, red.offset), sampleAt(image, blue.offset),
                                 use_.layoutOf(image).channels());
        }
        return {};
    }

    /// Where colours that are laid out in another way are put: the red of the input, or a vector's `.x`.
    QString shownByWrites(int image) const
    {
        const auto holdsChroma = [](const Argument& each) {
            return each.role == Role::Input && each.layout.hasChroma();
        };
        const QList<int> videos = binding_.those(holdsChroma);
        if (videos.isEmpty() && (!isPacked(image) || readsPackedPixels()))
            return {};
        const auto strongestWith = [&](int channel) {
            const auto greyWith = [&](double change) {
                const auto picture = [&](qint64, int each) {
                    return each == 3 ? 1 : 0.5 + (each == channel ? change : 0);
                };
                return use_.trial.run({.picture = picture, .image = image});
            };
            const TrialResult plain = greyWith(0);
            const TrialResult tinted = greyWith(0.2);
            int strongest = -1;
            double most = 0;
            for (int sample = 0; sample < use_.layoutOf(image).channels(); ++sample) {
                const QChar letter = use_.layoutOf(image).order[sample];
                const double change = tinted[letter] - plain[letter];
                if (change >= most && change > 0)
                    strongest = change > 1.5 * most ? sample : -1;
                most = std::fmax(most, change);
            }
            return strongest;
        };
        int red = strongestWith(0);
        int blue = strongestWith(2);
        if (!videos.isEmpty() && use_.layoutOf(videos.front()).chroma >= PixelLayout::Chroma::Nv21)
            std::swap(red, blue);
        const QString byFlow =
            std::min(red, blue) < 0 ? QString() : orderWith(red, blue, use_.layoutOf(image).channels());
        return byFlow.isEmpty() ? hinted(image, false) : byFlow;
    }

    /// Colours are written as 0xRRGGBB, but are as often shifted together the other way round.
    void orderPackedResult(int image, const QString& byNames)
    {
        const bool hasColourConstants = (trace_.colourBits & 0xFFFFFF) != 0;
        if (hasColourConstants && trace_.colourBits <= 0xFFFFFF && byNames.isEmpty())
            return setOrder(image, "bgrx");
        if (byNames == "bgra")
            return setOrder(image, byNames);
        const QString first = byNames.isEmpty() ? "rgba" : byNames;
        const QString second = first == "rgba" ? "bgra" : "rgba";
        setOrder(image, second);
        const bool differs =
            use_.trial.showsChange([&] { setOrder(image, first); }) || isColouredElsewhere(image);
        if (differs && binding_.arguments[image].isWritten() && !isFilledFromTable(image))
            ask({image}, [&] { setOrder(image, second); });
    }

    bool isFilledFromTable(int image) const
    {
        return trace_.colourBits == 0 && std::ranges::any_of(trace_.accesses, [&](const MemoryAccess& each) {
                   return each.memory == image && each.storesCopy;
               });
    }

    bool isColouredElsewhere(int image) const
    {
        return std::ranges::any_of(std::array{1, 2, 3}, [&](int distance) {
            const TrialResult result = use_.trial.run(
                {.picture = SampleTrial::noise(0), .whole = 100, .distance = distance, .image = image});
            return std::abs(result['r'] - result['b']) > 0;
        });
    }

    /// Four lanes are RGBA unless the user says otherwise, and for other buffers the names come first.
    void weighNames(const QList<int>& images, const QMap<int, QString>& named)
    {
        const auto takeReading = [&](bool isFirst) {
            for (const int image : images)
                setOrder(image, isFirst != isVector(named.firstKey()) && !(isFirst && isVector(image))
                                    ? named.value(image, named.first())
                                    : "rgba");
        };
        takeReading(false);
        // A trial gives all lanes of a parameter one number, and takes one branch of a choice.
        const auto isUntried = [&](int parameter) {
            const Type& type = binding_.arguments[parameter].type();
            return !type.isScalar() || type.scalar == Scalar::Bool;
        };
        if (use_.trial.showsChange([&] { takeReading(true); }) || trace_.hasModes ||
            binding_.uses({"switch"}) || std::ranges::any_of(use_.trial.parameters(), isUntried))
            ask(images, [&] { takeReading(false); });
    }

    /// The layouts are those of the first reading, as they are afterwards.
    void ask(const QList<int>& images, const std::function<void()>& takeOther) const
    {
        const auto layouts = [&] {
            QList<PixelLayout> all;
            for (const int image : images)
                all << use_.layoutOf(image);
            return all;
        };
        const QList<PixelLayout> first = layouts();
        takeOther();
        const QList<PixelLayout> second = layouts();
        for (qsizetype index = 0; index < images.size(); ++index)
            use_.layoutOf(images[index]) = first[index];
        const qsizetype asked = std::ranges::mismatch(first, second).in1 - first.begin();
        if (asked == first.size())
            return;

        const auto isColour = [](const Argument& each) {
            return each.isImage() && each.layout.channels() > 1;
        };
        const bool isForAll = binding_.those(isColour).size() == images.size() &&
                              first.count(first.front()) == first.size() &&
                              second.count(second.front()) == second.size();
        std::vector<Question::Reading> readings;
        for (const PixelLayout& layout : {first[asked], second[asked]}) {
            const bool hasOwnWhite = isFloating(layout.sample) && layout.white > 1;
            const QString format =
                layout.id() + (hasOwnWhite ? ' ' + QString::number(layout.white) : QString());
            readings.push_back({layout.order.toUpper(),
                                isForAll ? "// @format " + format : use_.lineFor(images[asked], format)});
        }
        const Argument& own = binding_.arguments[images[asked]];
        binding_.ask(
            {own.variable.at,
             Tr::tr("The code does not show for sure which of the colours of '%1' is red.").arg(own.name()),
             readings});
    }

    SampleUse& use_;
    Binding& binding_;
    const Trace& trace_;
    /// Interleaved colour buffers without and with a `@format`.
    QList<int> open_;
    QList<int> stated_;
};

} // namespace

void orderColours(SampleUse& use)
{
    OrderBinder(use).bind();
}

} // namespace lw
