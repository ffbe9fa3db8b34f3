#include "gpu/kernel/native/sample_range.h"

#include <cmath>

namespace lw {
namespace {

/// No angle or sum of a few shares is larger, and no result on the scale of bytes is much larger than the
/// second.
constexpr double mostOfShares = 7;
constexpr double mostOfCodes = 2048;

bool is255(const Token& token)
{
    static const QStringList spellings = {"255", "255.0", "255.", "255.f", "255.0f", "255.0F"};
    return spellings.contains(token.text);
}

/// As a ramp of `x / 255.0f` does, which passes 1 on a wide image and is still no code value.
bool onlyDividesBy255(const Tokens& tokens)
{
    const auto divides = [](const Token& a, const Token& b) { return (a.is("/") || a.is("/=")) && is255(b); };
    const auto multiplies = [](const Token& a, const Token& b) {
        return ((a.is("*") || a.is("*=")) && is255(b)) || (is255(a) && b.is("*"));
    };
    return std::ranges::adjacent_find(tokens, divides) != tokens.end() &&
           std::ranges::adjacent_find(tokens, multiplies) == tokens.end();
}

bool has255OutsideIndices(const Tokens& tokens)
{
    int depth = 0;
    return std::ranges::any_of(tokens, [&](const Token& token) {
        depth += int(token.is("[")) - int(token.is("]"));
        return depth == 0 && token.text == u"255";
    });
}

class RangeBinder {
public:
    explicit RangeBinder(SampleUse& use) : use_(use), binding_(use.binding), trace_(use.trace)
    {
        for (const int image : binding_.images()) {
            const Argument& own = binding_.arguments[image];
            const PixelLayout& layout = own.layout;
            const bool isStated = use.stated.contains(image) && use.stated[image].sample == layout.sample;
            const bool isFloat = isFloating(layout.sample);
            if (!isStated && !layout.followsImage && scalarSize(layout.sample) > 1)
                (isFloat ? floats_ : integers_) << image;
            if ((own.role == Role::Input && !isFloat) ||
                (isStated && isFloat && own.role != Role::Output && own.role != Role::Scratch)) {
                inputWhite_ = layout.white;
                hasStatedInput_ = isFloat;
            }
            if (own.isWritten() && !isFloat)
                resultWhite_ = layout.white;
            readsFloats_ = readsFloats_ ||
                           (floats_.contains(image) && own.role != Role::Output && own.role != Role::Scratch);
        }
    }

    void bind()
    {
        if (inputWhite_ && *inputWhite_ != 1) {
            for (const int image : floats_ + integers_) {
                if (binding_.arguments[image].isChanged())
                    followInput(image);
                else if (hasStatedInput_ && floats_.contains(image))
                    use_.layoutOf(image).white = *inputWhite_;
            }
        } else if (!inputWhite_ && !floats_.isEmpty()) {
            guessFloats();
        }
    }

private:
    /// The largest colour sample that trials store in that image, or in the results; NaN if none is known.
    double largest(int image, double real = 0.5)
    {
        double most = NAN;
        for (const TrialResult& result : use_.trial.runOnNoise({.real = real, .image = image})) {
            for (const TrialResult::Sample& each : result.samples)
                most = each.meaning == 'a' || each.meaning == 'x' ? most
                                                                  : std::fmax(most, std::abs(each.number));
        }
        return most;
    }

    /// A real parameter scales the result, and so may be what converts the range.
    bool hasGain(int image)
    {
        const double ratio = use_.trial.parameters().isEmpty() || trace_.convertsRange
                                 ? 1
                                 : largest(image, 0.5) / largest(image, 0.25);
        return ratio > 1.8 || ratio < 0.55;
    }

    void followInput(int image)
    {
        PixelLayout& layout = use_.layoutOf(image);
        const double most = largest(image);
        // Loops are cut short and tables are stand-ins, so a sum of converted samples may come out at
        // several.
        const bool isLarge = most > (trace_.convertsRange ? 6 : 1) * mostOfShares;
        const bool isCopied =
            (use_.originsStoredIn(image) & (hasStatedInput_ ? FromFloats : FromIntegers)) != 0;
        if (!isFloating(layout.sample)) {
            if (*inputWhite_ <= 255 && (isCopied || (isLarge && most <= mostOfCodes)))
                layout.white = *inputWhite_;
        } else if (isLarge && !isCopied && !hasStatedInput_ && binding_.arguments[image].isWritten() &&
                   hasGain(image)) {
            ask(image, false, *inputWhite_ > 0 ? *inputWhite_ : 255);
        } else if (isLarge || (isCopied && !(trace_.convertsRange && most > 0))) {
            layout.white = *inputWhite_;
        }
    }

