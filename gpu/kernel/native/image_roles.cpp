#include "gpu/kernel/native/image_roles.h"

#include "gpu/kernel/native/argument_names.h"
#include "gpu/kernel/native/host_settings.h"
#include "gpu/language/token_ranges.h"

namespace lw {
namespace {

struct MemoryUse {
    bool isRead = false;
    bool isWritten = false;
    /// Its first use overwrites it.
    bool startsWithWrite = false;
    bool followsPosition = false;
    /// Work-items far apart in that dimension use places far apart.
    std::array<bool, 2> spreads = {};
    QList<int> minima;
};

/// As in `if (mask)`, `!mask`, `mask ? a : b` and `mask != NULL`.
bool isTestedForNull(const QString& name, TokenSpan code)
{
    for (size_t index = 2; index + 2 < code.size(); ++index) {
        const TokenSpan before = code.subspan(index - 1, 1);
        const TokenSpan after = code.subspan(index + 1, 1);
        if (code[index].text != name || mentions(before, {"*", ".", "->", "+", "-"}) ||
            mentions(after, {"[", "->", "+", "-", ",", "=", "."}))
            continue;
        const bool isCompared = mentions(after, {"==", "!="}) &&
                                mentions(code.subspan(index + 2, 1), {"0", "NULL", "nullptr", "("});
        const bool isCondition = before[0].is("(") && after[0].is(")") && code[index - 2].is("if");
        if (isCompared || isCondition || before[0].is("!") || mentions(after, {"?", "&&", "||"}) ||
            (mentions(before, {"&&", "||"}) && after[0].is(")")))
            return true;
    }
    return false;
}

class ImageBinder {
public:
    ImageBinder(Binding& binding, KernelProbe& probe)
        : binding_(binding), probe_(probe), uses_(binding.arguments.size())
    {
        const ProbeScene scene;
        const Trace base = probe.trace(scene);
        isComplete_ = base.isComplete;
        for (const MemoryAccess& access : base.accesses) {
            MemoryUse& use = uses_[access.memory];
            if (!use.isRead && !use.isWritten)
                use.startsWithWrite = access.isWrite && access.isReached;
            (access.isWrite ? use.isWritten : use.isRead) = true;
            use.followsPosition = use.followsPosition || (access.origins & FromPosition) != 0;
            const int place = access.origins == 0 ? int(access.offset) : -1;
            if (access.keepsLeast && !use.minima.contains(place))
                use.minima << place;
        }
        for (int index = 0; index < binding.count(); ++index)
            binding.arguments[index].isRead = uses_[index].isRead || !isComplete_;
        for (const int dimension : {0, 1})
            noteSpread(base, probe.trace(scene, movedTo(scene.inner(), dimension, scene.inner().x() + 1040)),
                       dimension);
        // A group for each pixel moves on by one pixel only.
        WorkItem far = scene.workItem(scene.inner());
        far.group *= 200;
        if (std::ranges::none_of(uses_, [](const MemoryUse& use) { return use.spreads[0]; }))
            noteSpread(base, probe.trace(scene, far), 0);
    }

    void bind()
    {
        if (!isComplete_) {
            binding_.note(binding_.function().at,
                          Tr::tr("Lampwork could not follow all of '%1'. Check the notes on how it is bound.")
                              .arg(binding_.function().name),
                          Severity::Warning);
        }
        for (int index = 0; index < binding_.count(); ++index) {
            Argument& argument = binding_.arguments[index];
            const bool isPointer = argument.type().isPointerOrArray() && argument.role != Role::Local;
            argument.isOptional =
                isPointer && index < binding_.ownCount && !uses_[index].isWritten &&
                isTestedForNull(argument.name(), binding_.function().body.in(binding_.kernel.tokens())) &&
                worksWithout(index);
            const bool isFlag = binding_.entry.annotations.text("while") == argument.name();
            if (isPointer && (argument.role == Role::Buffer || isFlag || isDeclaredBuffer(argument)))
                bindBuffer(index);
            else if (binding_.open.contains(index) && (isTexture(argument) || isPointer))
                sort(index);
        }
        // A warp may go anywhere while its parameters are stand-ins.
        if (read_.isEmpty() && !binding_.has(Role::Input) && !doubtful_.isEmpty() &&
            std::ranges::none_of(written_, [&](int index) { return uses_[index].isRead; }))
            read_ << doubtful_.front();
        bindWritten();
        bindRead();
        if (binding_.those(&Argument::isWritten).isEmpty() && fillsBuffersForOthers()) {
            binding_.kernel.traits.makesImage = false;
        } else if (binding_.those(&Argument::isWritten).isEmpty()) {
            const int likeliest =
                binding_.those([](const Argument& each) { return each.role == Role::Scratch; }).value(0, -1);
            throw SourceError(
                binding_.function().at,
                Tr::tr("'%1' writes no image: nothing is stored for each pixel. If an argument is its "
                       "result, say so with a line such as '// @bind %2=output'.")
                    .arg(binding_.function().name, likeliest < 0 ? "dst" : nameOf(likeliest)));
        }
    }

private:
    const QString& nameOf(int index) const { return binding_.arguments[index].name(); }

