#include "gpu/kernel/pixel/pixel_filter.h"

#include "gpu/kernel/pixel/fourier_pass.h"
#include "gpu/kernel/pixel/pass_annotations.h"
#include "gpu/kernel/pixel/pixel_traits.h"
#include "gpu/kernel/pixel/separable_pass.h"
#include "gpu/kernel/value_arguments.h"
#include "gpu/language/parser.h"
#include "gpu/language/token_ranges.h"

namespace lw {
namespace {

class PixelFilterReader {
public:
    explicit PixelFilterReader(Kernel& kernel) : kernel_(kernel) {}

    void read()
    {
        const Declaration* last = kernel_.outline.findFunction("filter");
        if (!last) {
            throw SourceError(
                {kernel_.source.path, 1, 1},
                Tr::tr("There is nothing to run: define 'float4 filter(Image src, int2 p)', or a __kernel."));
        }
        for (const Declaration& each : kernel_.outline.declarations) {
            if (each.kind == Declaration::Kind::Function && each.annotations.has("pass") && &each != last)
                readPass(each, each.annotations);
        }
        // With one pass it does not matter where in the file its annotations stand.
        readPass(*last, kernel_.passes.empty() ? kernel_.outline.annotations : last->annotations);
        std::ranges::for_each(kernel_.passes, [this](const Pass& pass) { checkWideSums(pass); });
        readResultSize();
        readFourierPasses(kernel_);
        expandSeparablePasses(kernel_,
                              [this](const Declaration& function, const std::vector<Argument>& authors) {
                                  readStandIn(function, authors);
                              });
    }

private:
    /// A compiler only warns of a pointer to narrower numbers, whose end these would write past.
    void checkWideSums(const Pass& pass) const
    {
        const Tokens& tokens = kernel_.tokens();
        const TokenRange body = pass.function.body;
        for (size_t index = body.begin; index + 1 < body.end; ++index) {
            const Token& call = tokens[index];
            if (!(call.is("end_histogram") || call.is("prefix_sum")) || !tokens[index + 1].is("(") ||
                kernel_.outline.findFunction(call.text))
                continue;
            const std::vector<TokenRange> given =
                splitOutsideBrackets(tokens, insideBrackets(tokens, index + 1, body.end), ",");
            const QString name = given.empty() ? QString() : tokens[given.back().begin].text;
            const auto sums = std::ranges::find(pass.arguments, name, &Argument::name);
            if (sums != pass.arguments.end() && sums->type().isPointerOrArray() &&
                sums->type().element->innermost().sizeIn(kernel_.language) < 8)
                throw SourceError(
                    call.at, Tr::tr("%1 keeps its sums in ulong. Give '%2' that type.").arg(call.text, name));
        }
    }

    /// Documentation tools have a @result too, and a file that uses theirs must keep running.
    void readResultSize()
    {
        const Annotations& annotations = kernel_.outline.annotations;
        try {
            kernel_.result = expressionPair(annotations, "result");
        } catch (const SourceError& error) {
            kernel_.diagnostics.push_back({Severity::Warning, error.diagnostic.at,
                                           Tr::tr("This @result is ignored: it would take two expressions, "
                                                  "the result's width and height.")});
        }
        if (!kernel_.result.empty())
            kernel_.from = expressionPair(annotations, "from");
    }

    void readStandIn(const Declaration& function, const std::vector<Argument>& authors)
    {
        const Annotations& annotations = function.annotations;
        readPass(function, annotations, authors);
        Pass& pass = kernel_.passes.back();
        if (annotations.has("gives"))
            pass.image = annotations.text("gives");
        if (const Annotation* cell = annotations.find("cell")) {
            pass.cell = Expression::parse(cell->text, cell->at);
            // A cell lies beyond each edge.
            for (const char* side : {"lw_width", "lw_height"})
                pass.makes.push_back(
                    Expression::parse(QString("ceil((%1 - 1) / %2) + 3").arg(side, cell->text), cell->at));
        }
    }

    void readPass(const Declaration& function, const Annotations& annotations,
                  const std::vector<Argument>& authors = {})
    {
        Pass pass{.function = function, .image = function.name};
        for (const Variable& variable : argumentsOf(function)) {
            if (const QString own = "lw_own"; !authors.empty() && variable.name.startsWith(own)) {
                pass.arguments.push_back(authors[variable.name.mid(own.size()).toUInt()]);
                continue;
            }
            Argument argument{variable};
            argument.variable.annotations.add(kernel_.outline.annotations.about(variable.name));
            const bool hasLevels = annotations.has("pyramid") || annotations.has("collapse");
            if (!bindLevel(argument, hasLevels ? function.name : QString()))
                bind(argument, pass, annotations.has("repeat"));
            pass.arguments.push_back(argument);
        }
        const bool isVoid = mentions(function.head().in(kernel_.tokens()), {"void"});
        pass.makesPixels =
            !isVoid || pass.find(Role::Output) || !pass.fillsBuffer() || function.name == "filter";
        readPassAnnotations(pass, annotations, kernel_.outline.scope);
        checkShape(pass);
        kernel_.passes.push_back(pass);
    }

