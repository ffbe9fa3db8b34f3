#pragma once

#include "gpu/plan/operands.h"
#include "gpu/plan/program_text.h"

// A plan says all that is to happen on a device, and needs none to be made. gpu/run carries one out, and an
// export prints it as C++.
namespace lw {

/// Names something that may outlast its plan.
struct KeptKey {
    enum class Kind {
        /// A file's pixels, or a table.
        Picture,
        Result,
        /// What tiles have made of a whole image: a buffer, or a result that later tiles need all of.
        Gathered,
    };

    /// That of a node, or of a picture.
    QByteArray content;
    /// Below 1 for a reduced image.
    double scale = 1;
    Kind kind = Kind::Picture;
    /// Tells apart a node's buffers, and the storages of its result.
    QString detail;

    static KeptKey gathered(const QByteArray& node, const QString& what)
    {
        return {node, 1, Kind::Gathered, what};
    }
    bool operator==(const KeptKey&) const = default;
};

/// Names memory that goes from frame to frame, as it is at the end of one.
struct CarryKey {
    quint64 take = 0;
    QString name;
    int frame = 0;
    /// As in Step::state.
    QMap<QString, std::shared_ptr<SharedMemory>> given;
    /// One of a native kernel's buffers; empty for the result.
    QString part;

    CarryKey of(const QString& buffer) const { return {take, name, frame, given, buffer}; }
};

/// The variable that counts the turns of a Repeat from 0.
inline const QString turnVariable = "turn";

namespace op {

struct Operation;
using Block = std::vector<Operation>;

/// Brings the window of a picture to the device. With a key, the whole stays there.
struct Load {
    PlannedImage image;
    HostImage pixels;
    std::optional<KeptKey> key;
    /// Whose file or table it is; node 0 for the image itself.
    int node = 0;
    QString parameter;
};

/// Leaves the slot empty where nothing is kept by that key.
struct Recall {
    Slot slot = -1;
    KeptKey key;
};

struct Keep {
    Slot slot = -1;
    KeptKey key;
};

/// Copies into a buffer what the frame before carried on, if it did.
struct Resume {
    Slot slot = -1;
    CarryKey key;
    Formula bytes;
    /// As in Carry.
    Formula spare = 0;
};

/// Keeps a copy of a buffer's start for the next frame.
struct Carry {
    Slot slot = -1;
    CarryKey key;
    Formula bytes;
    /// So many of them lie before the data. A checked run has none, so they go to no other device.
    Formula spare = 0;
};

struct NewImage {
    PlannedImage image;
};

/// Does nothing where the slot has a buffer already.
struct NewBuffer {
    Slot slot = -1;
    Formula bytes;
    bool isZeroed = false;
};

struct NewTexture {
    Slot slot = -1;
    /// Its own size is unset.
    TextureFormat format;
    Extent size;
    /// Of the argument.
    QString name;
    Location at;
};

struct Assign {
    Slot slot = -1;
    Slot from = -1;
};

struct Release {
    Slot slot = -1;
};

struct Fill {
    Slot slot = -1;
    quint8 byte = 0;
    Formula offset;
    /// Otherwise up to its end.
    std::optional<Formula> bytes;
};

struct Write {
    Slot slot = -1;
    size_t offset = 0;
    QByteArray bytes;
};

struct CopyTexture {
    Slot texture = -1;
    Slot buffer = -1;
    bool isIntoTexture = true;
};

/// Fills a CUDA variable, which the program lists among its kernels.
struct SetVariable {
    int index = 0;
    Operand value;
};

struct Launch {
    /// An index into the plan's programs, and one into that program's kernels.
    int program = 0;
    Formula kernel;
    Extent groups;
    Extent group;
    Formula layers = 1;
    std::vector<Operand> operands;
    std::vector<SetVariable> variables;
    /// Filled with zeros first, in the time of the pass.
    std::vector<Slot> zeroed;
    /// The only groups to launch, of a program that is always placed.
    std::optional<QRect> someGroups;
    /// About how many it covers.
    size_t pixels = 0;

