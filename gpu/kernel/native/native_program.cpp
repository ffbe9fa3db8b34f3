#include "gpu/kernel/native/native_program.h"

#include "gpu/kernel/literal.h"
#include "gpu/kernel/native/host_code.h"
#include "gpu/kernel/native/native_launch.h"
#include "gpu/kernel/native/native_tile_program.h"
#include "gpu/kernel/native/surplus_items.h"
#include "gpu/language/parser.h"
#include "gpu/language/token_ranges.h"

namespace lw {
namespace {

/// Changes tokens in place, so that the author's lines and columns stay.
class NativeProgramWriter {
public:
    explicit NativeProgramWriter(const Kernel& kernel)
        : kernel_(kernel), tokens_(kernel.tokens()), isOpenCl_(kernel.language == Language::OpenClC)
    {
    }

    void remove(const std::vector<TokenRange>& ranges)
    {
        for (const TokenRange range : ranges) {
            for (size_t index = range.begin; index < range.end; ++index)
                tokens_[index].text.clear();
        }
    }

    /// OpenCL allows neither `bool` nor `size_t` in what a kernel takes.
    void replaceForbiddenArgumentTypes()
    {
        Parser parser(kernel_.preprocessed, kernel_.language, kernel_.outline.scope);
        for (const Declaration& each : kernel_.outline.declarations) {
            if (!each.isKernel)
                continue;
            for (const Variable& argument : parser.arguments(each.arguments)) {
                if (!argument.type->isPointerOrArray())
                    replaceForbiddenTypes(argument, "int");
            }
        }
    }

    /// mul24 of two `size_t` compiles only where that type has 32 bits, as it had for many authors.
    void narrowOperandsOfMul24()
    {
        const auto isSize = [&](TokenRange operand) {
            return mentions(operand.in(tokens_), {"get_global_id", "get_local_id", "get_group_id",
                                                  "get_global_size", "get_local_size", "get_num_groups"}) &&
                   !mentions(operand.in(tokens_), {"int", "uint", "unsigned"});
        };
        for (size_t index = 0; index + 1 < tokens_.size(); ++index) {
            if (!tokens_[index].is("mul24") || !tokens_[index + 1].is("("))
                continue;
            const std::vector<TokenRange> operands =
                splitOutsideBrackets(tokens_, insideBrackets(tokens_, index + 1, tokens_.size()), ",");
            if (!std::ranges::all_of(operands, isSize))
                continue;
            for (const TokenRange operand : operands) {
                insertions_[operand.begin] += "(int)(";
                insertions_[operand.end] += ')';
            }
        }
    }

    void maskSurplusItems()
    {
        const Declaration& kernel = kernel_.passes.front().function;
        for (const Declaration& each : kernel_.outline.declarations) {
            if (each.isKernel && each.qualifiedName == kernel.qualifiedName &&
                !tokens_[each.tokens.begin].text.isEmpty())
                insertions_[each.arguments.begin] += "int lw_across, int lw_down,";
        }
        insertions_[kernel.body.begin] += isOpenCl_ ? maskOfOpenCl(kernel) : maskOfCuda();
    }

    void leaveOutSurplusStores()
    {
        QStringList tests;
        for (const int dimension : {0, 1}) {
            const QString& side = nativeLaunchOf(kernel_).storeLimits[dimension];
            const QString place =
                isOpenCl_ ? QString("get_global_id(%1)").arg(dimension)
                          : QString("blockIdx.%1 * blockDim.%1 + threadIdx.%1").arg("xy"[dimension]);
            if (!side.isEmpty())
                tests << QString("(int)(%1) < (int)%2").arg(place, side);
        }
        if (tests.isEmpty())
            return;
        QStringList images;
        for (const Argument* each : allArguments(kernel_)) {
            if (each->isWritten())
                images << each->name();
        }
        const TokenRange body = kernel_.passes.front().function.body;
        insertions_[body.begin] += "const bool lw_is_inside = " + tests.join(" && ") + ';';
        for (const TokenRange store : storesInto(images, tokens_, body)) {
            insertions_[store.begin] += "{ if (lw_is_inside) ";
            insertions_[store.end] += '}';
        }
    }

    void shiftIntoTile() { rewriteForTiles(kernel_, tokens_, insertions_); }

    void compileIn(const Argument& argument, const Numbers& numbers)
    {
        const Type& type = argument.type();
        const QString declaration = joinTokens(argument.variable.tokens.in(tokens_));
        QStringList lanes;
        for (const Number number : numbers)
            lanes << exactLiteral(type.scalar, number);
        for (size_t index = argument.variable.tokens.begin; index < argument.variable.tokens.end; ++index) {
            if (tokens_[index].text == argument.name())
                tokens_[index].text.prepend("lw_unused_");
        }
        const bool isBraced = !isOpenCl_ && type.lanes > 1;
        insertions_[kernel_.passes.front().function.body.begin] +=
            numbers.empty() ? declaration + " = 0;"
                            : QString(isBraced ? "%1 %2 = {%3};" : "%1 %2 = (%1)(%3);")
                                  .arg(type.name, argument.name(), lanes.join(", "));
    }

