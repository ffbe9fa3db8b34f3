#include "gpu/debug/builtin_watch.h"

#include "gpu/language/token_ranges.h"

#include <algorithm>

namespace lw {
namespace {

/// These follow lw_watch_point() in the prelude.
constexpr quint64 imageAccessMark = 0xFD;
constexpr int imageAccessMarkShift = 56;
constexpr int imageAccessTokenShift = 32;
constexpr quint64 imagePointMark = 0xFEEC;
constexpr int imagePointMarkShift = 48;

/// Oclgrind's samplers are opaque to a kernel, so what they do has to be read from the source.
class ReadsOfImages {
public:
    explicit ReadsOfImages(const Kernel& kernel) : kernel_(kernel), tokens_(kernel.tokens()) {}

    /// For a call that must stay inside its image, whether its coordinates are normalized.
    std::optional<bool> boundsOf(size_t call) const
    {
        const std::vector<TokenRange> operands = operandsOf(call);
        if (operands.size() < 2 || !declarationOf(operands[0], "image2d_t"))
            return std::nullopt;
        if (operands.size() == 2 || tokens_[call].text.startsWith("write"))
            return false;
        return unguardedSampler(operands[1], 0);
    }

private:
    std::vector<TokenRange> operandsOf(size_t name) const
    {
        return splitOutsideBrackets(tokens_, insideBrackets(tokens_, name + 1, tokens_.size()), ",");
    }

    const Declaration* functionAround(size_t index) const
    {
        for (const Declaration& each : kernel_.outline.declarations) {
            if (each.kind != Declaration::Kind::Other && each.tokens.begin <= index &&
                index < each.tokens.end)
                return &each;
        }
        return nullptr;
    }

    /// Where the variable that is all of `use` was declared with that type.
    std::optional<size_t> declarationOf(TokenRange use, const char* type) const
    {
        while (use.end > use.begin + 2 && tokens_[use.begin].is("("))
            use = {use.begin + 1, use.end - 1};
        if (use.end != use.begin + 1)
            return std::nullopt;
        for (size_t index = use.begin; index-- > 2;) {
            if (tokens_[index].text == tokens_[use.begin].text &&
                tokens_[index - (tokens_[index - 1].is("const") ? 2 : 1)].is(type) &&
                (!functionAround(index) || functionAround(index) == functionAround(use.begin)))
                return index;
        }
        return std::nullopt;
    }

    /// Whether it is normalized, for a sampler that is sure to have CLK_ADDRESS_NONE.
    std::optional<bool> unguardedSampler(TokenRange sampler, int depth) const
    {
        constexpr int deepest = 8;
        const std::optional<size_t> name = declarationOf(sampler, "sampler_t");
        if (!name)
            return unguardedFlags(sampler.in(tokens_));
        if (depth == deepest)
            return std::nullopt;
        if (tokens_[*name + 1].is("=")) {
            const size_t end = findOutsideBrackets(tokens_, {*name + 2, sampler.begin}, ";");
            return unguardedSampler({*name + 2, findOutsideBrackets(tokens_, {*name + 2, end}, ",")},
                                    depth + 1);
        }
        for (const Argument& argument : kernel_.passes.front().arguments) {
            if (argument.variable.tokens.begin <= *name && *name < argument.variable.tokens.end) {
                return argument.sampler.address == Sampler::Address::None
                           ? std::optional(argument.sampler.normalized)
                           : std::nullopt;
            }
        }
        const Declaration* helper = functionAround(*name);
        return helper ? unguardedInEveryCall(*helper, *name, depth + 1) : std::nullopt;
    }

    std::optional<bool> unguardedInEveryCall(const Declaration& helper, size_t argument, int depth) const
    {
        const size_t place =
            splitOutsideBrackets(tokens_, {helper.arguments.begin, argument}, ",").size() - 1;
        std::optional<bool> agreed;
        for (const Declaration& caller : kernel_.outline.declarations) {
            for (size_t index = caller.body.begin; index + 1 < caller.body.end; ++index) {
                if (tokens_[index].text != helper.name || !tokens_[index + 1].is("("))
                    continue;
                const std::vector<TokenRange> operands = operandsOf(index);
                const std::optional<bool> own =
                    place < operands.size() ? unguardedSampler(operands[place], depth) : std::nullopt;
                if (!own || (agreed && agreed != own))
                    return std::nullopt;
                agreed = own;
            }
        }
        return agreed;
    }

    /// CLK_ADDRESS_NONE is 0, so it need not be named.
    static std::optional<bool> unguardedFlags(TokenSpan flags)
    {
        const auto keepsItUnguarded = [](const Token& each) {
            return mentions({&each, 1}, {"|", "(", ")", "0", "CLK_ADDRESS_NONE"}) ||
                   each.text.startsWith("CLK_FILTER_") || each.text.startsWith("CLK_NORMALIZED_");
        };
        if (!std::ranges::all_of(flags, keepsItUnguarded))
            return std::nullopt;
        return mentions(flags, {"CLK_NORMALIZED_COORDS_TRUE"});
    }

