#include "gpu/engine/pixel_program.h"

#include "gpu/engine/argument_bytes.h"
#include "gpu/engine/program_store.h"
#include "gpu/filter/token_ranges.h"
#include "gpu/filter/value_arguments.h"

namespace lw {
namespace {

/// Stands for a pragma in generated code, which can hold no directives.
constexpr const char* unrollingMark = "lw_unrolling";

/// A light filter reaches the memory's speed, but only unrolled and fully optimised. For a heavier one
/// either would gain little, and add a quarter to every rebuild.
bool isLight(const Filter& filter)
{
    constexpr size_t mostTokens = 200;
    return filter.tokens().size() < mostTokens && !filter.inLinearLight &&
           !mentions(filter.tokens(), {"/", "/=", "%", "for", "while", "sample", "length", "distance",
                                       "normalize", "sqrt", "pow", "exp", "log", "sin", "cos", "atan2"});
}

/// Only calls are renamed, so that variables may have these names, and so may the author's own functions.
Tokens withBuiltInsRenamed(const Filter& filter)
{
    QStringList builtIns = {"read", "sample", "size", "write"};
    builtIns.removeIf([&](const QString& name) { return filter.outline.findFunction(name) != nullptr; });
    Tokens tokens = filter.tokens();
    for (size_t index = 0; index + 1 < tokens.size(); ++index) {
        if (tokens[index + 1].is("(") && builtIns.contains(tokens[index].text))
            tokens[index].text.prepend("lw_");
    }
    return tokens;
}

QString constantOf(const Type& type, const Numbers& numbers)
{
    QStringList lanes;
    for (const Number number : numbers) {
        const QString digits = isFloating(type.scalar) ? QString::number(double(number), 'e', 17)
                                                       : formatNumber(std::round(number));
        const char* suffix = type.scalar == Scalar::Float ? "f" : type.scalar == Scalar::ULong ? "ul" : "";
        lanes << QString("(%1)%2%3").arg(scalarName(type.scalar), digits, suffix);
    }
    return QString("(%1)(%2)").arg(type.name, lanes.join(", "));
}

/// Writes the kernel that calls one pass.
class PassKernel {
public:
    PassKernel(const Filter& filter, const Pass& pass, const PixelVariant& variant)
        : filter_(filter), pass_(pass), variant_(variant)
    {
        for (const Argument& argument : pass.arguments)
            forwarded_ << forward(argument, "lw_" + QString::number(forwarded_.size()));
    }

    QString text(const QString& name) const
    {
        const bool isLast = &pass_ == &filter_.passes.back();
        return QString("__kernel void %1(__global void* restrict lw_pixels, int2 lw_extent, int4 lw_area, "
                       "int4 lw_window, int lw_opaque, int lw_encoded%2) {"
                       "Output lw_target = lw_output(lw_pixels, lw_extent, lw_window, %3, %7, lw_encoded, "
                       "%4); %5 %6 }")
            .arg(name, parameters_, QString::number(int(isLast ? variant_.output : Depth::Float32)),
                 isLast ? "lw_opaque" : "0", setUp_,
                 runsFourPixels(filter_, variant_) ? fourPixels() : oneBlock(),
                 QString::number(int(filter_.edge)));
    }

private:
    QString call() const { return pass_.function.name + '(' + forwarded_.join(", ") + ')'; }

    QString oneBlock() const
    {
        QString body = QString("int2 lw_p = (int2)(lw_area.x + %1 * (int)get_global_id(0), "
                               "lw_area.y + %2 * (int)get_global_id(1));")
                           .arg(pass_.pixelsPerItem.width())
                           .arg(pass_.pixelsPerItem.height());
        // In whole groups the surplus work-items run too, since they must reach the barriers.
        if (!pass_.group)
            body += "if (lw_p.x >= lw_area.z || lw_p.y >= lw_area.w) return;";
        return body +
               (pass_.find(Role::Output) ? call() + ';' : "lw_write(lw_target, lw_p, " + call() + ");");
    }