    Tokens finish() const
    {
        Tokens result;
        for (size_t index = 0; index < tokens_.size(); ++index) {
            for (const Token& inserted : tokensAt(insertions_.value(index), {}))
                result.push_back(inserted);
            if (!tokens_[index].text.isEmpty())
                result.push_back(tokens_[index]);
        }
        return result;
    }

private:
    void replaceForbiddenTypes(const Variable& variable, const char* forBool)
    {
        for (size_t index = variable.tokens.begin; index < variable.tokens.end; ++index) {
            if (tokens_[index].is("bool"))
                tokens_[index].text = forBool;
            else if (tokens_[index].is("size_t"))
                tokens_[index].text = "ulong";
        }
        for (const Variable& field : variable.type->innermost().fields) {
            if (!replaced_.contains(&field)) {
                replaced_ << &field;
                replaceForbiddenTypes(field, "char");
            }
        }
    }

    QString maskOfOpenCl(const Declaration& kernel)
    {
        bool asksForSize = false;
        for (size_t index = kernel.body.begin; index + 1 < kernel.body.end; ++index) {
            if (tokens_[index].is("get_global_size") && tokens_[index + 1].is("(")) {
                tokens_[index].text = "lw_launch_size";
                insertions_[index + 2] += "lw_across, lw_down,";
                asksForSize = true;
            }
        }
        if (asksForSize) {
            insertions_[kernel.tokens.begin].prepend(
                "size_t lw_launch_size(int across, int down, uint dimension) {"
                "return dimension == 0 ? (size_t)across : dimension == 1 ? (size_t)down : "
                "get_global_size(2); }");
        }
        return "if ((int)get_global_id(0) >= lw_across || (int)get_global_id(1) >= lw_down) return;";
    }

    /// Local variables hide the built-in ones, and describe a launch that has no surplus.
    QString maskOfCuda() const
    {
        QString mask = "const unsigned lw_x = ::blockIdx.x * ::blockDim.x + ::threadIdx.x,"
                       "lw_y = ::blockIdx.y * ::blockDim.y + ::threadIdx.y;"
                       "if (lw_x >= unsigned(lw_across) || lw_y >= unsigned(lw_down)) return;";
        const QString pretence =
            "[[maybe_unused]] const uint3 threadIdx{%1, 0, 0}, blockIdx{%2, ::blockIdx.z};"
            "[[maybe_unused]] const dim3 blockDim(%3), gridDim(%4, ::gridDim.z);";
        if (!pretendsItsLaunch(kernel_))
            return mask;
        if (nativeLaunchOf(kernel_).numbering == NativeLaunch::Numbering::GroupPerLine)
            return mask + pretence.arg("lw_x", "lw_y, 0", "lw_across", "lw_down, 1");
        return mask + pretence.arg("0", "lw_x, lw_y", "1", "lw_across, lw_down");
    }

    const Kernel& kernel_;
    /// One without text is left out.
    Tokens tokens_;
    bool isOpenCl_;
    /// Code that goes before the token of that index.
    QHash<size_t, QString> insertions_;
    QSet<const Variable*> replaced_;
};

} // namespace

bool pretendsItsLaunch(const Kernel& kernel)
{
    return kernel.language == Language::CudaCpp &&
           nativeLaunchOf(kernel).surplus == NativeLaunch::Surplus::Masked &&
           (nativeLaunchOf(kernel).numbering != NativeLaunch::Numbering::Global ||
            mentions(kernel.passes.front().function.body.in(kernel.tokens()), {"gridDim"}));
}

ProgramText nativeProgram(const Kernel& kernel, const QMap<QString, Numbers>& constants, NativeExtent extent)
{
    NativeProgramWriter writer(kernel);
    ProgramText text{.language = kernel.language, .code = kernel.preprocessed};
    const bool isTile = extent == NativeExtent::Tile;
    if (kernel.language == Language::OpenClC) {
        if (isTile)
            writer.remove(uncalledFunctionsOf(kernel));
        writer.replaceForbiddenArgumentTypes();
        writer.narrowOperandsOfMul24();
    } else {
        const std::vector<TokenRange> hostCode = hostCodeOf(kernel);
        writer.remove(hostCode);
        std::erase_if(text.code.comments, [&](const Comment& comment) {
            return std::ranges::any_of(hostCode, [&](TokenRange each) {
                return comment.position >= each.begin && comment.position < each.end;
            });
        });
    }
    if (!kernel.isRunnable() || kernel.passes.empty()) {
        text.code.tokens = writer.finish();
        return text;
    }

    if (nativeLaunchOf(kernel).surplus == NativeLaunch::Surplus::Masked)
        writer.maskSurplusItems();
    writer.leaveOutSurplusStores();
    for (const Argument& argument : kernel.passes.front().arguments) {
        if (constants.contains(argument.name()))
            writer.compileIn(argument, constants[argument.name()]);
    }
    if (isTile) {
        writer.shiftIntoTile();
        text.prelude = preludeOf("band.cl", kernel.language == Language::CudaCpp ? QStringList("LW_CUDA")
                                                                                 : QStringList());
    }
    text.kernels = {nativeLaunchOf(kernel).entry};
    for (const Argument& global : kernel.globals)
        text.kernels << '&' + qualifiedNameOf(global.variable, kernel);
    if (isTile && kernel.language == Language::CudaCpp)
        text.kernels << "&lw_textures";
    text.code.tokens = writer.finish();
    return text;
}

} // namespace lw
