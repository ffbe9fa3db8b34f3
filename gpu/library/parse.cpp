#include "gpu/library/parse.h"

#include "gpu/base/spelling.h"
#include "gpu/kernel/handles.h"
#include "gpu/kernel/native/host_code.h"
#include "gpu/kernel/native/host_launches.h"
#include "gpu/kernel/native/native_flow.h"
#include "gpu/kernel/native/native_kernel.h"
#include "gpu/kernel/native/native_lowering.h"
#include "gpu/kernel/pixel/pixel_filter.h"
#include "gpu/kernel/pixel/pixel_front_end.h"
#include "gpu/kernel/tunables.h"
#include "gpu/kernel/variables.h"
#include "gpu/language/dctl/dctl.h"
#include "gpu/language/language_signs.h"
#include "gpu/language/token_ranges.h"
#include "gpu/library/composite.h"
#include "gpu/library/foreign_bytes.h"
#include "gpu/library/pipeline_file.h"

#include <QFileInfo>

#include <atomic>

namespace lw {
namespace {

void readFileAnnotations(Kernel& kernel)
{
    const Annotations& annotations = kernel.outline.annotations;
    if (const Annotation* version = annotations.find("lampwork"); version && version->text != "1") {
        throw SourceError(version->at,
                          Tr::tr("This file is for kernel format %1, and this Lampwork knows format 1.")
                              .arg(version->text));
    }
    if (annotations.has("name"))
        kernel.name = annotations.text("name");
    kernel.menu = annotations.text("menu");
    kernel.help = annotations.text("help");
    kernel.keywords = annotations.text("keywords");
    if (const Annotation* reach = annotations.find("reach"))
        kernel.reach = Expression::parse(reach->text, reach->at);
    if (const Annotation* edge = annotations.find("edge"))
        kernel.edge = Edge(edge->oneOf({"repeat", "mirror", "wrap", "zero"}));
    if (const Annotation* space = annotations.find("space")) {
        const QString option = "linear if ";
        if (space->text.startsWith(option) && isPixelFilter(kernel))
            kernel.linearIf = Expression::parse(space->text.mid(option.size()), space->at);
        kernel.inLinearLight = kernel.linearIf || space->oneOf({"encoded", "linear"}) == 1;
    }
    if (const Annotation* alpha = annotations.find("alpha")) {
        const QString option = "write if ";
        if (alpha->text.startsWith(option) && isPixelFilter(kernel))
            kernel.alphaIf = Expression::parse(alpha->text.mid(option.size()), alpha->at);
        kernel.writesAlpha = kernel.alphaIf || alpha->oneOf({"keep", "write"}) == 1;
    }
    if (const Annotation* distorts = annotations.find("distorts"))
        kernel.distorts = distorts->oneOf({"no", "yes"}) == 1;
    if (const Annotation* tones = annotations.find("tones"))
        kernel.tones = Tones(1 + tones->oneOf({"result", "all", "unsigned"}));
    kernel.isSummary = annotations.has("summary");
    if (const Annotation* size = annotations.find("size"))
        kernel.ownSize = size->asSize();
}

void checkVariableNames(Kernel& kernel)
{
    const QStringList known = Variables::namesIn(kernel);
    const bool isFrameHidden = std::ranges::count(kernel.parameters, "frame", &Parameter::name) > 0;
    const auto check = [&](const Expression& expression) {
        for (const QString& name : expression.variables()) {
            kernel.countsFrames |= name == "frame" && !isFrameHidden;
            if (!known.contains(name)) {
                throw SourceError(expression.location(),
                                  Tr::tr("Unknown name '%1' in the expression.").arg(name) +
                                      suggestion(name, known));
            }
        }
    };
    const auto checkOptional = [&](const std::optional<Expression>& expression) {
        if (expression)
            check(*expression);
    };
    const auto checkAll = [&](const std::vector<Expression>& expressions) {
        std::for_each(expressions.begin(), expressions.end(), check);
    };
    checkOptional(kernel.reach);
    checkOptional(kernel.linearIf);
    checkOptional(kernel.alphaIf);
    checkAll(kernel.result);
    checkAll(kernel.from);
    for (const Pass& pass : kernel.passes) {
        checkOptional(pass.taps);
        checkOptional(pass.roughly);
        checkOptional(pass.flips);
        checkOptional(pass.when);
        checkOptional(pass.repeat);
        checkAll(pass.block);
        checkAll(pass.items);
        checkAll(pass.makes);
        checkAll(pass.levels);
        checkAll(pass.workItems);
        checkOptional(pass.dynamicSharedBytes);
    }
    for (const Argument* argument : allArguments(kernel)) {
        checkOptional(argument->count);
        checkOptional(argument->csvRows);
        checkAll(argument->value);
        std::for_each(argument->derivedFields.begin(), argument->derivedFields.end(), check);
    }
}

/// With one left open, the compiler's errors would land in the code that the engine appends.
void checkBrackets(const Tokens& tokens)
{
    constexpr size_t deepest = 200;
    std::vector<const Token*> open;
    for (const Token& token : tokens) {
        const qsizetype closes = token.text.size() == 1 ? QStringView(u")]}").indexOf(token.text) : -1;
        if (opensBracket(token))
            open.push_back(&token);
        else if (closes >= 0 && !open.empty() && open.back()->text == QChar("([{"[closes]))
            open.pop_back();
        else if (closes >= 0 && open.empty())
            throw SourceError(token.at, Tr::tr("This '%1' closes nothing.").arg(token.text));
        else if (closes >= 0)
            break;
        if (open.size() > deepest)
            throw SourceError(token.at, Tr::tr("Brackets may be nested at most %1 deep.").arg(deepest));
    }
    if (!open.empty())
        throw SourceError(open.back()->at, Tr::tr("This '%1' is never closed.").arg(open.back()->text));
}

/// The file is then not read at all, since each of a compiler's many errors would hide the cause.
std::optional<Diagnostic> wrongLanguageOf(const Kernel& kernel)
{
    if (showsDctl(kernel.source.text) &&
        (!kernel.isRunnable() || mentions(kernel.tokens(), {"__DEVICE__"})) &&
        !isDctlPath(QFileInfo(kernel.source.path).completeBaseName()))
        return Diagnostic{Severity::Error,
                          {kernel.source.path, 1, 1},
                          Tr::tr("This is a DCTL. Give it a name that ends in .dctl.")};
    const std::optional<LanguageSign> sign = languageShownBy(kernel.source.text, kernel.source.path);
    const Tokens& tokens = kernel.tokens();
    if (!sign || sign->language == kernel.language)
        return std::nullopt;
    // A header may have made macros of the other language's words. CUDA's headers stop OpenCL's preprocessor.
    if (kernel.isRunnable() ? std::ranges::find(tokens, sign->word.text, &Token::text) == tokens.end()
                            : kernel.language == Language::CudaCpp)
        return std::nullopt;
    return Diagnostic{
        Severity::Error, sign->word.at,
        (sign->language == Language::CudaCpp
             ? Tr::tr("This is CUDA C++, as '%1' shows, but the file's name makes it OpenCL C. Give "
                      "it a name that ends in .cu.")
             : Tr::tr("This is OpenCL C, as '%1' shows, but the file's name makes it CUDA C++. Give "
                      "it a name that ends in .cl."))
            .arg(sign->word.text)};
}

std::vector<PipelineStage> stagesOf(const Kernel& kernel)
{
    std::vector<PipelineStage> stages = annotatedStagesOf(kernel);
    const bool isOneAskedFor = !kernel.source.kernel.isEmpty() || kernel.outline.annotations.has("kernel");
    if (!stages.empty() || isOneAskedFor || kernel.language != Language::CudaCpp)
        return stages;
    for (const HostLaunch& launch : plainLaunchesOf(kernel))
        stages.push_back({launch.kernel, launch.at, launch.variables});
    const auto isFirst = [&](const PipelineStage& each) { return each.kernel == stages.front().kernel; };
    if (std::ranges::all_of(stages, isFirst))
        stages.clear();
    return stages;
}

void interpret(Kernel& kernel, const PartParser& parsePart)
{
    checkBrackets(kernel.tokens());
    checkForeignBytes(kernel,
                      kernel.language == Language::CudaCpp ? hostCodeOf(kernel) : std::vector<TokenRange>());
    readTunables(kernel);
    readFileAnnotations(kernel);
    if (isPixelFilter(kernel)) {
        readPixelFilter(kernel);
    } else if (const std::vector<PipelineStage> stages = stagesOf(kernel); !stages.empty()) {
        return readPipeline(kernel, stages, parsePart);
    } else {
        readNativeKernel(kernel);
        readRepeatsAndReports(kernel);
    }
    checkVariableNames(kernel);
    checkHandles(kernel);
}

KernelPtr parseWithin(Nesting& nesting, const KernelSource& source, const Target& target)
{
    const auto kernel = std::make_shared<Kernel>();
    static std::atomic<quint64> lastSerial = 0;
    kernel->serial = ++lastSerial;
    kernel->source = source;
    kernel->name = QFileInfo(source.path).completeBaseName();
    kernel->language = languageOf(source.path);
    kernel->largestGroup = target.largestGroup;
    const bool isDctl = isDctlPath(source.path);
    kernel->preprocessed =
        (isDctl ? preprocessDctl : preprocess)(source.text, source.path,
                                               {kernel->language, source.includeFolders, source.defines,
                                                source.includeTexts, target.compilersMacro});
    if (isDctl)
        addDctlFilter(kernel->preprocessed, source.path);
    kernel->diagnostics = kernel->preprocessed.diagnostics;
    if (const std::optional<Diagnostic> wrong = isDctl ? std::nullopt : wrongLanguageOf(*kernel))
        kernel->diagnostics = {*wrong};
    if (!kernel->isRunnable())
        return kernel;

    const bool hasParts = isComposite(kernel->preprocessed);
    const std::vector<Comment> comments =
        hasParts ? commentsBesideSteps(kernel->preprocessed) : kernel->preprocessed.comments;
    std::ranges::copy(findMisspeltAnnotations(comments), std::back_inserter(kernel->diagnostics));
    if (!hasParts)
        kernel->outline = outlineOf(kernel->preprocessed, source.path, kernel->language);
    const PartParser parsePart = [&](const KernelSource& part) { return parseWithin(nesting, part, target); };
    try {
        if (hasParts) {
            for (const Comment& comment : comments)
                kernel->outline.annotations.addComment(comment);
            readFileAnnotations(*kernel);
            readComposite(*kernel, nesting, parsePart);
        } else {
            std::ranges::copy(findStraySteps(kernel->preprocessed), std::back_inserter(kernel->diagnostics));
            std::ranges::copy(findStrayArgLines(comments, source.path, kernel->outline.annotations),
                              std::back_inserter(kernel->diagnostics));
            kernel->frontEnd = isPixelFilter(*kernel) ? &pixelFrontEnd() : &nativeFrontEnd();
            kernel->traits.bindsArguments = !isPixelFilter(*kernel);
            interpret(*kernel, parsePart);
        }
    } catch (const SourceError& error) {
        kernel->diagnostics.push_back(withForeignBytesBlamed(error.diagnostic, *kernel));
    }
    return kernel;
}

} // namespace

KernelPtr parseKernel(const KernelSource& source, const Target& target)
{
    Nesting nesting;
    return parseWithin(nesting, source, target);
}

} // namespace lw
