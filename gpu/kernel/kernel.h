#pragma once

#include "gpu/device/device.h"
#include "gpu/kernel/pixel_layout.h"
#include "gpu/kernel/step.h"
#include "gpu/language/expression.h"
#include "gpu/language/outline.h"

#include <any>

namespace lw {

/// The device that a kernel file is read for. The defaults are for a reader without one.
struct Target {
    /// As in PreprocessorOptions.
    MacroLookup compilersMacro;
    /// Groups that the author leaves to Lampwork keep to it.
    int largestGroup = 1024;
};

/// What the engine passes for an argument.
enum class Role {
    Input,
    Output,
    InPlace,
    /// Another image, which the user names like a parameter.
    FurtherImage,
    Width,
    Height,
    /// Width and height in one vector.
    Size,
    /// The length of an image's buffer.
    Count,
    Channels,
    PitchInBytes,
    PitchInElements,
    Sampler,
    Local,
    /// Zeroed device memory that nobody reads afterwards: an image, unless it has a count.
    Scratch,
    Parameter,
    /// Worked out from its `@value`.
    Derived,
    /// Of pixel filters only: the result of an earlier pass, `p`, and memory that the passes share.
    PassResult,
    Position,
    Buffer,
};

/// As `@bind` and `--bind` spell it.
QString roleId(Role role);

struct Argument {
    Variable variable;
    Role role = Role::Parameter;
    /// The number of elements behind a pointer.
    std::optional<Expression> count;
    /// One expression, or one for each lane.
    std::vector<Expression> value;
    /// Scales the values to a sum of 1.
    bool normalize = false;
    /// The fields of a struct that have a `@value`, by their names as parameters.
    QMap<QString, Expression> derivedFields;

    /// Of a Buffer: it is an `@output`, it needs no zeros, and the number of its elements that go into a CSV
    /// file.
    bool isReported = false;
    bool startsUnset = false;
    std::optional<Expression> csvRows;

    /// How a native kernel wants the pixels of this image.
    PixelLayout layout;
    Sampler sampler;
    /// Its rows start at multiples of these bytes, and have this many more pixels than the image: half of
    /// them on each side, and as many rows above and below if it reads other rows than its own.
    int rowAlignment = 1;
    std::optional<Expression> border;
    bool hasBorderRows = true;
    /// A CUDA texture that is read with tex1Dfetch.
    bool isLinearTexture = false;
    /// The result shows it flipped that way, so the launch's padding comes before it rather than after.
    Qt::Orientations mirrored;
    /// The image whose size, pitch or count this is; empty for the result.
    QString image;
    /// The bytes that a pitch or a count is measured in; 0 for elements of a pitch, pixels of a count.
    double unit = 0;
    /// The bytes of a table that is a CUDA variable.
    qint64 capacity = 0;
    /// Of a pass's result: the pass with levels that it is one of, and how many coarser that is than the
    /// reader's.
    QString pyramid;
    int levelStep = 0;
    /// A parameter that seems to be a length, so that leaving it at 0 is an error.
    bool isLength = false;
    /// Of a native kernel's memory: its code reads it.
    bool isRead = false;
    /// A pointer that the code tests, and that is null unless it is given something.
    bool isOptional = false;
    /// Of a table: the offsets at which the code gathers a minimum, which must start high; -1 for all.
    QList<int> minima;
    /// Local memory whose `count` is only Lampwork's generous guess.
    bool hasGuessedCount = false;
    /// A native kernel's scratch memory that starts as the frame before left it.
    bool isCarried = false;