    std::vector<Variable> argumentsOf(const Declaration& function) const
    {
        Parser parser(kernel_.preprocessed, kernel_.language, kernel_.outline.scope);
        return parser.arguments(function.arguments);
    }

    /// False unless it is a level of an earlier pass, or another level of `ownPyramid`.
    bool bindLevel(Argument& argument, const QString& ownPyramid) const
    {
        for (const auto& [suffix, step] : {std::pair("", 0), {"_finer", -1}, {"_coarser", 1}}) {
            const QString name =
                argument.name().chopped(argument.name().endsWith(suffix) ? qstrlen(suffix) : 0);
            const auto isThatPyramid = [&](const Pass& each) {
                return each.image == name && !each.levels.empty();
            };
            if (argument.type().kind != Type::Kind::Image || name.isEmpty() ||
                name + suffix != argument.name() ||
                !((step != 0 && name == ownPyramid) || std::ranges::any_of(kernel_.passes, isThatPyramid)))
                continue;
            argument.role = Role::PassResult;
            argument.pyramid = name;
            argument.levelStep = step;
            return true;
        }
        return false;
    }

    void bind(Argument& argument, const Pass& pass, bool repeats)
    {
        const Type& type = argument.type();
        const Annotations& annotations = argument.variable.annotations;
        if (argument.name().isEmpty())
            throw SourceError(argument.variable.at, Tr::tr("This argument needs a name."));
        if (type.kind != Type::Kind::Image)
            refuseOtherFrames(argument);
        if (type.kind == Type::Kind::Image) {
            bindImage(argument, repeats ? pass.function.name : QString());
        } else if (type.kind == Type::Kind::Output) {
            argument.role = Role::Output;
        } else if (type.name == "int2" && !pass.find(Role::Position) && !annotations.has("point") &&
                   !annotations.has("value") && !annotations.has("default")) {
            argument.role = Role::Position;
        } else if (argument.variable.space == AddressSpace::Local) {
            argument.role = Role::Local;
            readDerivation(argument);
            if (type.length == 0 && !argument.count) {
                throw SourceError(argument.variable.at,
                                  Tr::tr("Local memory needs a size: give '%1' fixed bounds, or "
                                         "a @count such as 'group.x * group.y'.")
                                      .arg(argument.name()));
            }
        } else if (!takeFromEarlierPass(argument) && !readBufferAnnotations(argument)) {
            if (isTable(argument) && argument.variable.space == AddressSpace::Private) {
                throw SourceError(
                    argument.variable.at,
                    Tr::tr("The table '%1' must be __constant or __global.").arg(argument.name()));
            }
            readValueArgument(argument, kernel_.outline.annotations, kernel_);
        }
    }

    void bindImage(Argument& argument, const QString& repeatedPass)
    {
        const auto isThatPass = [&](const Pass& each) {
            return each.image == argument.name() && each.makesPixels;
        };
        const Annotations& annotations = argument.variable.annotations;
        const bool isFurther =
            annotations.has("matrix") || annotations.has("cube") || !otherFrameFor(annotations).isEmpty() ||
            std::any_of(kernel_.parameters.begin(), kernel_.parameters.end(),
                        [&](const Parameter& each) { return each.name == argument.name(); });
        if (argument.name() == repeatedPass ||
            std::any_of(kernel_.passes.begin(), kernel_.passes.end(), isThatPass)) {
            argument.role = Role::PassResult;
        } else if (!isFurther && (inputName_.isEmpty() || inputName_ == argument.name())) {
            inputName_ = argument.name();
            argument.role = Role::Input;
        } else if (!takeFromEarlierPass(argument)) {
            argument.role = Role::FurtherImage;
            addImageParameter(argument, kernel_);
            readTableAnnotations(kernel_.parameters.back(), annotations);
        }
    }

    static void readTableAnnotations(Parameter& parameter, const Annotations& annotations)
    {
        using Table = Parameter::Table;
        parameter.table = annotations.has("matrix")   ? Table::Matrix
                          : annotations.has("cube")   ? Table::Cube
                          : annotations.has("shapes") ? Table::Shapes
                                                      : Table::None;
        if (parameter.table != Table::None)
            parameter.defaultValue = annotations.text("default");
        parameter.columns = std::max(annotations.text("matrix").toInt(), 0);
    }