    /// A test for null may also be there only to give up.
    bool worksWithout(int index) const
    {
        const Trace trace = probe_.trace(ProbeScene().with(index, 0));
        return !binding_.uses({"assert"}) &&
               std::ranges::any_of(trace.accesses,
                                   [](const MemoryAccess& each) { return each.isWrite && each.isReached; });
    }

    void bindBuffer(int index)
    {
        Argument& argument = binding_.arguments[index];
        binding_.open.remove(index);
        declaresBuffers_ = true;
        const bool mayWrite = !isComplete_ && !argument.variable.isConst;
        if (uses_[index].isWritten || mayWrite)
            makeScratchTable(index);
        else
            argument.role = Role::Buffer;
    }

    bool fillsBuffersForOthers() const
    {
        return binding_.has(Role::Scratch) &&
               (declaresBuffers_ || binding_.kernel.outline.kernels().size() > 1);
    }

    bool isTakenByAnotherKernel(int index) const
    {
        if (isHandedOnByHost(binding_, index))
            return true;
        return std::ranges::any_of(binding_.kernel.outline.kernels(), [&](const Declaration* each) {
            return each->name != binding_.function().name &&
                   argumentNamesOf(binding_.kernel, each->name).contains(nameOf(index));
        });
    }

    /// Which of several written images is the step's picture.
    int pickResult(const QList<int>& results) const
    {
        if (std::ranges::any_of(results, [&](int index) { return isTakenByAnotherKernel(index); }))
            return results.front();
        Question question{binding_.arguments[results[1]].variable.at,
                          Tr::tr("Both '%1' and '%2' are written, and either may be the result.")
                              .arg(nameOf(results[0]), nameOf(results[1]))};
        for (const int index : results)
            question.readings.push_back({nameOf(index), QString("// @bind %1=output").arg(nameOf(index))});
        binding_.ask(question);
        return results.front();
    }

    void noteSpread(const Trace& base, const Trace& far, int dimension)
    {
        constexpr int farApart = 200;
        std::vector<int> compared(uses_.size());
        for (const MemoryAccess& access : base.accesses) {
            bool& spreads = uses_[access.memory].spreads[dimension];
            const MemoryAccess* other =
                spreads || ++compared[access.memory] > 256 ? nullptr : counterpart(base, access, far);
            spreads =
                spreads || (other && std::abs(other->offset - access.offset) >= farApart * access.bytes);
        }
    }

    void sort(int index)
    {
        Argument& argument = binding_.arguments[index];
        const Variable& variable = argument.variable;
        MemoryUse& use = uses_[index];
        const std::optional<Role> named = directionNamedBy(variable.name);
        const bool isUsed = binding_.uses({variable.name});
        const bool isLikeTable = variable.space == AddressSpace::Constant || namesTable(variable.name) ||
                                 variable.annotations.has("count");
        bool isImage =
            isTexture(argument) || variable.annotations.has("format") ||
            (!isLikeTable && isUsed && (named || (use.followsPosition && hasOwnWidth(variable.name))));
        if (isUsed && !use.isRead && !use.isWritten && !isComplete_) {
            const bool isReadOnly = variable.isConst || argument.type().kind == Type::Kind::TextureObject ||
                                    (argument.type().kind == Type::Kind::Image2d && !variable.isWriteOnly);
            use.isWritten = !isReadOnly && named != Role::Input && !isLikeTable;
            use.isRead = !use.isWritten || (named != Role::Output && !variable.isWriteOnly);
            isImage = isImage || !isLikeTable;
        }
        const bool isTwoDimensional = std::ranges::any_of(
            uses_, [](const MemoryUse& each) { return each.spreads[0] && each.spreads[1]; });
        const bool spreads =
            isTwoDimensional ? use.spreads[0] && use.spreads[1] : use.spreads[0] || use.spreads[1];
        // A histogram may well be called `out`.
        if (use.isWritten && !use.followsPosition && isComplete_ && !isTexture(argument) &&
            !binding_.isSerial())
            isImage = false;

        binding_.open.remove(index);
        if (!use.isRead && !use.isWritten)
            argument.role = variable.isWriteOnly || !isTexture(argument) ? Role::Scratch : Role::Input;
        else if ((isImage || spreads) && !variable.annotations.has("count"))
            (use.isWritten ? written_ : read_) << index;
        else if (use.isWritten)
            makeScratchTable(index);
        else if (use.followsPosition && !isLikeTable)
            doubtful_ << index;
    }

