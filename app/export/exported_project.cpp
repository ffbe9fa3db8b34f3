#include "app/export/exported_project.h"

#include "app/export/cpp_writer.h"
#include "app/export/host_parameters.h"
#include "app/export/joined_program.h"
#include "app/export/kernel_files.h"
#include "app/export/plan_printer.h"
#include "gpu/graph/encoding_matcher.h"
#include "gpu/graph/planner.h"
#include "gpu/graph/timing.h"
#include "gpu/language/text_file.h"
#include "gpu/library/library.h"
#include "gpu/worker/worker.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace lw {
namespace {

constexpr const char* vkFftFile = "support/fourier.cpp";

void throwErrorsAmong(const Diagnostics& diagnostics)
{
    QStringList errors;
    for (const Diagnostic& each : diagnostics) {
        if (each.severity == Severity::Error)
            errors << each.toString();
    }
    if (!errors.isEmpty())
        throw Error(errors.join('\n'));
}

/// The nodes of the first stage that launches each program.
void findAuthors(const op::Block& block, const std::vector<int>& nodes, QMap<int, std::vector<int>>& authors)
{
    for (const op::Operation& operation : block) {
        if (const auto* launch = std::get_if<op::Launch>(&operation.kind);
            launch && launch->pass >= 0 && !authors.contains(launch->program))
            authors[launch->program] = nodes;
        else if (const auto* stage = std::get_if<op::Stage>(&operation.kind))
            findAuthors(stage->body, stage->nodes, authors);
        else if (const auto* when = std::get_if<op::When>(&operation.kind))
            findAuthors(when->body, nodes, authors);
        else if (const auto* repeat = std::get_if<op::Repeat>(&operation.kind))
            findAuthors(repeat->body, nodes, authors);
    }
}

bool hasTransform(const op::Block& block)
{
    const auto isOrHasOne = [](const auto& each) {
        if constexpr (requires { each.body; })
            return hasTransform(each.body);
        else
            return std::is_same_v<decltype(each), const op::Transform&>;
    };
    return std::ranges::any_of(block,
                               [&](const op::Operation& each) { return std::visit(isOrHasOne, each.kind); });
}

Depth exportedDepth(Depth depth)
{
    return isCounted(depth) ? Depth::Float32 : depth;
}

QString depthWords(Depth depth)
{
    return QStringList{"8-bit", "16-bit", "float"}[int(depth)];
}

class ProjectWriter {
public:
    ProjectWriter(const Stack& stack, const ImageFormat& image, Backend backend, std::optional<Depth> depth)
        : graph_(graphOf({image}, stack, depth)), parameters_(graph_, stack, files_), backend_(backend),
          isCuda_(backend == Backend::Cuda)
    {
    }

    ExportedFiles write()
    {
        for (Node& node : std::span(graph_.nodes).subspan(1))
            readKernelOf(node);
        EncodingMatcher().match(graph_);
        const BoundGraph bound(graph_, rules());
        const Plan plan = planFor(bound, {graph_.last()});
        PlanSurroundings surroundings{
            .memberOf = [&](int node, const QString& name) { return parameters_.memberOf(node, name); }};
        addPrograms(plan, surroundings);

        const QString folder = isCuda_ ? "cuda/" : "opencl/";
        for (const QString name : {"support/csv.h", "support/device.h", "support/image.h",
                                   "support/image.cpp", "support/numbers.h", "main.cpp"})
            put(name, resource(name));
        put("support/device.cpp", resource(folder + "device.cpp"));
        put("support/program.h", resource(folder + "program.h"));
        QHash<QString, QString> words = templateWords();
        words["BODY"] = printPlan(plan, surroundings);
        if (hasTransform(plan.operations))
            addVkFft(folder, words);
        put("CMakeLists.txt", filledIn(folder + "CMakeLists.txt.in", words));
        for (const QString name : {"filters.h", "filters.cpp", "README.md"})
            put(name, filledIn(name + ".in", words));
        return files_;
    }

private:
    static QString resource(const QString& name) { return readTextFile(":/resources/export/" + name).text; }
    void put(const QString& path, const QString& text) { files_[path] = text.toUtf8(); }