    /// Rows have no gaps, so the four start where the buffer's pixel index is a multiple of four.
    /// A point filter's input has the same window as its output.
    QString fourPixels() const
    {
        QString load;
        QString hold;
        if (!input_.isEmpty()) {
            load = "lw_four = *(__global const uint4*)((__global const uint*)%1_pixels + lw_first); %1.holds "
                   "= 1;";
            hold = "%1.heldAt = lw_p; %1.held = lw_four.x;";
        }
        return QString("int lw_y = lw_area.y - lw_window.y + (int)get_global_id(1);"
                       "int lw_first = ((lw_y * lw_window.z + lw_area.x - lw_window.x) & ~3) + 4 * "
                       "(int)get_global_id(0);"
                       "int lw_x = lw_first - lw_y * lw_window.z;"
                       "if (lw_x + lw_window.x >= lw_area.z || lw_y + lw_window.y >= lw_area.w) return;"
                       "int lw_whole = lw_x >= 0 && lw_x + 3 < lw_window.z;"
                       "uint4 lw_four = (uint4)(0u, 0u, 0u, 0u); %1"
                       "%2 for (int lw_i = 0; lw_i < 4; ++lw_i) {"
                       "  uint lw_result = 0u;"
                       "  if ((uint)(lw_x + lw_i) < (uint)lw_window.z) {"
                       "    int2 lw_p = (int2)(lw_window.x + lw_x + lw_i, lw_window.y + lw_y); %3"
                       "    lw_result = lw_to_bytes(lw_finish(lw_target, %4));"
                       "    if (!lw_whole) ((__global uint*)lw_pixels)[lw_first + lw_i] = lw_result;"
                       "  }"
                       "  lw_four = (uint4)(lw_four.y, lw_four.z, lw_four.w, lw_result);"
                       "}"
                       "if (lw_whole) *(__global uint4*)((__global uint*)lw_pixels + lw_first) = lw_four;")
            .arg(load.replace("%1", input_), unrollingMark, hold.replace("%1", input_), call());
    }

    /// Declares what the kernel needs for the argument, and gives the expression that the pass gets.
    QString forward(const Argument& argument, const QString& name)
    {
        const Type& type = argument.type();
        switch (passingOf(argument, variant_)) {
        case Passing::Image:
            return forwardImage(argument, name);
        case Passing::Value:
            parameters_ +=
                ", " + (isBool(type) ? "int" : numberType(type.scalar, type.lanes)->name) + ' ' + name;
            return type.enumerators.empty() ? name : '(' + type.name + ')' + name;
        case Passing::LocalMemory:
            parameters_ += ", " + declarationAs(argument, name);
            return name;
        case Passing::Memory:
            return forwardMemory(argument, name);
        case Passing::None:
            break;
        }
        if (argument.role == Role::Local) {
            setUp_ += declarationAs(argument, name) + ';';
            return name;
        }
        if (argument.role == Role::Position || argument.role == Role::Output)
            return argument.role == Role::Position ? "lw_p" : "lw_target";
        return constantOf(type, variant_.constants[argument.name()]);
    }

    QString forwardImage(const Argument& argument, const QString& name)
    {
        const bool isFurther = argument.role == Role::FurtherImage;
        const Depth depth = argument.role == Role::Input ? variant_.input
                            : isFurther                  ? variant_.images.value(argument.name())
                                                         : Depth::Float32;
        if (argument.role == Role::Input)
            input_ = name;
        parameters_ +=
            QString(
                ", __global const void* restrict %1_pixels, int2 %1_extent, int4 %1_window, int %1_encoded")
                .arg(name);
        setUp_ += QString("Image %1 = lw_image(%1_pixels, %2_extent, %1_window, %3, %4, %1_encoded);")
                      .arg(name, isFurther ? name : "lw")
                      .arg(int(depth))
                      .arg(int(filter_.edge));
        return name;
    }

    /// Structs and private arrays travel in a buffer, because kernels may not take all of them by value.
    QString forwardMemory(const Argument& argument, const QString& name)
    {
        if (argument.variable.space != AddressSpace::Private) {
            parameters_ += ", " + declarationAs(argument, name);
            return name;
        }
        const Type& value = valueTypeOf(argument);
        const Type& inner = value.innermost();
        const int elements = argument.count ? int(argument.count->evaluate({})) : 1;
        parameters_ += QString(", __global const %1* %2_bytes").arg(inner.name, name);
        setUp_ +=
            QString("%1 %2[%3]%4; for (int lw_i = 0; lw_i < %5; ++lw_i) ((%1*)%2)[lw_i] = %2_bytes[lw_i];")
                .arg(inner.name, name, QString::number(elements), value.spelling().mid(inner.name.size()))
                .arg(elements * value.sizeIn(Language::OpenClC) / inner.sizeIn(Language::OpenClC));
        return &value == &argument.type() ? name + "[0]" : name;
    }