    const QString& name() const { return variable.name; }
    const Type& type() const { return *variable.type; }
    bool isImage() const { return role <= Role::FurtherImage || (role == Role::Scratch && !count); }
    bool isPitch() const { return role == Role::PitchInBytes || role == Role::PitchInElements; }
    bool isWritten() const { return role == Role::Output || role == Role::InPlace; }
    bool isChanged() const { return isWritten() || role == Role::Scratch; }
};

enum class Fourier { None, Forward, Inverse };

/// One function that is launched over the image.
struct Pass {
    Declaration function;
    std::vector<Argument> arguments;
    /// Set where the pass needs whole groups of this size.
    std::optional<QSize> group;
    /// The block of pixels that one work-item covers.
    QSize pixelsPerItem{1, 1};
    /// The number of work-items in each dimension that it uses, where its code and not its pixels decide
    /// that.
    std::vector<Expression> workItems;
    /// CUDA's `extern __shared__`, in bytes.
    std::optional<Expression> dynamicSharedBytes;
    /// Of a function that is itself a kernel: the file's, and its template parameters.
    Scope scope;

    /// These follow the annotations of their names. A size is two expressions, or none where it is absent.
    std::optional<Expression> when;
    std::vector<Expression> block;
    std::vector<Expression> items;
    std::vector<Expression> makes;
    std::optional<Expression> repeat;
    QString repeatsWhile;
    /// The finest and the coarsest level of a `@pyramid`, or of a `@collapse`, which starts from the
    /// coarsest.
    std::vector<Expression> levels;
    bool collapses = false;
    Fourier fourier = Fourier::None;
    /// Of `@convolve`: the parameter with its weights, and whether they are turned by 180 degrees.
    QString matrix;
    std::optional<Expression> flips;
    /// Nothing for the input's depth.
    std::optional<Depth> store = Depth::Float32;
    bool makesPixels = true;
    /// What later passes call its pixels. Several that exclude each other may have one such name.
    QString image;
    /// Of one that stands in for a separable pass: that one's number of weights and its `@roughly`, and the
    /// pixels along each side of its cells, if it works on a coarse grid.
    std::optional<Expression> taps;
    std::optional<Expression> roughly;
    std::optional<Expression> cell;
    /// A stand-in does its work, unless the inspector wants to see the pixels before it.
    bool runsOnlyIfInspected = false;

    const Argument* find(Role role) const;
    bool fillsBuffer() const;
    bool convolves() const { return !matrix.isEmpty(); }
    /// Later passes read something else than it returns.
    bool isTransformed() const { return fourier != Fourier::None || convolves(); }
};

struct Tunable {
    QString name;
    std::vector<int> values;
    /// As the file has it.
    int written = 0;
};

enum class Edge { Repeat, Mirror, Wrap, Zero };

/// Which of a kernel's pictures run from 0 for black to 1 for white, where an image has units of its own.
enum class Tones { None, Result, All, AllIfUnsigned };

class FrontEnd;

/// Two or more readings fit a native kernel's code, and give different pictures.
struct Question {
    struct Reading {
        /// A few words, such as "One plane at a time".
        QString title;
        /// The annotation that chooses it, with its `//`.
        QString line;
    };

    Location at;
    /// It names the argument.
    QString text;
    /// The first is what Lampwork 0.1.0 took.
    std::vector<Reading> readings;
};

/// A kernel file as data.
struct Kernel {
    /// What its code shows of how it can be run.
    struct Traits {
        /// Whether the size of its groups can change its result.
        enum class Groups { MatterIfAskedFor, Matter, NeverMatter };