    /// In one walk, since the words hold users' text.
    static QString filledIn(const QString& name, const QHash<QString, QString>& words)
    {
        static const QRegularExpression place("@([A-Z]+)@");
        const QString form = resource(name);
        QString text;
        qsizetype end = 0;
        for (const QRegularExpressionMatch& match : place.globalMatch(form)) {
            text += form.mid(end, match.capturedStart() - end) + words[match.captured(1)];
            end = match.capturedEnd();
        }
        return text + form.mid(end);
    }

    void addVkFft(const QString& folder, QHash<QString, QString>& words)
    {
        put(vkFftFile, resource(vkFftFile));
        words["KERNELS"] += filledIn("vkfft.cmake.in", words) + filledIn(folder + "vkfft.cmake.in", words);
        words["VKFFT"] =
            "\n**They also need [VkFFT](https://github.com/DTolm/VkFFT)** for their Fourier transforms: the "
            "package `libvkfft-dev`,\nor `-DVKFFT_HEADERS=FOLDER` with its `vkFFT.h`. It compiles kernels "
            "when the program first meets a size.\n";
    }

    void readKernelOf(Node& node)
    {
        const KernelSource& source = node.step.source;
        const MacroLookup assumed = [&](const QString& name) {
            std::optional<QString> value = lookupIn(assumedMacros(languageOf(source.path)))(name);
            assumptions_[source.path] << (value ? name + '=' + *value : "no " + name);
            return value;
        };
        node.kernel = parseKernel(source, {assumed});
        throwErrorsAmong(node.kernel->diagnostics);
        if (node.kernel->language == Language::CudaCpp && !isCuda_)
            throw Error(Tr::tr("'%1' is CUDA C++, so it can be exported for CUDA only.").arg(source.path));
    }

    /// The size, the alpha, the parameters, and with OpenCL the kind of device are for the program to find.
    PlanningRules rules()
    {
        const auto openSource = [](PlannedImage& source) {
            source.size = Extent(Formula::variable("double(format.size.width)", source.size.width.value()),
                                 Formula::variable("double(format.size.height)", source.size.height.value()))
                              .called("input");
            source.storage.depth = exportedDepth(source.storage.depth);
            source.hasAlpha =
                Formula::variable("double(format.hasAlpha)", source.hasAlpha.value()).called("inputHasAlpha");
        };
        return {.platform = {isCuda_ ? 1 : Formula::variable("double(device.isGpu())", 1).called("isGpu")},
                .fuses = true,
                .openSource = openSource,
                .openCall = [this](Call& call) { parameters_.open(call); }};
    }

    /// Native kernels of one source share a program.
    void addPrograms(const Plan& plan, PlanSurroundings& surroundings)
    {
        struct Shared {
            std::vector<int> nodes;
            std::vector<ProgramText> texts;
        };
        QMap<int, std::vector<int>> authors;
        findAuthors(plan.operations, {}, authors);
        std::vector<Shared> programs;
        QList<qsizetype> places;
        for (const PlannedProgram& program : plan.programs) {
            const ProgramText text = program.text();
            std::vector<int> nodes = authors.value(int(places.size()));
            // Native kernels that share buffers are one stage, and each has a program.
            const auto own = std::ranges::find_if(
                nodes, [&](int node) { return text.code.files.contains(sourceOf(node).path); });
            if (isNative(nodes))
                nodes = {own != nodes.end() ? *own : nodes.front()};
            auto place = std::ranges::find_if(programs, [&](const Shared& each) {
                if (!isNative(nodes) || !isNative(each.nodes) ||
                    each.texts.front().code.files != text.code.files ||
                    sourceOf(each.nodes.front()).defines != sourceOf(nodes.front()).defines)
                    return false;
                std::vector<ProgramText> more = each.texts;
                more.push_back(text);
                return joinedProgram(more).has_value();
            });
            if (place == programs.end())
                place = programs.insert(place, {nodes, {}});
            place->texts.push_back(text);
            places << place - programs.begin();
            surroundings.kernels << text.kernels;
        }
        QStringList variables;
        for (const Shared& each : programs)
            variables << addProgram(*joinedProgram(each.texts), each.nodes);
        for (const qsizetype place : std::as_const(places))
            surroundings.programs << variables[place];
    }

