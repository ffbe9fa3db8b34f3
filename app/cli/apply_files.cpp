#include "app/cli/apply_files.h"

#include "app/batch/result_names.h"
#include "app/cli/stack_options.h"
#include "app/files/video/video_clip.h"
#include "app/files/write/output_formats.h"

#include <QFileInfo>

#include <unistd.h>

namespace lw {
namespace {

/// What `--format` says. Both are empty without it.
struct WantedFormat {
    QString suffix;
    RawLayout layout;

    bool isRaw() const { return rawSuffixes().contains(suffix); }
};

WantedFormat parseWantedFormat(const QString& text)
{
    QStringList suffixes = writableSuffixes() + writableClipSuffixes() + QStringList("raw");
    suffixes.removeDuplicates();
    if (text.isEmpty() || suffixes.contains(text.toLower()))
        return {text.toLower()};
    try {
        const RawLayout layout = RawLayout::parse(text);
        return {rawSuffixes().contains(layout.name) ? layout.name : layout.isYuv() ? "yuv" : "raw", layout};
    } catch (const Error& error) {
        throw UsageError(Tr::tr("--format takes a layout, or one of %1.").arg(suffixes.join(", ")) + ' ' +
                         error.message());
    }
}

QString outputInFormat(const QString& output, const WantedFormat& wanted)
{
    if (wanted.suffix.isEmpty())
        return output;
    if (output.endsWith('/') || QFileInfo(output).isDir())
        return QDir(output).filePath("{name}." + wanted.suffix);
    if (wanted.isRaw() && !hasRawSuffix(output))
        throw UsageError(
            Tr::tr("Raw frames go to standard output, to a folder, or to a file with one of the suffixes %1.")
                .arg(rawSuffixes().join(", ")));
    if (!wanted.isRaw() && QFileInfo(output).suffix().toLower() != wanted.suffix)
        throw UsageError(
            Tr::tr("A file's suffix gives its format, so --format %1 needs a name that ends in .%1.")
                .arg(wanted.suffix));
    return output;
}

/// The input's own where that can be written, as in a folder of results. It may have to read the input.
QString suffixLikeInput(const QString& input, Batch& batch)
{
    if (input.isEmpty() || QFileInfo(input).isDir())
        return "png";
    if (batch.raw.appliesTo(input))
        return "raw";
    if (looksLikeVideo(input)) {
        const QString own = QFileInfo(input).suffix().toLower();
        return writableVideoSuffixes().contains(own) ? own : "mkv";
    }
    batch.loaded = loadImage(input);
    const QString& name = batch.loaded.metadata->format;
    const auto format = std::ranges::find(outputFormats(), name, &OutputFormat::name);
    return format != outputFormats().end() ? format->suffixes.front() : name == "GIF" ? "gif" : "png";
}

void checkStandardInput(const Options& options)
{
    if (options.operands.size() > 1)
        throw UsageError(Tr::tr("Standard input is filtered alone. Name no other input beside '-'."));
    if (options.batch.output.isEmpty() ||
        (options.batch.output != "-" && namesManyResults(options.batch.output)))
        throw UsageError(Tr::tr("Standard input has no name for a result to take. Name a file with -o."));
}

/// Any other output, and a projection, must know the number of frames beforehand.
bool mayStream(const Batch& batch, bool writesRaw)
{
    return batch.raw.isUsed() && writesRaw && !batch.pacing.duration &&
           !timeNeedsOf(batch.job.stack).isSummary && !isStandardInputAFile();
}

} // namespace

BatchFiles filesToApply(const Options& options, Batch& batch, StandardOutput* output)
{
    const WantedFormat wanted = parseWantedFormat(options.format);
    batch.raw = rawFormatOf(options);
    batch.saving.layout = wanted.layout;
    BatchFiles files = options.batch;
    files.inputs = options.operands;
    files.readsRaw = batch.raw.isUsed();
    if (!output)
        files.output = outputInFormat(files.output, wanted);

    if (files.inputs.contains("-")) {
        checkStandardInput(options);
        const bool writesRaw = output ? wanted.suffix.isEmpty() || wanted.isRaw()
                                      : hasRawSuffix(files.output) && !namesSequence(files.output);
        if (mayStream(batch, writesRaw)) {
            files.inputs = QStringList(standardInputPath());
            batch.stream = openRawStream(STDIN_FILENO, files.inputs.front(), batch.raw);
        } else {
            files.inputs = QStringList(standardInputAsFile());
        }
    }
    if (!output)
        return files;
    if (files.inputs.size() > 1)
        throw UsageError(Tr::tr("Standard output takes the result of one input."));
    const QString suffix =
        wanted.suffix.isEmpty() ? suffixLikeInput(files.inputs.value(0), batch) : wanted.suffix;
    const bool isRaw = rawSuffixes().contains(suffix);
    files.output = isRaw ? output->rawName() : output->stage(suffix);
    batch.saving.descriptor = isRaw ? output->descriptor() : -1;
    return files;
}

} // namespace lw
