#include "gpu/kernel/native/binding.h"

#include "gpu/base/spelling.h"
#include "gpu/kernel/native/argument_names.h"
#include "gpu/kernel/native/host_code.h"
#include "gpu/kernel/native/host_settings.h"
#include "gpu/kernel/value_arguments.h"
#include "gpu/language/parser.h"
#include "gpu/language/token_ranges.h"

#include <QRegularExpression>

namespace lw {
namespace {

bool suitsRole(const Argument& argument, Role role)
{
    const Type& type = argument.type();
    const Type& value = valueTypeOf(argument);
    const bool isLocal = argument.variable.space == AddressSpace::Local;
    const bool isMemory = (type.isPointerOrArray() && !isLocal) || isTexture(argument);
    switch (role) {
    case Role::Input:
    case Role::FurtherImage:
        return isMemory && !argument.variable.isWriteOnly;
    case Role::Output:
    case Role::InPlace:
    case Role::Scratch:
        return isMemory && type.kind != Type::Kind::TextureObject &&
               !(argument.variable.isConst && type.isPointerOrArray());
    case Role::Size:
        return value.kind == Type::Kind::Number && value.lanes > 1;
    case Role::Buffer:
        return type.isPointerOrArray() && !isLocal;
    case Role::Sampler:
        return type.kind == Type::Kind::Sampler;
    case Role::Local:
        return isLocal;
    case Role::Parameter:
    case Role::Derived:
        return !isLocal && !isTexture(argument) && type.kind != Type::Kind::Sampler;
    default:
        return value.isScalar() && !isLocal;
    }
}

/// `w1` is a weight, unless there is an `h1`.
bool isNumberedWeight(const QString& name, const Binding& binding)
{
    static const QRegularExpression numbered("^[wW]_?[0-9]$");
    const auto isItsHeight = [&](const Argument& each) { return each.name().toLower() == 'h' + name.mid(1); };
    return name.contains(numbered) && binding.those(isItsHeight).isEmpty();
}

bool bindByName(Argument& argument, const Binding& binding, const QStringList& images)
{
    if (isNumberedWeight(argument.name(), binding))
        return false;
    using Kind = MeasureName::Kind;
    const MeasureName measure = measureNamedBy(argument.name(), images);
    const Type& value = valueTypeOf(argument);
    const bool namesSide = measure.kind == Kind::Width || measure.kind == Kind::Height;
    const bool isPlain = argument.type().isInteger();
    if (namesSide && value.isScalar() && (isPlain || measure.isExplicit))
        argument.role = measure.kind == Kind::Width ? Role::Width : Role::Height;
    else if (measure.kind == Kind::Size && argument.type().kind == Type::Kind::Number && value.lanes > 1)
        argument.role = Role::Size;
    else if (isPlain &&
             (measure.kind == Kind::Count || measure.kind == Kind::Channels || measure.kind == Kind::Pitch))
        argument.role = measure.kind == Kind::Count      ? Role::Count
                        : measure.kind == Kind::Channels ? Role::Channels
                                                         : Role::PitchInElements;
    else if (isPlain && measure.kind == Kind::Offset)
        argument.variable.annotations.addText("@value 0", argument.variable.at);
    else
        return false;
    argument.image = measure.image;
    return true;
}

class DeclarationBinder {
public:
    explicit DeclarationBinder(Binding& binding)
        : binding_(binding), kernel_(binding.kernel), tokens_(kernel_.tokens())
    {
    }

    void declare()
    {
        collectWords();
        Parser parser(kernel_.preprocessed, kernel_.language, binding_.entry.scope);
        for (const Variable& variable : parser.arguments(binding_.function().arguments))
            add(variable);
        binding_.ownCount = binding_.count();
        if (kernel_.language == Language::CudaCpp)
            addGlobals(parser);
        constexpr int mostArguments = 128;
        if (binding_.count() > mostArguments)
            throw SourceError(binding_.function().at,
                              Tr::tr("A kernel may have at most %1 arguments.").arg(mostArguments));
    }