    const KernelSource& sourceOf(int node) const { return graph_.nodes[node].step.source; }
    bool isNative(const std::vector<int>& nodes) const
    {
        return !nodes.empty() && graph_.nodes[nodes.front()].kernel->traits.bindsArguments;
    }

    /// Returns the name of the host's Program.
    QString addProgram(const ProgramText& text, const std::vector<int>& nodes)
    {
        QStringList paths;
        QStringList assumptions;
        for (const int node : nodes) {
            paths << sourceOf(node).path;
            assumptions << assumptions_.value(paths.last());
        }
        assumptions.removeDuplicates();
        const QString id =
            programNames_.claim(nodes.empty() ? QStringList(text.prelude.tokens.back().at.file) : paths).id;
        QString variable = id + "_program";
        if (text.language == Language::CudaCpp)
            claimCudaNames(text.code);
        KernelFiles kernels =
            kernelFilesOf(text, nodes.size() == 1 ? graph_.nodes[nodes.front()].kernel.get() : nullptr,
                          backend_, id, variable);
        if (!assumptions.isEmpty())
            kernels.kernels.prepend("// Its conditions were decided for a device with " +
                                    assumptions.join(", ") + ".\n");
        if (!kernels.isVerbatim)
            addOriginals(id, text.code.files);

        const QString path = "kernels/" + id + (isCuda_ ? ".cu" : ".cl");
        const QString prelude = "kernels/" + id + (isCuda_ ? "_prelude.cuh" : "_prelude.cl");
        put(path, kernels.kernels);
        if (!kernels.prelude.isEmpty())
            put(prelude, kernels.prelude);
        if (isCuda_)
            sources_ += "\n    " + path;
        else
            embeddings_ += "embed_program(" + variable + ' ' +
                           (kernels.prelude.isEmpty() ? "" : prelude + ' ') + path + ")\n";
        programs_ += "extern const Program " + variable + ";\n";
        return variable;
    }

    /// They are linked into one program, and a namespace would change which overloads they see.
    void claimCudaNames(const Preprocessed& code)
    {
        QStringList own;
        for (const Declaration& each :
             outlineOf({.tokens = code.tokens}, {}, Language::CudaCpp).declarations) {
            own << (each.kind == Declaration::Kind::Function ? each.qualifiedName : QString());
            for (const Variable& variable : each.variables)
                own << each.qualifiedName + variable.name;
        }
        own.removeAll(QString());
        for (const QString& name : std::as_const(own)) {
            if (cudaNames_.contains(name))
                throw Error(
                    Tr::tr("Two CUDA kernels of the stack define '%1', and one program cannot hold both. "
                           "Rename it in one of them.")
                        .arg(name));
        }
        cudaNames_ << own;
    }

    void addOriginals(const QString& id, const QMap<QString, QString>& texts)
    {
        for (auto each = texts.cbegin(); each != texts.cend(); ++each) {
            const QString name = QFileInfo(each.key()).fileName();
            QString path = "original/" + id + '/' + (name.isEmpty() ? id : name);
            // Includes of two folders may share a name.
            while (files_.contains(path))
                path.insert(path.lastIndexOf('/') + 1, '_');
            put(path, each.value());
        }
    }

    bool hasFolder(const QString& folder) const
    {
        const auto next = files_.lowerBound(folder);
        return next != files_.end() && next.key().startsWith(folder);
    }

