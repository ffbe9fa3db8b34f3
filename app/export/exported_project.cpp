#include "app/export/exported_project.h"

#include "app/export/cpp_expression.h"
#include "app/export/host_code.h"
#include "app/export/host_parameters.h"
#include "app/export/kernel_files.h"
#include "gpu/engine/further_images.h"
#include "gpu/graph/sizes.h"
#include "gpu/kernel/native/host_code.h"
#include "gpu/language/text_file.h"
#include "gpu/library/library.h"
#include "gpu/worker/worker.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace lw {
namespace {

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

class ProjectWriter {
public:
    ProjectWriter(const ImageFormat& image, Backend backend)
        : image_(image), size_(image.size.isEmpty() ? QSize(1920, 1080) : image.size), backend_(backend),
          isCuda_(backend == Backend::Cuda)
    {
    }

    void add(const Step& step, bool isLast)
    {
        QStringList assumptions;
        const MacroLookup assumed = [&](const QString& name) {
            std::optional<QString> value = lookupIn(assumedMacros(languageOf(step.source.path)))(name);
            assumptions << (value ? name + '=' + *value : "no " + name);
            return value;
        };
        const KernelPtr filter = parseKernel(step.source, {assumed});
        throwErrorsAmong(filter->diagnostics);
        if (filter->language == Language::CudaCpp && !isCuda_)
            throw Error(
                Tr::tr("'%1' is CUDA C++, so it can be exported for CUDA only.").arg(step.source.path));
        ExportStep exported{.step = FurtherImages().matched(step, *filter, image_),
                            .filter = filter,
                            .variables = {*filter, step.values, size_, size_, 1},
                            .backend = backend_,
                            .fileDepth = image_.depth,
                            .input = ids_.isEmpty() ? image_.depth : Depth::Float32,
                            .output = isLast ? image_.depth : Depth::Float32,
                            .encoding = image_.encoding};
        exported.variables.setContext("depth", 8 * bytesPerSample(exported.input));
        exported.variables.setContext("file_depth", 8 * bytesPerSample(exported.fileDepth));
        exported.variables.setContext("gpu", 1);
        exported.variables.setContext("csv", step.csvPath.isEmpty() ? 0 : 1);
        size_ = resultSize(*filter, exported.variables, size_);
        name(exported);
        addCode(exported, assumptions);
    }