    void bind()
    {
        readBindings();
        for (int index = 0; index < binding_.count(); ++index)
            bindArgument(index);
    }

private:
    void collectWords()
    {
        for (const Token& token : binding_.function().body.in(tokens_))
            binding_.kernelWords << token.text;
        QMultiHash<QString, const Declaration*> helpers;
        for (const Declaration& each : kernel_.outline.declarations) {
            if (each.kind == Declaration::Kind::Function && &each != &binding_.function())
                helpers.insert(each.name, &each);
            // A class brings its methods.
            const size_t brace = findOutsideBrackets(tokens_, each.tokens, "{");
            if (each.kind == Declaration::Kind::Other && brace < each.tokens.end &&
                brace > each.tokens.begin && tokens_[brace - 1].isIdentifier())
                helpers.insert(tokens_[brace - 1].text, &each);
        }
        const auto isHostFunction = [&](const Declaration& each) {
            return kernel_.language == Language::CudaCpp &&
                   !mentions(each.tokens.in(tokens_), {"__device__", "threadIdx"});
        };
        for (QStringList unread = binding_.kernelWords.values(); !unread.isEmpty();) {
            const QString word = unread.takeLast();
            for (const Declaration* helper : helpers.values(word)) {
                for (const Token& token :
                     isHostFunction(*helper) ? TokenSpan() : helper->tokens.in(tokens_)) {
                    binding_.helperWords << token.text;
                    unread << token.text;
                }
            }
            helpers.remove(word);
        }
    }

    void add(Variable variable)
    {
        if (variable.name.isEmpty())
            variable.name = QString("argument%1").arg(binding_.count() + 1);
        variable.annotations.add(binding_.entry.annotations.about(variable.name));
        binding_.arguments.push_back({variable});
    }

    void addGlobals(Parser& parser)
    {
        for (const Declaration& each : kernel_.outline.declarations) {
            for (Variable variable : each.variables) {
                if (!binding_.uses({variable.name}) || indexOf(variable.name) >= 0 ||
                    !isSeenFrom(binding_.function(), variable, kernel_))
                    continue;
                if (variable.type->name.startsWith("texture<") ||
                    variable.type->name.startsWith("surface<")) {
                    variable.type = referenceType(each.tokens, parser);
                    add(variable);
                } else if ((variable.space == AddressSpace::Constant &&
                            variable.initializer.begin == variable.initializer.end) ||
                           isFilledElsewhere(variable, each, binding_)) {
                    add(variable);
                }
            }
        }
    }

    TypePtr referenceType(TokenRange declaration, Parser& parser) const
    {
        const size_t open = findOutsideBrackets(tokens_, declaration, "<");
        if (open == declaration.end || tokens_[open - 1].is("surface"))
            return builtInType("cudaSurfaceObject_t", Language::CudaCpp);
        const size_t close = findOutsideBrackets(tokens_, {open, declaration.end}, ">");
        const std::vector<Variable> held =
            parser.arguments({open + 1, findOutsideBrackets(tokens_, {open, close}, ",")});
        Type type = *builtInType("cudaTextureObject_t", Language::CudaCpp);
        type.element = held.empty() ? numberType(Scalar::Float) : held.front().type;
        if (mentions(declaration.in(tokens_), {"cudaReadModeNormalizedFloat"}))
            type.element = numberType(Scalar::Float, type.element->lanes);
        return finished(type);
    }

    int indexOf(const QString& name) const
    {
        return binding_.those([&](const Argument& each) { return each.name() == name; }).value(0, -1);
    }

    void readBindings()
    {
        static const QRegularExpression spacedEquals(R"(\s*=\s*)");
        for (Annotation each : binding_.entry.annotations.all()) {
            each.text.replace(spacedEquals, "=");
            for (const QString& word : each.word == "bind" ? each.words() : QStringList())
                readBinding(word, each.at);
        }
        for (int index = 0; index < binding_.count(); ++index) {
            const Argument& argument = binding_.arguments[index];
            if (const Annotation* own = argument.variable.annotations.find("bind"))
                readBinding(own->text.contains('=') ? own->text : argument.name() + '=' + own->text, own->at);
            else
                bindOtherFrame(binding_.arguments[index]);
        }
        for (const QString& word : kernel_.source.bindings)
            readBinding(word, binding_.function().at);
    }

    /// Memory that the kernel may change is kept for it. What it only reads is a picture.
    void bindOtherFrame(Argument& argument)
    {
        const QString value = otherFrameFor(argument.variable.annotations);
        if (value.isEmpty())
            return;
        if (!argument.type().isPointerOrArray() && !isTexture(argument))
            refuseOtherFrames(argument);
        argument.isCarried =
            value == previousResult && argument.type().isPointerOrArray() && !argument.variable.isConst;
        readBinding(argument.name() + '=' + roleId(argument.isCarried ? Role::Scratch : Role::FurtherImage),
                    argument.variable.at);
    }

