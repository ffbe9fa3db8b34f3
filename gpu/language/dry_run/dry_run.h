#pragma once

#include "gpu/language/dry_run/class_methods.h"
#include "gpu/language/dry_run/dry_value.h"
#include "gpu/language/parser.h"

#include <QPoint>
#include <QSet>

#include <map>

namespace lw {

struct WorkItem {
    QPoint group;
    QPoint local;
    QSize groupSize;
    QSize groupCount;
    /// Its group, and its place in that, in the third dimension.
    int layer = 0;
    int localLayer = 0;
    int layers = 1;
    /// What get_global_size() gives; if empty, that of whole groups.
    QSize launchSize;
    /// Makes the run a trial, which works with real numbers: it gives the one at an offset in an argument.
    /// A texture's offsets count lanes, four for each pixel.
    std::function<double(int memory, double offset, Scalar scalar)> samples;
};

struct MemoryAccess {
    /// The kernel argument.
    int memory = 0;
    /// Tells apart the places in the code.
    const void* site = nullptr;
    /// In bytes. In a texture it is in pixels, counted row by row.
    double offset = 0;
    int bytes = 0;
    /// What the pointer was taken to point at, or what the texture was taken to hold.
    TypePtr element;
    unsigned origins = 0;
    bool isWrite = false;
    /// False in code that this work-item does not reach.
    bool isReached = true;
    /// In an exact run: it is reached whatever the pixels are.
    bool isCertain = false;
    /// It is an atomic minimum.
    bool keepsLeast = false;
    /// What is written is an integer just as it was read.
    bool storesCopy = false;
    /// What the first lane that is written was made from.
    unsigned storedOrigins = 0;
    /// In a texture: the pixel, which may lie outside it.
    QPointF texel;
    /// In a trial: each number that is written, or NaN where it is not known.
    QList<double> stored;
};

/// A sign of which byte of a pixel the author takes for red or blue.
struct ColourHint {
    int memory = DryValue::none;
    double offset = 0;
    bool isRed = false;
    /// From a variable's name, as opposed to the lane or field that is shifted there.
    bool isByName = true;
};

/// A constant that a sample is multiplied by.
struct SampleWeight {
    int memory = 0;
    double offset = 0;
    double weight = 0;
};

/// An exact run tells local memories apart by their offsets: each starts at its number times this. Those of
/// arguments have the argument's number.
constexpr double localMemorySpacing = 0x1p40;
constexpr int firstDeclaredLocalMemory = 256;

/// What one work-item does.
struct Trace {
    std::vector<MemoryAccess> accesses;
    std::vector<MemoryAccess> localReads;
    std::vector<MemoryAccess> localWrites;
    std::vector<ColourHint> colourHints;
    std::vector<SampleWeight> weights;
    /// The bits of all constants that it stores as packed pixels.
    quint32 colourBits = 0;
    /// Textures and samplers that were given coordinates from 0 to 1, and textures read by index.
    QSet<int> normalized;
    QSet<int> fetched;
    /// The arguments that its position is divided by, and taken modulo; then the constants that it is
    /// taken modulo.
    QSet<int> divisors;
    QSet<int> moduli;
    QSet<int> constantModuli;
    /// Every number that its position is divided by.
    QSet<double> divisorValues;
    /// Every number that its position is multiplied by.
    QSet<double> factors;
    /// Of an `image2d_t`: it uses more than the first lane of a sample; it stores a green or a blue; it
    /// stores what it read as an opaque red.
    bool readsLaterLanes = false;
    bool writesLaterLanes = false;
    bool keepsRed = false;
    /// It compares floats from memory with half of 255, or uses 255 as their white; it only keeps them
    /// below 255; it multiplies or divides data by 255.
    bool expectsLargeFloats = false;
    bool capsFloats = false;
    bool convertsRange = false;
    /// The constants that it takes from samples, as 16 from luma and 128 from chroma.
    QSet<double> subtrahends;
    /// It tests whether an argument is a certain number.
    bool hasModes = false;
    int barriers = 0;
    bool overrunsLocalArray = false;
    /// It works out a number in 32 bits that an `int` cannot hold.
    bool overflowsInt = false;
    /// It cuts integers from memory into bytes, or puts bytes together.
    bool unpacks = false;
    bool packs = false;
    /// Of an exact run: it left a loop before its end; a value FromArgument chose its way; it divides by
    /// such an integer that is 0.
    bool cutsLoop = false;
    bool heedsArguments = false;
    bool dividesByZero = false;
    /// False where something was not understood, so that accesses may be missing.
    bool isComplete = true;
};

/// Follows one work-item through a kernel on the host, to see where it reads and writes. Memory holds
/// stand-ins, loops are cut short, and branches that are not taken are walked as well, without effect.
/// The work is bounded, for each run and for all together.
class DryRun {
public:
    enum class Care {
        Rough,
        /// A variable that is changed under a condition on data is taken to be made from data.
        Wary,
        /// So is every other number that a device might not share. Integers keep to their types, and a loop
        /// goes on from its first round to its last.
        Exact,
    };

    DryRun(const Preprocessed& source, const Outline& outline, Language language, Scope scope,
           const Declaration& entry)
        : functions_(source, outline, language, std::move(scope)), entry_(entry), tokens_(source.tokens),
          outline_(outline)
    {
    }

    /// `values` are those of the kernel's parameters and then of the global variables named `globals`.
    /// Textures are `imageSize` large.
    Trace run(const std::vector<DryValue>& values, const QStringList& globals, const WorkItem& item,
              QSize imageSize);
    const QList<int>& localBounds() { return functions_.of(entry_).localBounds; }
    Location locationOf(const MemoryAccess& access) const;
    /// Those that exact runs have met, from firstDeclaredLocalMemory on.
    const QList<const SyntaxNode*>& localDeclarations() const { return localDeclarations_; }

    /// The numbers that memory is known to hold, by argument and offset in bytes.
    using Entries = std::map<std::pair<int, qint64>, double>;
    Entries entries;
    /// Enough for the channels of a pixel.
    int loopRounds = 4;
    Care care = Care::Rough;
    /// For all further runs together.
    int stepsLeft = 2'000'000;
    /// By argument, the textures that have a size of their own.
    QMap<int, QSize> textureSizes;

private:
    friend class DryInterpreter;

    FunctionTrees functions_;
    const Declaration& entry_;
    std::map<QString, DryValue> fixedValues_;
    const Tokens& tokens_;
    const Outline& outline_;
    /// Read when one is first called.
    std::optional<std::vector<ClassMethod>> methods_;
    QList<const SyntaxNode*> localDeclarations_;
};

} // namespace lw
