#include "app/cli/options.h"

#include "app/cli/option_values.h"
#include "app/project/project_file.h"
#include "gpu/base/spelling.h"

#include <QCommandLineParser>
#include <QFileInfo>
#include <QRegularExpression>

namespace lw {
namespace {

struct CommandSyntax {
    QString word;
    Command command;
    /// Long names.
    QStringList options;
    int mostOperands;
};

const std::vector<CommandSyntax>& commandSyntaxes()
{
    constexpr int any = std::numeric_limits<int>::max();
    const QStringList device = {"backend", "device", "timeout"};
    const QStringList source = device + QStringList{"include", "define"};
    const QStringList steps = source + stepOptionNames() + QStringList{"recipe", "size", "depth", "raw"};
    const QStringList stack = steps + QStringList{"memory"};
    static const std::vector<CommandSyntax> syntaxes = {
        {"", Command::Workbench, stack, any},
        {"flashlight", Command::Flashlight, device, 0},
        {"apply", Command::Apply,
         stack + QStringList{"output", "report", "in-place", "recursive", "skip-existing", "shard", "quality",
                             "compression", "metadata", "background", "overwrite", "schedule", "trace", "csv",
                             "range", "duration", "fps", "codec", "format"},
         any},
        {"check", Command::Check, steps + QStringList{"report"}, any},
        {"debug", Command::Debug, steps, 1},
        {"bench", Command::Bench, stack + QStringList{"report", "frames", "schedule", "trace", "csv"}, 1},
        {"compare", Command::Compare, stack + QStringList{"output", "report", "tolerance", "reference"}, 1},
        {"test", Command::Test, device + QStringList{"memory", "output", "junit", "update"}, any},
        {"tune", Command::Tune, stack + QStringList{"forget"}, 1},
        {"export", Command::Export, stack + QStringList{"output", "overwrite", "csv"}, 1},
        {"devices", Command::Devices, {"json"}, 0},
        {"doctor", Command::Doctor, {}, 0},
        {"filters", Command::Filters, {"json"}, any},
        {"cache", Command::Cache, {"json", "clear"}, 1},
        {"help", Command::Help, {}, any}};
    return syntaxes;
}

/// Each option's names, the long one last, and whether it takes a value.
const QList<QCommandLineOption>& knownOptions()
{
    static const QList<QCommandLineOption> options = [] {
        QList<QCommandLineOption> all = stepOptions();
        for (const char* names :
             {"o output",  "backend", "device",      "size",       "memory",    "timeout", "report",
              "shard",     "quality", "compression", "schedule",   "trace",     "frames",  "csv",
              "tolerance", "recipe",  "metadata",    "background", "depth",     "range",   "duration",
              "fps",       "codec",   "raw",         "format",     "reference", "junit"})
            all << QCommandLineOption(QString(names).split(' '), {}, "value");
        for (const char* names : {"h help", "version", "in-place", "recursive", "skip-existing", "json",
                                  "clear", "forget", "overwrite", "update"})
            all << QCommandLineOption(QString(names).split(' '));
        return all;
    }();
    return options;
}

QString longNameOf(const QString& name)
{
    for (const QCommandLineOption& option : knownOptions()) {
        if (option.names().contains(name))
            return option.names().last();
    }
    return name;
}

QString flagOf(const QString& name)
{
    return (name.size() == 1 ? "-" : "--") + name;
}

const CommandSyntax& takeCommand(QStringList& arguments)
{
    const QString word = arguments.value(0);
    QStringList words;
    for (const CommandSyntax& syntax : commandSyntaxes()) {
        if (!word.isEmpty() && syntax.word == word) {
            arguments.removeFirst();
            return syntax;
        }
        words << syntax.word;
    }
    static const QRegularExpression bareWord("^[a-z]+$");
    if (bareWord.match(word).hasMatch() && !QFileInfo::exists(word))
        throw UsageError(Tr::tr("'%1' is neither a command nor a file.").arg(word) +
                         suggestion(word, words.mid(1)));
    return commandSyntaxes().front();
}

void readStackOptions(const QCommandLineParser& parser, Options& options)
{
    options.steps = stepsIn(parser);
    if (!parser.isSet("filter"))
        options.common = std::exchange(options.steps, {}).front();
    const auto given =
        std::ranges::find_if(stepOptionNames(), [&](const QString& name) { return parser.isSet(name); });
    const QString flag = given == stepOptionNames().end()              ? QString()
                         : *given == "filter" || *given == "parameter" ? flagOf(given->left(1))
                                                                       : flagOf(*given);
    if (parser.values("recipe").size() > 1 || (parser.isSet("recipe") && !flag.isEmpty()))
        throw UsageError(
            Tr::tr("--recipe is a whole stack. Give it once, and without -f or a filter's options."));
    if (!flag.isEmpty() && options.steps.empty() && options.command != Command::Check)
        throw UsageError(Tr::tr("%1 belongs to a filter. Name one with -f.").arg(flag));
    options.recipe = asPath(parser.value("recipe"));

    for (const QString& folder : parser.values("include"))
        options.common.includeFolders << QFileInfo(asPath(folder)).absoluteFilePath();
    options.common.defines = parser.values("define");
    for (StoredStep& step : options.steps)
        std::tie(step.includeFolders, step.defines) =
            std::tie(options.common.includeFolders, options.common.defines);
    options.depth = resultDepthOf(parser.value("depth"));
    if (parser.isSet("depth") && !options.depth)
        throw UsageError(Tr::tr("--depth is 8, 16 or float, not '%1'.").arg(parser.value("depth")));
}

void readBatchOptions(const QCommandLineParser& parser, Options& options)
{
    options.batch = {.output = asPath(parser.value("output")),
                     .isRecursive = parser.isSet("recursive"),
                     .inPlace = parser.isSet("in-place"),
                     .overwrites = parser.isSet("overwrite"),
                     .skipsExisting = parser.isSet("skip-existing")};
    if (parser.isSet("shard"))
        std::tie(options.batch.shard, options.batch.shardCount) = parseShard(parser.value("shard"));
    if (parser.isSet("quality"))
        options.saving.quality = parseWholeNumber("--quality", parser.value("quality"), 1, 100);
    if (parser.isSet("compression"))
        options.saving.compression = parseWholeNumber("--compression", parser.value("compression"), 0, 9);
    if (parser.isSet("metadata"))
        options.saving.metadata = parseKeptMetadata(parser.value("metadata"));
    if (parser.isSet("background"))
        options.saving.background = parseBackground(parser.value("background"));
    if (parser.isSet("codec"))
        options.saving.codec = parseCodec(parser.value("codec"));
    if (parser.isSet("range"))
        options.range = parseFrameRange(parser.value("range"));
    if (parser.isSet("duration"))
        options.pacing.duration = parseDuration(parser.value("duration"));
    if (parser.isSet("fps"))
        options.pacing.tick = parseFrameRate(parser.value("fps"));
}

} // namespace

Options parseOptions(QStringList arguments)
{
    const CommandSyntax& syntax = takeCommand(arguments);
    QCommandLineParser parser;
    parser.addOptions(knownOptions());
    if (!parser.parse(QStringList("lampwork") + arguments)) {
        const QString unknown = parser.unknownOptionNames().value(0);
        QStringList flags;
        for (const QString& name : syntax.options)
            flags << flagOf(name);
        throw UsageError(unknown.isEmpty() ? parser.errorText()
                                           : Tr::tr("Unknown option '%1'.").arg(flagOf(unknown)) +
                                                 suggestion(flagOf(unknown), flags));
    }
    if (parser.isSet("help") || parser.isSet("version"))
        return {parser.isSet("help") ? Command::Help : Command::Version};

    for (const CommandSyntax& other : commandSyntaxes()) {
        if (syntax.word.isEmpty() && parser.positionalArguments().value(0, "-") == other.word &&
            !QFileInfo::exists(other.word))
            throw UsageError(Tr::tr("The command comes first: lampwork %1 ...").arg(other.word));
    }
    const QString program = ("lampwork " + syntax.word).trimmed();
    for (const QString& name : parser.optionNames()) {
        if (!syntax.options.contains(longNameOf(name)))
            throw UsageError(Tr::tr("'%1' does not take %2.").arg(program, flagOf(name)));
    }
    Options options{syntax.command};
    for (const QString& operand : parser.positionalArguments())
        options.operands << asPath(operand);
    if (options.operands.size() > syntax.mostOperands)
        throw UsageError(
            Tr::tr("'%1' has no use for '%2'.").arg(program, options.operands[syntax.mostOperands]));

    readStackOptions(parser, options);
    options.device = {parser.isSet("backend") ? parseBackend(parser.value("backend")) : std::nullopt,
                      parser.value("device")};
    options.deviceIds = parser.values("device");
    if (parser.isSet("tolerance"))
        options.tolerance = parseTolerance(parser.value("tolerance"));
    if (parser.isSet("size"))
        options.size = parseImageSize(parser.value("size"));
    if (options.size && !options.operands.isEmpty() && options.command != Command::Check)
        throw UsageError(Tr::tr("--size stands in place of an input. Give one or the other."));
    if (parser.isSet("timeout"))
        options.timeoutSeconds = parseTimeout(parser.value("timeout"));
    if (parser.isSet("clear") && options.operands.isEmpty())
        options.operands = QStringList("clear");
    if (parser.isSet("memory"))
        options.memory = parseMemory(parser.value("memory"));
    readBatchOptions(parser, options);
    options.report = asPath(parser.value("report"));
    options.trace = asPath(parser.value("trace"));
    if (parser.isSet("schedule"))
        options.schedule = parseSchedule(parser.value("schedule"));
    if (parser.isSet("frames"))
        options.frames = parseWholeNumber("--frames", parser.value("frames"), 1, 10'000);

    options.raw = parser.value("raw");
    options.format = parser.value("format");
    for (const char* name : {"reference", "junit"}) {
        if (parser.isSet(name) && parser.value(name).isEmpty())
            throw UsageError(Tr::tr("%1 takes the name of a file.").arg(flagOf(name)));
    }
    options.reference = asPath(parser.value("reference"));
    options.junit = asPath(parser.value("junit"));
    options.updates = parser.isSet("update");
    options.forgets = parser.isSet("forget");
    options.json = parser.isSet("json");
    return options;
}

QMap<QString, QStringList> flagsByCommand()
{
    QMap<QString, QStringList> flags = {{"", {"--version"}}};
    for (const CommandSyntax& syntax : commandSyntaxes()) {
        for (const QCommandLineOption& option : knownOptions()) {
            for (const QString& name : option.names()) {
                if (longNameOf(name) == "help" || syntax.options.contains(longNameOf(name)))
                    flags[syntax.word] << flagOf(name);
            }
        }
    }
    return flags;
}

QString usageText()
{
    return Tr::tr(R"(Usage:
  lampwork [IMAGE...|PROJECT] [STACK]    open the workbench
  lampwork flashlight                    show the classic flashlight alone
  lampwork apply INPUT... -o OUT STACK   filter files; OUT is a file, a folder/ or out/{name}.png
  lampwork check KERNEL...               compile only, and print FILE:LINE:COLUMN: error: TEXT
  lampwork check --size WxH STACK        also follow native kernels on the host, to see that their bindings fit
  lampwork debug [IMAGE] STACK           find stray accesses, races and divergent barriers, by line
  lampwork bench [IMAGE] STACK           time filters on the device
  lampwork compare IMAGE STACK           run on two devices and measure the difference; -o draws it
  lampwork compare IMAGE [STACK] --reference FILE
                                         the same against a picture; without a STACK, of the two files
  lampwork test [FOLDER|PROJECT|CASE]... run test cases on every backend; -o FOLDER keeps what failed
  lampwork tune [IMAGE] STACK            find and remember the quickest group size and @tune constants
  lampwork tune --forget [STACK]         forget them, for those filters or for all
  lampwork export [IMAGE] STACK -o DIR   write a CMake project for CUDA or OpenCL that needs no Lampwork
  lampwork devices [--json]              list the devices
  lampwork doctor                        say which GPUs work, and what mends the others
  lampwork filters [NAME...] [--json]    list the filters, or describe some
  lampwork cache [clear] [--json]        show or clear the compiled kernels

STACK is one or more of: -f PRESET|FILE[:KERNEL]|user:NAME [-p NAME=VALUE]...
or else: --recipe FILE
An INPUT or OUT of - is standard input or output.

After a -f:
  --as NAME                    name its result @NAME; @input is the image itself
  --from @NAME                 its input, in place of the step before
  -p NAME=@OTHER               an earlier result for a picture; a file called @x is ./@x
  -p NAME='0s:A;2s:B'          a value that goes from A to B in two seconds
  --mask @NAME|FILE            let it show only where that picture is bright and opaque
  --opacity 0-1                mix its result with its input

Options:
  --depth 8|16|float           of the result; otherwise the input's
  --backend auto|cuda|opencl   auto takes the best device present
  --device ID                  one that 'lampwork devices' lists; compare takes two
  --tolerance N                for compare: the code values by which results may differ; 1 by default
  --junit FILE.xml             for test: write the results as JUnit XML
  --update                     for test: accept the results of cases that differ
  --size WxH                   a blank image in place of an input
  --raw WxH:LAYOUT             the size and layout of inputs without a header, such as 1920x1080:nv12
  --format NAME                for apply: of standard output, or the layout of raw frames that are written
  --timeout SECONDS            give up on an image after this long
  -I DIR, -D NAME=VALUE        for the preprocessor
  --bind ARGUMENT=ROLE         say what an argument of a native kernel is
  --report FILE.json           write the device, compiles and timings
  --trace FILE.json            write a timeline of transfers and kernels, for Perfetto
  --schedule serial|queues|out-of-order
                               whether and how transfers overlap kernels; queues by default
  --frames N                   for bench: stream the image N times under each schedule
  --memory 256M                the most device memory to use; a larger image runs in tiles
  --reach N                    how far a filter without @reach reads, which permits tiles
  --csv FILE                   write the rows that the filter before it lists
  --recursive                  read subfolders too
  --skip-existing              leave out inputs that are done, which resumes a batch, in place too
  --shard K/N                  take the Kth of every N files
  --range A-B                  only these frames, counted from 0
  --duration SECONDS           make a clip of a still or a generator
  --fps N                      frames a second, such as 25 or 30000/1001; a video keeps its own
  --codec NAME                 of a video: h264, h265, vp9, ffv1 or prores
  --quality 1-100              for JPEG, WebP and video
  --compression 0-9            for PNG and TIFF
  --metadata all|none          otherwise a new file gets all but the GPS position and serial numbers
  --background COLOUR          what shows through in a format without alpha; white by default
  --in-place                   allow an output to replace its input
  --overwrite                  allow replacing files in a folder that a batch reads, or in an export's
  --help, --version

Exit status: 0 done, 1 something failed, 2 wrong usage.)");
}

} // namespace lw