        /// Of its input, whatever it declares.
        bool readsOnlyItsOwnPixel = false;
        /// It can share a launch with others that are.
        bool isFusable = false;
        /// It can lead such a launch.
        bool takesFollowers = false;
        /// Its passes read around their pixels and leave all else to Lampwork, which may hasten them.
        bool isPlain = false;
        /// It only moves and compares pixels as they are stored, so its input's depth holds its result.
        bool movesRawPixels = false;
        /// A part of its result takes less time than all of it.
        bool computesParts = false;
        /// For ids or sizes of the launch, so a pixel filter always runs over the whole image.
        bool asksForItsPlace = false;
        /// It can run on a reduced image.
        bool isScalable = true;
        /// False for code that waits for the whole grid, or reads its place in a way that cannot be changed.
        bool canBePlaced = true;
        /// The sides that are constants in its code; 0 for one that is not.
        QSize fixedSize{0, 0};
        /// One argument is both its width and its height, or it turns rows into columns.
        bool needsSquare = false;
        /// Its images are extended to whole groups.
        bool padsImages = false;
        Groups groups = Groups::MatterIfAskedFor;
        /// get_global_size() counts the work-items that fill up the last groups.
        bool seesSurplusItems = true;
        /// Whatever its passes say, a work-item is for several pixels, or several are for one.
        bool hasWideItems = false;
        bool hasSharedPixels = false;
        /// The roles of its arguments and the layouts of its images are worked out, and the user may choose
        /// others. This holds even if it cannot run.
        bool bindsArguments = false;
        /// Otherwise it only fills buffers, and its result is its input.
        bool makesImage = true;
    };

    KernelSource source;
    Language language = Language::OpenClC;
    /// That of its Target.
    int largestGroup = 0;
    Preprocessed preprocessed;
    /// Empty after a preprocessor error. Otherwise what a compiler can check, even if nothing can run.
    Outline outline;
    Diagnostics diagnostics;

    QString name;
    QString menu;
    QString help;
    /// What else people call it, with commas between.
    QString keywords;
    std::vector<Parameter> parameters;
    /// A native kernel has one.
    std::vector<Pass> passes;
    /// CUDA variables that host code would fill: `__constant__` data and texture references.
    std::vector<Argument> globals;
    /// Of a filter that is made of others, and has no passes. A value `$NAME` stands for its own parameter.
    Stack parts;
    /// Null where nothing could be read of it, and for a filter that is made of others.
    const FrontEnd* frontEnd = nullptr;
    /// Only that can read it.
    std::any frontEndData;
    Traits traits;
    /// Its error is that it has several kernels, and nothing says which to run.
    bool needsKernelChoice = false;
    /// Its error is that this has no answer.
    std::optional<Question> question;
    /// How a native kernel is bound: as KernelSource::keptBinding takes it, and each choice in words.
    QString binding;
    Diagnostics bindingNotes;
    /// Its parts are its own file's kernels.
    bool isPipeline = false;

    std::optional<Expression> reach;
    /// Set where only separable passes read further than their pixel, to the widest one's radius.
    std::optional<Expression> trueReach;
    Edge edge = Edge::Repeat;
    /// The size of a result that has not the input's, and where its pixels come from.
    std::vector<Expression> result;
    std::vector<Expression> from;
    /// Whether it moves things in a way that `from` does not describe, if it says.
    std::optional<bool> distorts;
    Tones tones = Tones::None;
    bool inLinearLight = false;
    /// Makes that an option.
    std::optional<Expression> linearIf;
    std::vector<Tunable> tunables;
    /// Never the same for two in one process.
    quint64 serial = 0;
    bool writesAlpha = false;
    /// Makes that depend on the values.
    std::optional<Expression> alphaIf;
    /// Set where it needs no input: the size to use without one.
    std::optional<QSize> ownSize;
    /// An expression names `frame`.
    bool countsFrames = false;
    /// Of a clip, only its result for the last frame is wanted.
    bool isSummary = false;

    bool isRunnable() const { return !hasErrors(diagnostics); }
    const Tokens& tokens() const { return preprocessed.tokens; }
    QStringList includedFiles() const;
    bool hasCsv() const;
    /// Null where it has none of that name.
    const Argument* findArgument(const QString& argument) const;
};

using KernelPtr = std::shared_ptr<const Kernel>;

/// Those of every pass, then a native kernel's globals.
std::vector<const Argument*> allArguments(const Kernel& kernel);

/// Of one of a file's native kernels, also where it cannot be bound. Without a name, of the one that is asked
/// for.
QStringList argumentNamesOf(const Kernel& kernel, const QString& function = {});

Language languageOf(const QString& path);

} // namespace lw