    ExportedFiles finish()
    {
        const QString folder = isCuda_ ? "cuda/" : "opencl/";
        for (const QString name :
             {"support/device.h", "support/image.h", "support/image.cpp", "support/numbers.h", "main.cpp"})
            put(name, resource(name));
        put("support/device.cpp", resource(folder + "device.cpp"));
        put("support/program.h", resource(folder + "program.h"));
        if (hasNative_) {
            put("support/native_image.h", resource("support/native_image.h"));
            addKernels("repack", "repackProgram", repackKernelFiles(backend_, image_.encoding));
        }
        const QHash<QString, QString> words = templateWords();
        put("CMakeLists.txt", filledIn(folder + "CMakeLists.txt.in", words));
        put("filters.h", filledIn("filters.h.in", words));
        put("README.md", filledIn("README.md.in", words));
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

    void name(ExportStep& exported)
    {
        static const QRegularExpression separators("[^a-z0-9]+");
        QStringList words = QFileInfo(exported.step.source.path)
                                .completeBaseName()
                                .toLower()
                                .split(separators, Qt::SkipEmptyParts);
        if (words.isEmpty() || words.front().front().isDigit() || words.last() == "prelude")
            words = QStringList("my") + words + QStringList("filter");
        for (int number = 1; exported.id.isEmpty() || titles_.contains(exported.title); ++number) {
            const QStringList numbered = number == 1 ? words : words + QStringList(QString::number(number));
            exported.id = numbered.join('_');
            exported.title.clear();
            for (const QString& word : numbered)
                exported.title += word.front().toUpper() + word.mid(1);
        }
        titles_ << exported.title;
        ids_ << exported.id;
        names_ << asCommentText(exported.filter->name);
    }

    void addCode(const ExportStep& step, const QStringList& assumptions)
    {
        const Kernel& filter = *step.filter;
        const QString parameters = parameterStruct(step, files_);
        HostCode host;
        KernelFiles kernels;
        if (filter.native) {
            checkNative(step);
            host = nativeHostCode(step);
            kernels = nativeKernelFiles(step);
            hasNative_ = true;
        } else {
            const std::vector<PlannedPass> passes = planPasses(step);
            host = pixelHostCode(step, passes);
            kernels = pixelKernelFiles(step, passes);
        }
        if (!assumptions.isEmpty())
            kernels.kernels.prepend("// Its conditions were decided for a device with " +
                                    assumptions.join(", ") + ".\n");
        put("filters/" + step.id + ".cpp", host.file);
        sources_ += "\n    filters/" + step.id + ".cpp";
        addKernels(step.id, step.programName(), kernels);
        if (filter.hasCsv())
            put("support/csv.h", resource("support/csv.h"));
        if (!kernels.isVerbatim)
            addOriginals(step);

        const QString member = cppIdentifier(step.id);
        declarations_ += "/// " +
                         asCommentText(filter.name + (filter.help.isEmpty() ? "" : ". " + filter.help)) +
                         '\n' + parameters + '\n' + host.signature + ";\n\n";
        members_ += "    " + step.title + "Parameters " + member + ";\n";
        calls_ +=
            QString("    image = apply%1(device, image, parameters.%2, outputs);\n").arg(step.title, member);
    }

    void checkNative(const ExportStep& step)
    {
        const Kernel& filter = *step.filter;
        if (filter.language != Language::CudaCpp)
            return;
        // They are linked into one program, and a namespace would change which overloads they see.
        const std::vector<TokenRange> hostCode = hostCodeOf(filter);
        QStringList own;
        for (const Declaration& each : filter.outline.declarations) {
            if (std::ranges::find(hostCode, each.tokens.begin, &TokenRange::begin) != hostCode.end())
                continue;
            own << (each.kind == Declaration::Kind::Function ? each.qualifiedName : QString());
            for (const Variable& variable : each.variables)
                own << variable.name;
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

    void addOriginals(const ExportStep& step)
    {
        const QMap<QString, QString>& texts = step.filter->preprocessed.files;
        for (auto each = texts.cbegin(); each != texts.cend(); ++each) {
            const QString name = QFileInfo(each.key()).fileName();
            QString path = "original/" + step.id + '/' + (name.isEmpty() ? step.id : name);
            // Includes of two folders may share a name.
            while (files_.contains(path))
                path.insert(path.lastIndexOf('/') + 1, '_');
            put(path, each.value());
        }
    }

    void addKernels(const QString& id, const QString& program, const KernelFiles& kernels)
    {
        const QString path = "kernels/" + id + (isCuda_ ? ".cu" : ".cl");
        const QString prelude = "kernels/" + id + (isCuda_ ? "_prelude.cuh" : "_prelude.cl");
        put(path, kernels.kernels);
        if (!kernels.prelude.isEmpty())
            put(prelude, kernels.prelude);
        if (isCuda_)
            sources_ += ' ' + path;
        else
            embeddings_ += "embed_program(" + program + ' ' +
                           (kernels.prelude.isEmpty() ? "" : prelude + ' ') + path + ")\n";
    }

    bool hasFolder(const QString& folder) const
    {
        const auto next = files_.lowerBound(folder);
        return next != files_.end() && next.key().startsWith(folder);
    }

    QHash<QString, QString> templateWords() const
    {
        const bool isFloat = image_.depth == Depth::Float32;
        const QString project = ids_.mid(0, 3).join('_');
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
                {"TITLE", names_.join(", ")},
                {"BACKEND", backendName(backend_)},
                {"NEEDS", isCuda_ ? "the CUDA toolkit" : "OpenCL's headers and loader"},
                {"OPTIONS", isCuda_ ? "    # -DCMAKE_CUDA_ARCHITECTURES=90 builds for that card itself" : ""},
                {"SUFFIX", isFloat ? "pfm" : "pam"},
                {"FORMATS", isFloat ? "PFM" : "binary PAM, PPM or PGM"},
                {"BITS", QString::number(8 * bytesPerSample(image_.depth))},
                {"DEPTH", depthWords(image_.depth)},
                {"ENUMERATOR", depthEnumerator(image_.depth)},
                {"MORE", more},
                {"SOURCES", sources_},
                {"KERNELS", commands},
                {"CALLS", calls_},
                {"DECLARATIONS", declarations_ + "struct StackParameters {\n" + members_ + "};\n"}};
    }

    ImageFormat image_;
    /// Of the next filter's input.
    QSize size_;
    Backend backend_;
    bool isCuda_;
    bool hasNative_ = false;
    ExportedFiles files_;
    QStringList ids_;
    QStringList titles_ = {"Stack", "Repack"};
    QStringList names_;
    QStringList cudaNames_;
    QString declarations_;
    QString members_;
    QString calls_;
    QString sources_;
    QString embeddings_;
};

} // namespace

Backend exportBackendFor(const Stack& stack, std::optional<Backend> wanted)
{
    const bool needsCuda = std::ranges::any_of(
        stack, [](const Step& step) { return languageOf(step.source.path) == Language::CudaCpp; });
    return wanted.value_or(needsCuda ? Backend::Cuda : Backend::OpenCl);
}

ExportedFiles exportedProject(const Stack& stack, const ImageFormat& image, Backend backend,
                              std::optional<Depth>)
{
    if (stack.empty())
        throw Error(Tr::tr("There is no filter to export."));
    ProjectWriter writer(image, backend);
    for (const Step& step : stack)
        writer.add(step, &step == &stack.back());
    return writer.finish();
}

void checkThatKernelsCompile(const Stack& stack, Backend backend)
{
    constexpr double mostSeconds = 60;
    Worker worker;
    for (const Step& step : stack) {
        if (isUneditedPreset(step.source))
            continue;
        Diagnostics found =
            worker.run({{backend}, {}, {{step.source}}}, CheckRequest(), nullptr, mostSeconds).diagnostics;
        // One without a place is about this machine, not about the kernel.
        std::erase_if(found, [](const Diagnostic& each) { return each.at.line == 0; });
        throwErrorsAmong(found);
    }
}

} // namespace lw