    void guessFloats()
    {
        const auto isCut = [&](int image) { return (use_.originsStoredIn(image) & FromCutFloats) != 0; };
        if (trace_.expectsLargeFloats || std::ranges::any_of(binding_.those(&Argument::isWritten), isCut))
            return setWhite(resultWhite_.value_or(255));
        if (!readsFloats_)
            return followResults();
        const double small = largest(-1);
        const bool isFlat = isFlatAt(4);
        setWhite(resultWhite_.value_or(255));
        const double large = largest(-1);
        const bool needsLarge = isFlat && !isFlatAt(resultWhite_.value_or(255));
        const bool fillsIntegers = resultWhite_ && small <= mostOfShares && large > mostOfShares;
        if (needsLarge || (fillsIntegers && !hasGain(-1)) || (resultWhite_ && trace_.capsFloats))
            return;

        // A cap at 255 does no harm to smaller numbers, so it is no more than a hint.
        const bool isHinted = trace_.capsFloats || (!resultWhite_ && !trace_.convertsRange && mentions255());
        const bool isInDoubt = fillsIntegers || (isHinted && use_.trial.showsChange([&] { setWhite(1); }));
        setWhite(trace_.capsFloats ? 255 : 1);
        const auto isRead = [&](int image) { return binding_.arguments[image].role != Role::Output; };
        if (isInDoubt)
            ask(*std::ranges::find_if(floats_, isRead), trace_.capsFloats, resultWhite_.value_or(255));
        else if (!trace_.capsFloats)
            followResults();
    }

    /// Floats that the code itself takes up to 255.
    void followResults()
    {
        if (!mentions255() || onlyDividesBy255(binding_.kernel.tokens()))
            return;
        for (const int image : std::as_const(floats_)) {
            const Role role = binding_.arguments[image].role;
            const double most = role == Role::Output || role == Role::Scratch ? largest(image) : 0;
            if (most > mostOfShares && most <= mostOfCodes) {
                use_.layoutOf(image).white = 255;
                use_.layoutOf(image).hasGuessedWhite = true;
            }
        }
    }

    /// No picture up to that white has any effect, as with a threshold of 100.
    bool isFlatAt(double white)
    {
        setWhite(white);
        const std::vector<TrialResult> results = use_.trial.runOnNoise({.whole = 100});
        return std::ranges::all_of(results, [&](const TrialResult& each) {
            return std::ranges::equal(each.samples, results.front().samples, {}, &TrialResult::Sample::number,
                                      &TrialResult::Sample::number);
        });
    }

    bool mentions255() const
    {
        return binding_.uses({"255.0", "255.", "255.f", "255.0f", "255.0F"}) ||
               (binding_.uses({"255"}) && has255OutsideIndices(binding_.kernel.tokens()));
    }

    void setWhite(double white)
    {
        for (const int image : std::as_const(floats_)) {
            use_.layoutOf(image).white = white;
            use_.layoutOf(image).hasGuessedWhite = white != 1;
        }
    }

    /// A line for the input will do, since the results then follow from what the code makes of it.
    void ask(int image, bool isLargeFirst, double white) const
    {
        const Argument& own = binding_.arguments[image];
        std::vector<Question::Reading> readings;
        for (const double each : {isLargeFirst ? white : 1, isLargeFirst ? 1 : white}) {
            const QString number = QString::number(each > 0 ? each : 255);
            readings.push_back(
                {Tr::tr("From 0 to %1").arg(number), use_.lineFor(image, own.layout.id() + ' ' + number)});
        }
        binding_.ask({own.variable.at,
                      Tr::tr("The code does not show what range the floats of '%1' have.").arg(own.name()),
                      readings});
    }

    SampleUse& use_;
    Binding& binding_;
    const Trace& trace_;
    /// The images whose white is open.
    QList<int> floats_;
    QList<int> integers_;
    std::optional<double> inputWhite_;
    std::optional<double> resultWhite_;
    bool readsFloats_ = false;
    bool hasStatedInput_ = false;
};

} // namespace

void matchScales(SampleUse& use)
{
    RangeBinder(use).bind();
}

} // namespace lw