    QString declarationAs(const Argument& argument, const QString& name) const
    {
        QStringList words;
        for (const Token& token : argument.variable.tokens.in(filter_.tokens()))
            words << (token.text == argument.name() ? name : token.text);
        return words.join(' ');
    }

    const Filter& filter_;
    const Pass& pass_;
    const PixelVariant& variant_;
    QString parameters_;
    QString setUp_;
    QStringList forwarded_;
    QString input_;
};

} // namespace

QString PixelVariant::key() const
{
    QString key = QString("%1>%2").arg(int(input)).arg(int(output));
    for (const Depth depth : images)
        key += ' ' + QString::number(int(depth));
    for (const Numbers& numbers : constants)
        key += ' ' + formatValue({}, numbers);
    return key;
}

Passing passingOf(const Argument& argument, const PixelVariant& variant)
{
    const Type& type = argument.type();
    if (type.kind == Type::Kind::Image)
        return Passing::Image;
    if (argument.role == Role::Local)
        return type.length > 0 ? Passing::None : Passing::LocalMemory;
    if (argument.role == Role::Position || argument.role == Role::Output ||
        variant.constants.contains(argument.name()))
        return Passing::None;
    return type.kind == Type::Kind::Number ? Passing::Value : Passing::Memory;
}

bool scatters(const Pass& pass)
{
    return pass.find(Role::Output) && pass.pixelsPerItem == QSize(1, 1);
}

bool runsFourPixels(const Filter& filter, const PixelVariant& variant)
{
    const bool isPointFilter =
        filter.reach && filter.reach->variables().isEmpty() && filter.reach->evaluate({}) == 0;
    const Pass& pass = filter.passes.front();
    return isPointFilter && filter.passes.size() == 1 && !pass.group && !pass.find(Role::Output) &&
           !asksForItsPlaceInTheLaunch(filter) && variant.input == Depth::UInt8 &&
           variant.output == Depth::UInt8;
}

bool asksForItsPlaceInTheLaunch(const Filter& filter)
{
    return mentions(filter.tokens(), {"get_global_id", "get_group_id", "get_global_size", "get_num_groups"});
}

ProgramSource pixelProgram(const Filter& filter, const PixelVariant& variant)
{
    const Tokens own = withBuiltInsRenamed(filter);
    // Whatever is left out of the prelude is not compiled on every keystroke.
    QStringList parts;
    if (filter.inLinearLight)
        parts << "LW_TRANSFER_CURVE";
    if (mentions(own, {"lw_sample"}))
        parts << "LW_SAMPLE";
    const auto uses = [&](Depth depth) {
        return variant.input == depth || variant.output == depth || variant.images.values().contains(depth);
    };
    if (!uses(Depth::UInt16))
        parts << "LW_WITHOUT_UINT16";
    if (!uses(Depth::Float32) && filter.passes.size() <= 1)
        parts << "LW_WITHOUT_FLOAT";
    if (filter.edge == Edge::Repeat)
        parts << "LW_ONLY_REPEAT";

    ProgramSource source{Language::OpenClC, preludeTokens("pixel.cl", parts)};
    source.allowsQuickCompile = !isLight(filter) && !mentions(own, {"for", "while", "goto", "["});
    source.tokens.insert(source.tokens.end(), own.begin(), own.end());
    if (!filter.isRunnable())
        return source;
    // A stray word at the end of the text would otherwise become part of our kernel.
    if (!own.back().is("}") && !own.back().is(";") && own.back().kind != TokenKind::Directive)
        source.tokens.push_back({TokenKind::Punctuator, ";", own.back().at});
    for (const Pass& pass : filter.passes) {
        source.kernels << "lw_run_" + pass.function.name;
        for (const Token& token :
             tokensAt(PassKernel(filter, pass, variant).text(source.kernels.back()), pass.function.at))
            source.tokens.push_back(token.is(unrollingMark)
                                        ? Token{TokenKind::Directive,
                                                isLight(filter) ? "#pragma unroll 4" : "#pragma unroll 1",
                                                token.at}
                                        : token);
    }
    return source;
}

} // namespace lw