    void readBinding(const QString& word, const Location& at)
    {
        const QString name = word.section('=', 0, 0);
        const int index = indexOf(name);
        if (!word.contains('='))
            throw SourceError(at,
                              Tr::tr("A binding is ARGUMENT=ROLE, as in 'src=input', not '%1'.").arg(word));
        if (index < 0) {
            QStringList names;
            for (const Argument& each : binding_.arguments)
                names << each.name();
            throw SourceError(at, Tr::tr("'%1' has no argument '%2'.").arg(binding_.function().name, name) +
                                      suggestion(name, names));
        }
        QStringList ids;
        for (int role = 0; role <= int(Role::Derived); ++role)
            ids << roleId(Role(role));
        const QString id = word.section('=', 1);
        ids << roleId(Role::Buffer);
        const auto role = id == "pitch"      ? Role::PitchInElements
                          : id == ids.back() ? Role::Buffer
                                             : Role(ids.indexOf(id));
        if (!ids.contains(id) && id != "pitch") {
            throw SourceError(at, Tr::tr("There is no role '%1'.").arg(id) + suggestion(id, ids) + ' ' +
                                      Tr::tr("The roles are: %1.").arg(ids.join(", ")));
        }
        Argument& argument = binding_.arguments[index];
        if (!suitsRole(argument, role))
            throw SourceError(at, Tr::tr("'%1' cannot be the %2, as it is declared '%3'.")
                                      .arg(name, id, joinTokens(argument.variable.tokens.in(tokens_))));
        argument.role = role;
        binding_.bound << index;
    }

    void bindArgument(int index)
    {
        Argument& argument = binding_.arguments[index];
        const Type& type = argument.type();
        if (argument.variable.space == AddressSpace::Local || type.kind == Type::Kind::Sampler) {
            argument.role = type.kind == Type::Kind::Sampler ? Role::Sampler : Role::Local;
            return;
        }
        explainUsualTypes(argument);
        // This throws for what cannot be passed at all.
        const bool isOpaque = isTexture(argument) || valueTypeOf(argument).kind == Type::Kind::Void;
        const bool isLarge = valueTypeOf(argument).sizeIn(kernel_.language) > (1 << 20);
        const std::vector<Leaf> leaves =
            isOpaque || isLarge ? std::vector<Leaf>() : leavesOf(argument, 1, kernel_.language);
        if (binding_.bound.contains(index))
            return;
        // Whatever its name or its type suggests.
        if (isDeclaredBuffer(argument)) {
            binding_.open << index;
            return;
        }
        const bool holdsPixels = type.isPointerOrArray() && !channelsOfStruct(type.innermost()).isEmpty();
        if (!isTexture(argument) && type.innermost().kind == Type::Kind::Struct && !holdsPixels)
            return deriveFields(leaves);
        const bool mayBeMore = type.isPointerOrArray() ? index < binding_.ownCount
                                                       : type.isInteger() && type.enumerators.empty();
        if (isTexture(argument) || (!isDescribedAsValue(argument.variable.annotations) &&
                                    !bindByName(argument, binding_, {}) && mayBeMore))
            binding_.open << index;
    }

    /// Types that cannot be passed, and for which a change is known that works.
    void explainUsualTypes(const Argument& argument) const
    {
        static const QRegularExpression wrapper(R"(\b(PtrStep|DevMem2D|GlobPtr|cudaPitchedPtr)\w*)");
        const Type& type = argument.type();
        const Type& value = valueTypeOf(argument);
        const bool isUnknown = value.kind == Type::Kind::Unknown;
        const bool isWrapper =
            isUnknown && joinTokens(argument.variable.tokens.in(tokens_)).contains(wrapper);
        if (isWrapper || (type.isPointerOrArray() && value.kind == Type::Kind::Pointer)) {
            throw SourceError(
                argument.variable.at,
                Tr::tr("'%1' holds a pointer, and the host's addresses mean nothing on the device. Take "
                       "'T* %1, int width, int height' in its place, where T is the type of a pixel, "
                       "and reach a pixel as '%1[y * width + x]'.")
                    .arg(argument.name()));
        }
        static const QRegularExpression byteName("^(u_?char|u?byte|gl_?ubyte|u_?(int)?8|npp8u)$",
                                                 QRegularExpression::CaseInsensitiveOption);
        if (isUnknown && value.name.contains(byteName)) {
            throw SourceError(
                argument.variable.at,
                Tr::tr("The type '%1' is not defined. Add the line 'typedef unsigned char %1;'.")
                    .arg(value.name));
        }
    }