    /// The author's pass, by its name and its place in the kernel. One of Lampwork's own has no place, and is
    /// timed only if it has a name.
    QString passName;
    int pass = -1;
    Location at;
    /// Where the kernels of a stage each have launches of their own: this one's serial, and its step of the
    /// stack.
    quint64 serial = 0;
    std::optional<size_t> step;
    /// The pixels that one of its groups covers, where the plan chooses that.
    QSize block;
    /// The least that it must read and write.
    quint64 bytes = 0;
};

/// The forward Fourier transform, in place and unscaled, of planes of complex floats. Its kernels are
/// VkFFT's.
struct Transform {
    Slot slot = -1;
    Extent size;
    Formula planes;
    /// It is timed under this name.
    QString passName;
};

struct When {
    Formula condition;
    Block body;
};

struct Repeat {
    Formula turns;
    /// A buffer whose first number ends it by being 0, if there is one.
    Slot goesOn = -1;
    Block body;
};

/// Fails the run. What is known to fail is refused as the plan is made.
struct Require {
    Formula condition;
    QString complaint;
};

/// Reads an output, unless its slot is empty. Later formulas know it as `variable`.
struct Measure {
    Slot slot = -1;
    Scalar scalar = Scalar::UInt;
    QString name;
    QString variable;
};

/// Writes a CSV file from the last of the tables whose slot is not empty, or else the first one's heading.
struct WriteRows {
    struct Table {
        Slot slot = -1;
        /// Its elements are the rows that are written. Its fields have no numbers.
        Packing layout;
        QString name;
        Location at;

        static QStringList columnsOf(const Field& field)
        {
            QStringList names;
            for (size_t lane = 0; lane < field.offsets.size(); ++lane)
                names << (field.offsets.size() == 1 ? field.name : field.name + '_' + QString::number(lane));
            return names;
        }

        QString heading() const
        {
            QStringList names;
            for (const Field& field : layout.fields)
                names << columnsOf(field);
            return names.join(',');
        }
    };

    std::vector<Table> tables;
    QString path;
};

/// Adds the pixel nearest to `at` to what the lens saw.
struct NotePixel {
    Slot slot = -1;
    QPointF at;
    QString pass;
    bool namesTurn = false;
};

/// Adds the work-items that passed the watched line to what the lens saw.
struct NoteVisits {
    Slot slot = -1;
    /// The launch counted its work-items from this one.
    QPoint firstItem;
    QString pass;
    bool namesTurn = false;
};

/// What one kernel does, or several that are fused.
struct Stage {
    std::vector<int> nodes;
    /// Of the first one's kernel.
    quint64 serial = 0;
    /// The steps of the stack that share its time, and their kernels' paths.
    std::vector<size_t> steps;
    QStringList paths;
    QString title;
    /// Its passes' names start with this, where a step has several stages.
    QString prefix;
    Slot result = -1;
    /// They are released at its end.
    std::vector<Slot> ownSlots;
    Block body;
};

struct Operation {
    std::variant<Load, Recall, Keep, Resume, Carry, NewImage, NewBuffer, NewTexture, Assign, Release, Fill,
                 Write, CopyTexture, Launch, Transform, When, Repeat, Require, Measure, WriteRows, NotePixel,
                 NoteVisits, Stage>
        kind;
};

} // namespace op

/// The most that a plan asks of a device.
struct Demand {
    /// Of all its buffers at once, so that the next tile finds them all allocated.
    quint64 bytes = 0;
    /// Of those that are in use at one time, which will do where the pool frees and allocates as it goes.
    quint64 peakBytes = 0;
    /// The part of `bytes` that crosses the bus.
    quint64 travellingBytes = 0;
    quint64 largestBuffer = 0;
    quint64 mostPixels = 0;
    QSize largestTexture{0, 0};
};

struct Plan {
    struct Variable {
        enum class Kind { Image, Buffer, Texture };

        Kind kind = Kind::Image;
        QString name;
    };

    op::Block operations;
    /// By Slot.
    std::vector<Variable> variables;
    std::vector<PlannedProgram> programs;
    /// It has no slot in a plan that makes no pixels.
    PlannedImage result;
    Diagnostics remarks;
    Demand demand;
    /// Of its graph, which is how many verdicts there can be.
    size_t nodeCount = 0;
};

} // namespace lw