    bool hasOwnWidth(const QString& name) const
    {
        return std::ranges::any_of(binding_.arguments, [&](const Argument& each) {
            const MeasureName measure = measureNamedBy(each.name(), {name});
            return measure.kind == MeasureName::Kind::Width && measure.image == name;
        });
    }

    void makeScratchTable(int index) const
    {
        Argument& argument = binding_.arguments[index];
        argument.minima = uses_[index].minima;
        argument.role = Role::Scratch;
        argument.count = Expression::parse("max(lw_width * lw_height, 65536)", argument.variable.at);
    }

    /// Whether these are the red, green and blue of one image, which they then become.
    bool bindChannels(const QList<int>& indices, Role role)
    {
        QString colours;
        for (const int index : indices)
            colours += colourNamedBy(nameOf(index));
        QString sorted = colours;
        std::sort(sorted.begin(), sorted.end());
        if (sorted != "bgr" && sorted != "abgr")
            return false;
        for (qsizetype place = 0; place < indices.size(); ++place) {
            Argument& argument = binding_.arguments[indices[place]];
            argument.role = role;
            argument.layout.order = colours[place];
        }
        return true;
    }

    void bindWritten()
    {
        const bool hasInput = !read_.isEmpty() || binding_.has(Role::Input);
        const auto roleOf = [&](int index) {
            const bool startsEmpty = !uses_[index].isRead ||
                                     (hasInput && (uses_[index].startsWithWrite ||
                                                   directionNamedBy(nameOf(index)) == Role::Output)) ||
                                     binding_.has(Role::Input);
            return startsEmpty ? Role::Output : Role::InPlace;
        };
        if (written_.isEmpty() || bindChannels(written_, roleOf(written_.front())))
            return;
        QList<int> results = binding_.those(&Argument::isWritten).isEmpty() ? written_ : QList<int>();
        const auto prefer = [&](const std::function<bool(int)>& test) {
            if (std::ranges::any_of(results, test))
                results.removeIf(std::not_fn(test));
        };
        prefer([&](int index) { return !namesScratch(nameOf(index)); });
        prefer([&](int index) { return directionNamedBy(nameOf(index)) == Role::Output; });
        prefer([&](int index) { return !uses_[index].isRead; });
        if (results.size() > 1)
            results = {pickResult(results)};
        for (const int index : std::as_const(written_)) {
            const bool isInputToo = !hasInput && uses_[index].isRead && !namesScratch(nameOf(index)) &&
                                    !binding_.has(Role::InPlace) && !binding_.has(Role::Input);
            // One that is changed on the way to another result is still the input.
            binding_.arguments[index].role = results.contains(index) ? roleOf(index)
                                             : isInputToo            ? Role::Input
                                                                     : Role::Scratch;
        }
    }

    void bindRead()
    {
        if (bindChannels(read_, Role::Input))
            return;
        const auto rank = [&](int index) {
            return directionNamedBy(nameOf(index)) == Role::Input ? 0
                   : binding_.arguments[index].isOptional         ? 3
                   : namesTable(nameOf(index))                    ? 2
                                                                  : 1;
        };
        std::ranges::stable_sort(read_, {}, rank);
        const auto isUsedInput = [&](const Argument& each) {
            return (each.role == Role::Input || each.role == Role::InPlace) && binding_.uses({each.name()});
        };
        for (const int index : std::as_const(read_))
            binding_.arguments[index].role =
                binding_.those(isUsedInput).isEmpty() ? Role::Input : Role::FurtherImage;
    }

    Binding& binding_;
    KernelProbe& probe_;
    std::vector<MemoryUse> uses_;
    bool isComplete_ = true;
    bool declaresBuffers_ = false;
    QList<int> read_;
    QList<int> written_;
    QList<int> doubtful_;
};

} // namespace

void bindImages(Binding& binding, KernelProbe& probe)
{
    ImageBinder(binding, probe).bind();
}

} // namespace lw