    void deriveFields(const std::vector<Leaf>& leaves)
    {
        for (const Leaf& leaf : leaves) {
            const MeasureName measure = measureNamedBy(leaf.variable->name, {});
            const bool namesSide =
                measure.kind == MeasureName::Kind::Width || measure.kind == MeasureName::Kind::Height;
            if (!namesSide || !measure.isExplicit || leaf.offsets.size() != 1 || !leaf.number->isInteger() ||
                leaf.name.count('.') > 1 || leaf.name.contains('[') ||
                isDescribedAsValue(leaf.variable->annotations) ||
                isDescribedAsValue(binding_.entry.annotations.about(leaf.name)))
                continue;
            const bool isWidth = measure.kind == MeasureName::Kind::Width;
            binding_.entry.annotations.addText(
                QString("@arg %1 @value lw_%2").arg(leaf.name, isWidth ? "width" : "height"),
                leaf.variable->at);
            binding_.note(leaf.variable->at,
                          (isWidth ? Tr::tr("'%1' is the image's width. A @default makes it a parameter.")
                                   : Tr::tr("'%1' is the image's height. A @default makes it a parameter."))
                              .arg(leaf.name));
        }
    }

    Binding& binding_;
    Kernel& kernel_;
    const Tokens& tokens_;
};

} // namespace

void Binding::ask(const Question& question) const
{
    if (kernel.source.neverAsks)
        return;
    kernel.question = question;
    QString text = question.text + ' ' + Tr::tr("Add one of these lines:");
    for (const Question::Reading& each : question.readings)
        text += QString("\n    %1    (%2)").arg(each.line, each.title);
    throw SourceError(question.at, text);
}

Binding declaredBinding(Kernel& kernel, KernelChoice entry)
{
    Binding binding{kernel, std::move(entry)};
    DeclarationBinder(binding).declare();
    return binding;
}

Binding bindByDeclaration(Kernel& kernel, KernelChoice entry)
{
    Binding binding = declaredBinding(kernel, std::move(entry));
    DeclarationBinder(binding).bind();
    return binding;
}

void bindMeasuresOfImages(Binding& binding)
{
    QStringList images;
    for (const int image : binding.images())
        images << binding.arguments[image].name();
    for (int index = 0; index < binding.count(); ++index) {
        Argument& argument = binding.arguments[index];
        if (binding.bound.contains(index))
            argument.image = measureNamedBy(argument.name(), images).image;
        else if (argument.type().kind == Type::Kind::Number &&
                 !isDescribedAsValue(argument.variable.annotations) && bindByName(argument, binding, images))
            binding.open.remove(index);
    }
}

bool isDescribedAsValue(const Annotations& annotations)
{
    return std::ranges::any_of(
        QStringList{"value", "default", "range", "point", "length", "color", "choice", "time", "specialize"},
        [&](const QString& word) { return annotations.has(word); });
}

QString channelsOfStruct(const Type& type)
{
    const Type* only = type.fields.size() == 1 ? type.fields.front().type.get() : nullptr;
    if (only && (only->length == 3 || only->length == 4) && only->element->isScalar())
        return QString("rgba").left(only->length);
    QString order;
    for (const Variable& field : type.fields) {
        if (!field.type->isScalar() || field.type->scalar != type.fields.front().type->scalar)
            return {};
        const qsizetype lane = field.name.size() == 1 ? QString("xyzw").indexOf(field.name) : -1;
        const QChar colour = lane >= 0 ? QChar("rgba"[lane]) : colourNamedBy(field.name);
        order += colour.isNull() ? 'x' : colour;
    }
    const bool isPixel =
        order.size() <= 4 && order.count('r') == 1 && order.count('g') == 1 && order.count('b') == 1;
    return isPixel ? order : QString();
}

} // namespace lw