    /// A parameter is declared once: the same name in a later pass is the same value.
    bool takeFromEarlierPass(Argument& argument) const
    {
        for (const Argument* earlier : allArguments(kernel_)) {
            const bool isShared = earlier->role == Role::Parameter || earlier->role == Role::Derived ||
                                  earlier->role == Role::FurtherImage || earlier->role == Role::Buffer;
            if (!isShared || earlier->name() != argument.name())
                continue;
            const size_t fromArgLines = kernel_.outline.annotations.about(argument.name()).all().size();
            const bool lacksItsSpace = argument.variable.space == AddressSpace::Private &&
                                       (earlier->role == Role::Buffer || isTable(*earlier));
            if (earlier->type().spelling() != argument.type().spelling() || lacksItsSpace ||
                argument.variable.annotations.all().size() > fromArgLines) {
                throw SourceError(
                    argument.variable.at,
                    Tr::tr("'%1' was declared on line %2. Here it needs the same type and no annotations.")
                        .arg(argument.name())
                        .arg(earlier->variable.at.line));
            }
            const Variable own = argument.variable;
            argument = *earlier;
            argument.variable = own;
            // Such as @specialize, which holds also where the earlier pass does not run.
            argument.variable.annotations = earlier->variable.annotations;
            return true;
        }
        return false;
    }

    void checkShape(const Pass& pass) const
    {
        const Declaration& function = pass.function;
        const TokenSpan head = function.head().in(kernel_.tokens());
        if (!pass.find(Role::Position))
            throw SourceError(function.at,
                              Tr::tr("'%1' needs an int2 argument for its pixel.").arg(function.name));
        const bool isVoid = mentions(head, {"void"});
        if ((pass.makesPixels && isVoid != (pass.find(Role::Output) != nullptr)) ||
            mentions(head, {"float", "float2", "float3", "uchar4", "int"})) {
            throw SourceError(
                function.at,
                Tr::tr("'%1' must either return a float4, or be void and write to an Output argument.")
                    .arg(function.name));
        }
        if (!isVoid && !mentions(function.body.in(kernel_.tokens()), {"return"}))
            throw SourceError(function.at, Tr::tr("'%1' never returns its pixel.").arg(function.name));
        if (!isVoid && (pass.pixelsPerItem != QSize(1, 1) || !pass.block.empty()))
            throw SourceError(
                function.at,
                Tr::tr("With @pixels or @block, '%1' must write to an Output argument.").arg(function.name));
        checkLocalVariables(function);
    }

    /// NVRTC would take them, and the filter would then fail on every OpenCL device.
    void checkLocalVariables(const Declaration& function) const
    {
        const Tokens& tokens = kernel_.tokens();
        for (size_t index = function.body.begin; index < function.body.end; ++index) {
            if (!tokens[index].is("__local") && !tokens[index].is("local"))
                continue;
            size_t end = index + 1;
            while (end < function.body.end && tokens[end].isIdentifier())
                ++end;
            if (end < function.body.end && (tokens[end].is("[") || tokens[end].is(";"))) {
                throw SourceError(tokens[index].at,
                                  Tr::tr("Declare local memory among the arguments of '%1', as in "
                                         "'__local float4 tile[18][18]'.")
                                      .arg(function.name));
            }
        }
    }

    Kernel& kernel_;
    QString inputName_;
};

} // namespace

bool isPixelFilter(const Kernel& kernel)
{
    if (kernel.language != Language::OpenClC)
        return false;
    const Declaration* function = kernel.outline.findFunction("filter");
    return kernel.outline.kernels().empty() ||
           (function && !function->isKernel && mentions(function->arguments.in(kernel.tokens()), {"Image"}) &&
            !kernel.outline.scope.types.contains("Image"));
}

void readPixelFilter(Kernel& kernel)
{
    if (!kernel.source.kernel.isEmpty() || !kernel.source.bindings.isEmpty()) {
        throw SourceError(
            {kernel.source.path, 1, 1},
            Tr::tr("This is a pixel filter: it has no kernels to pick from and no arguments to bind."));
    }
    PixelFilterReader(kernel).read();
    const std::vector<const Argument*> arguments = allArguments(kernel);
    const bool readsInput = std::any_of(arguments.begin(), arguments.end(),
                                        [](const Argument* each) { return each->role == Role::Input; });
    if (!readsInput && !kernel.ownSize)
        kernel.ownSize = QSize(512, 512);
    addPixelTraits(kernel);
}

} // namespace lw