    QHash<QString, QString> templateWords() const
    {
        const Depth depth = exportedDepth(graph_.image.format.depth);
        const bool isFloat = depth == Depth::Float32;
        const QString project = parameters_.ids().mid(0, 3).join('_');
        QString more;
        QString commands = embeddings_;
        if (hasFolder("data/")) {
            more +=
                "| `data/` | Further images and tables, which the program reads from here when it starts |\n";
            commands += "target_compile_definitions(" + project +
                        "_filters PUBLIC FILTERS_DATA_FOLDER=\"${PROJECT_SOURCE_DIR}/data\")\n";
        }
        if (hasFolder("original/"))
            more += "| `original/` | The kernel files as they were written, for reference. They are not "
                    "built |\n";
        return {{"PROJECT", project},
                {"TITLE", parameters_.names().join(", ")},
                {"BACKEND", backendName(backend_)},
                {"NEEDS", isCuda_ ? "the CUDA toolkit" : "OpenCL's headers and loader"},
                {"OPTIONS", isCuda_ ? "    # -DCMAKE_CUDA_ARCHITECTURES=90 builds for that card itself" : ""},
                {"SUFFIX", isFloat ? "pfm" : "pam"},
                {"FORMATS", isFloat ? "PFM" : "binary PAM, PPM or PGM"},
                {"BITS", QString::number(8 * bytesPerSample(depth))},
                {"DEPTH", depthWords(depth)},
                {"ENUMERATOR", depthEnumerator(depth)},
                {"MORE", more},
                {"SOURCES", sources_},
                {"KERNELS", commands},
                {"RESULTSUFFIX", graph_.depth == Depth::Float32 ? "pfm" : "pam"},
                {"RESULT", depthWords(graph_.depth)},
                {"LINEAR", graph_.image.format.encoding.isLinear() ? "true" : "false"},
                {"PROGRAMS", programs_},
                {"DECLARATIONS", parameters_.declarations()}};
    }

    ExportedFiles files_;
    Graph graph_;
    HostParameters parameters_;
    Backend backend_;
    bool isCuda_;
    /// By the path of a kernel.
    QMap<QString, QStringList> assumptions_;
    ExportNames programNames_;
    QStringList cudaNames_;
    QString programs_;
    QString sources_;
    QString embeddings_;
};

} // namespace

Backend exportBackendFor(const Stack& stack, std::optional<Backend> wanted)
{
    const bool needsCuda = std::ranges::any_of(graphOf({}, stack).nodes, [](const Node& node) {
        return languageOf(node.step.source.path) == Language::CudaCpp;
    });
    return wanted.value_or(needsCuda ? Backend::Cuda : Backend::OpenCl);
}

ExportedFiles exportedProject(const Stack& stack, const ImageFormat& image, Backend backend,
                              std::optional<Depth> depth)
{
    if (stack.empty())
        throw Error(Tr::tr("There is no filter to export."));
    if (timeNeedsOf(stack).carriesState)
        throw Error(Tr::tr("A step keeps a state from frame to frame, and an exported program filters single "
                           "images. Give its @previous image a file, or take that annotation away."));
    // The exported program knows RGBA of three depths.
    const ImageFormat format{image.size.isEmpty() ? QSize(1920, 1080) : image.size, image.depth,
                             image.hasAlpha, false, image.encoding};
    return ProjectWriter(stack, format, backend, depth.value_or(exportedDepth(image.depth))).write();
}

QString remarkOnNeedsOf(const ExportedFiles& files)
{
    return files.contains(vkFftFile)
               ? Tr::tr("It needs VkFFT for its Fourier transforms: install libvkfft-dev.")
               : QString();
}

void checkThatKernelsCompile(const Stack& stack, Backend backend)
{
    constexpr double mostSeconds = 60;
    Worker worker;
    for (const Step& step : stackOf(graphOf({}, stack))) {
        if (isUneditedPreset(step.source) || step.source.path.startsWith(":/"))
            continue;
        Diagnostics found =
            worker.run({{backend}, {}, {{step.source}}}, CheckRequest(), nullptr, mostSeconds).diagnostics;
        // One without a place is about this machine, not about the kernel.
        std::erase_if(found, [](const Diagnostic& each) { return each.at.line == 0; });
        throwErrorsAmong(found);
    }
}

} // namespace lw