    const Kernel& kernel_;
    const Tokens& tokens_;
};

class BuiltinWatcher {
public:
    BuiltinWatcher(const Tokens& program, const Kernel& kernel) : program_(program), kernel_(kernel) {}

    Tokens rewrite()
    {
        copy({0, program_.size()});
        return std::move(watched_);
    }

private:
    void copy(TokenRange range)
    {
        for (size_t index = range.begin; index < range.end; ++index) {
            const bool isCall =
                program_[index].isIdentifier() && index + 1 < range.end && program_[index + 1].is("(");
            if (isCall && (replaceSecondResult(index) || markAsSet(index) || watchImage(index)))
                index = pastBrackets(program_, index + 1, range.end) - 1;
            else
                watched_.push_back(program_[index]);
        }
    }

    void add(const QString& code, const Location& at = {})
    {
        std::ranges::copy(tokensAt(code, at), std::back_inserter(watched_));
    }

    std::vector<TokenRange> operandsOf(size_t name) const
    {
        return splitOutsideBrackets(program_, insideBrackets(program_, name + 1, program_.size()), ",");
    }

    /// The operands stay outside the macro, where they keep their own lines and columns.
    bool replaceSecondResult(size_t call)
    {
        const Token& name = program_[call];
        if (!mentions({&name, 1}, {"fract", "modf", "sincos", "frexp", "lgamma_r", "remquo"}) ||
            kernel_.outline.findFunction(name.text))
            return false;
        const std::vector<TokenRange> operands = operandsOf(call);
        if (operands.size() != (name.is("remquo") ? 3 : 2))
            return false;
        QStringList values;
        add("({");
        for (const TokenRange operand : operands) {
            values << QString("lw_operand_%1").arg(operand.begin);
            add("__auto_type " + values.back() + " = (");
            copy(operand);
            add(");");
        }
        add(QString("LW_%1(%2); })").arg(name.text, values.join(", ")), name.at);
        return true;
    }

    bool markAsSet(size_t call)
    {
        const Token& name = program_[call];
        if (!mentions({&name, 1},
                      {"read_imagef", "read_imagei", "read_imageui", "get_image_width", "get_image_height",
                       "get_image_dim", "get_image_channel_order", "get_image_channel_data_type"}) ||
            kernel_.outline.findFunction(name.text))
            return false;
        add("lw_as_set(");
        if (!watchImage(call)) {
            watched_.push_back(name);
            copy({call + 1, pastBrackets(program_, call + 1, program_.size())});
        }
        add(")");
        return true;
    }

    bool watchImage(size_t call)
    {
        const Token& name = program_[call];
        if (!name.text.startsWith("read_image") && !name.text.startsWith("write_image"))
            return false;
        const Tokens& own = kernel_.tokens();
        // The calls in one macro share their place.
        const auto isTwin = [&](const Token& each) { return each.text == name.text && each.at == name.at; };
        auto found = std::ranges::find_if(own, isTwin);
        for (auto earlier = std::ranges::count_if(TokenRange{0, call}.in(program_), isTwin);
             earlier > 0 && found != own.end(); --earlier)
            found = std::find_if(found + 1, own.end(), isTwin);
        if (found == own.end() || kernel_.outline.findFunction(name.text))
            return false;
        const auto number = size_t(found - own.begin());
        const std::optional<bool> isNormalized = ReadsOfImages(kernel_).boundsOf(number);
        if (!isNormalized)
            return false;
        const std::vector<TokenRange> operands = operandsOf(call);
        const TokenRange point = name.text.startsWith("read") ? operands.back() : operands.at(1);
        watched_.push_back(name);
        copy({call + 1, point.begin});
        add(QString("lw_watch_point(%1ul, %2ul, lw_as_set(get_image_dim(%3)), %4,")
                .arg(imageAccessMark << imageAccessMarkShift | number << imageAccessTokenShift)
                .arg(imagePointMark << imagePointMarkShift)
                .arg(joinTokens(operands.front().in(program_)))
                .arg(int(*isNormalized)));
        copy(point);
        add(")");
        copy({point.end, pastBrackets(program_, call + 1, program_.size())});
        return true;
    }

    const Tokens& program_;
    const Kernel& kernel_;
    Tokens watched_;
};

} // namespace

std::optional<ImageSignal> ImageSignal::fromAddress(quint64 address)
{
    if (address >> imageAccessMarkShift != imageAccessMark)
        return std::nullopt;
    return ImageSignal{address >> imageAccessTokenShift & 0xFF'FFFF,
                       {quint16(address >> 16), quint16(address)}};
}

std::optional<QPoint> ImageSignal::pointFromAddress(quint64 address)
{
    if (address >> imagePointMarkShift != imagePointMark)
        return std::nullopt;
    const auto signed24 = [](quint64 bits) { return qint32(quint32(bits) << 8) >> 8; };
    return QPoint(signed24(address >> 24), signed24(address));
}

Tokens withWatchedBuiltins(const Tokens& program, const Kernel& kernel)
{
    return BuiltinWatcher(program, kernel).rewrite();
}

} // namespace lw
