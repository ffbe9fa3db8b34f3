#include "gpu/kernel/native/native_memory.h"

#include "gpu/kernel/shared_buffers.h"
#include "gpu/kernel/value_arguments.h"

namespace lw {

NativeMemory::NativeMemory(NativeSetup& setup, const NativeCut* cut, const Earlier& earlier,
                           std::span<const Call> later, PlanBuilder& plan)
    : setup_(setup), call_(setup.call), earlier_(earlier), later_(later), plan_(plan)
{
    call_.links.isEmpty() ? takeScaleOfLater(setup) : carryScale(setup);
    for (const NativeShape& shape : setup.images) {
        if (!call_.nulls.contains(shape.argument.name()))
            addImage(shape, cut);
    }
    for (const Argument* argument : allArguments(setup.kernel)) {
        if (argument->role == Role::Buffer || (argument->role == Role::Scratch && !argument->isImage()))
            addTable(*argument);
    }
    for (const Table& table : tables_)
        setup.bytesOfTables[table.argument->name()] = (table.bytes + table.memory.offset).whole();
    if (setup.pass.repeat)
        pairForRepeats();
}

const NativeImage* NativeMemory::imageCalled(const QString& name) const
{
    const auto found = std::ranges::find_if(
        images_, [&](const NativeImage& each) { return each.argument().name() == name; });
    return found == images_.end() ? nullptr : &*found;
}

const NativeMemory::Table* NativeMemory::tableCalled(const QString& name) const
{
    const auto found =
        std::ranges::find_if(tables_, [&](const Table& each) { return each.argument->name() == name; });
    return found == tables_.end() ? nullptr : &*found;
}

/// Nothing in a kernel from floats to floats shows that an earlier one has filled them up to 255.
void NativeMemory::carryScale(NativeSetup& setup) const
{
    for (const NativeShape& taken : setup.images) {
        const auto link = call_.links.constFind(taken.argument.name());
        const NativeImage* given =
            link == call_.links.cend() ? nullptr : earlier_.at(link->node)->imageCalled(link->argument);
        if (!given || !taken.argument.isRead)
            continue;
        const double assumed = taken.layout.white;
        for (NativeShape& each : setup.images) {
            const bool isStated = each.argument.variable.annotations.has("format");
            if (scalarSize(each.layout.sample) > 1 && each.layout.white == assumed && !isStated &&
                (each.argument.isChanged() || &each == &taken))
                each.layout.white = given->shape().layout.white;
        }
        return;
    }
}

/// Nor does the first kernel show that its input must run to 255 for a later one.
void NativeMemory::takeScaleOfLater(NativeSetup& setup) const
{
    const auto isOpen = [](const NativeShape& each) {
        return isFloating(each.layout.sample) && each.layout.white == 1 && !each.layout.followsImage &&
               !each.argument.variable.annotations.has("format");
    };
    if (call_.fileDepth >= Depth::Float32 || !std::ranges::all_of(setup.images, isOpen))
        return;
    for (const Call& later : later_) {
        for (const QString& name : later.links.keys()) {
            const Argument& taken = *later.kernel->findArgument(name);
            if (!taken.isImage() || !taken.isRead || !isFloating(taken.layout.sample) ||
                taken.layout.white == 1)
                continue;
            for (NativeShape& each : setup.images)
                each.layout.white = taken.layout.white;
            return;
        }
    }
}

bool NativeMemory::mustCopy(const Argument& argument) const
{
    const BufferLink link = call_.links[argument.name()];
    const auto isTakenBy = [&](const Call& other) {
        return std::ranges::count(other.links, link) > (&other == &call_ ? 1 : 0);
    };
    const bool changesIt = argument.isChanged() || (argument.isImage() && setup_.pass.repeat);
    return changesIt && (isTakenBy(call_) || std::ranges::any_of(later_, isTakenBy));
}

void NativeMemory::addImage(const NativeShape& shape, const NativeCut* cut)
{
    const Argument& argument = shape.argument;
    const auto link = call_.links.constFind(argument.name());
    const NativeImage* giver =
        link == call_.links.cend() ? nullptr : earlier_.at(link->node)->imageCalled(link->argument);
    if (giver)
        giver->requireSizeOfResult();
    const bool shares = giver && giver->liesLike(call_, shape) && !mustCopy(argument);
    images_.emplace_back(call_, plan_, shape, cut ? cut->partOf(shape) : std::nullopt,
                         shares ? giver : nullptr);
    if (giver)
        givers_[&images_.back()] = giver;
}

void NativeMemory::addTable(const Argument& argument)
{
    const QString& name = argument.name();
    const Formula own = argument.count ? setup_.variables.count(*argument.count) *
                                             valueTypeOf(argument).sizeIn(setup_.kernel.language)
                                       : 0;
    const auto link = call_.links.constFind(name);
    if (link == call_.links.cend()) {
        if (argument.role == Role::Buffer)
            throw SourceError(argument.variable.at,
                              Tr::tr("%1 reads the buffer '%2', and no earlier step fills it. Connect one, "
                                     "as in -p %2=@NAME.ARGUMENT.")
                                  .arg(call_.title, name));
        tables_.push_back({&argument, {plan_.newBuffer(name, own)}, own});
        return;
    }
    const NativeMemory& giver = *earlier_.at(link->node);
    const NativeImage* image = giver.imageCalled(link->argument);
    Table table = image ? Table{.memory = image->memory(), .bytes = image->byteCount()}
                        : *giver.tableCalled(link->argument);
    table = {&argument, table.memory, table.bytes, -1, false};
    if (argument.variable.annotations.has("count")) {
        plan_.require(!(own > table.bytes), argument.variable.at,
                      Tr::tr("'%1' has a larger @count than the buffer that it is given.").arg(name));
    }
    if (!image && mustCopy(argument))
        table.original = std::exchange(table.memory.slot, plan_.newBuffer(name, table.bytes));
    tables_.push_back(table);
}

/// The input and the result pair up, and so do further ones in their order, as `u, v` and `nextU, nextV`.
void NativeMemory::pairForRepeats()
{
    std::vector<const NativeImage*> read;
    std::vector<const NativeImage*> written;
    for (const NativeImage& image : images_) {
        const Argument& argument = image.argument();
        const bool isFirst = argument.role == Role::Input || argument.role == Role::Output;
        if (argument.role == Role::InPlace || (argument.role == Role::Scratch && argument.isRead))
            continue;
        std::vector<const NativeImage*>& side = argument.isChanged() ? written : read;
        side.insert(isFirst ? std::ranges::find_if(side,
                                                   [&](const NativeImage* each) {
                                                       return each->argument().role != argument.role;
                                                   })
                            : side.end(),
                    &image);
    }
    for (size_t index = 0; index < std::min(read.size(), written.size()); ++index) {
        const NativeShape& from = written[index]->shape();
        const NativeShape& to = read[index]->shape();
        const bool areAlike =
            from.layout.sample == to.layout.sample && from.layout.channels() == to.layout.channels() &&
            from.layout.isPlanar == to.layout.isPlanar && from.size.value() == to.size.value();
        if (!areAlike && index == 0) {
            throw SourceError(setup_.pass.repeat->location(),
                              Tr::tr("'%1' cannot repeat, since its result '%2' has another layout or size "
                                     "than its input '%3'.")
                                  .arg(setup_.pass.function.name, from.argument.name(), to.argument.name()));
        }
        if (areAlike)
            pairs_.emplace_back(written[index], read[index]);
    }
}

void NativeMemory::load(int channel, quint8 outputStart) const
{
    for (const NativeImage& image : images_) {
        if (const auto giver = givers_.find(&image); giver != givers_.end())
            image.take(*giver->second);
        else
            image.load(channel, outputStart);
    }
    // A border that no turn writes then stays, and does not flicker between the two buffers.
    for (const auto& [result, input] : pairs_)
        result->take(*input);
    for (const Table& table : tables_) {
        if (table.isOwn)
            clear(table);
        else if (table.original >= 0)
            copyBytes(table.original, table.memory.slot, 0, table.bytes);
    }
    for (const auto& [slot, key, bytes, spare] : carried(channel))
        plan_.add(op::Resume{slot, key, bytes, spare});
}

void NativeMemory::carryOn(int channel) const
{
    for (const op::Carry& each : call_.carriesOn() ? carried(channel) : std::vector<op::Carry>())
        plan_.add(each);
}

std::vector<op::Carry> NativeMemory::carried(int channel) const
{
    std::vector<op::Carry> all;
    const auto add = [&](const Argument& argument, const BufferOperand& memory, const Formula& bytes) {
        if (argument.isCarried && call_.state)
            all.push_back({memory.slot, call_.state->of(argument.name() + ' ' + QString::number(channel)),
                           memory.offset + bytes, memory.offset});
    };
    for (const NativeImage& image : images_)
        add(image.argument(), image.memory(), image.byteCount());
    for (const Table& table : tables_)
        add(*table.argument, table.memory, table.bytes);
    return all;
}

void NativeMemory::clear(const Table& table) const
{
    plan_.add(op::Fill{table.memory.slot});
    const Type& element = table.argument->type().innermost();
    const quint8 high = lowestValue(element.scalar) < 0 ? 0x7F : 0xFF;
    for (const int offset : table.argument->minima) {
        const Formula bytes = offset < 0 ? table.bytes : scalarSize(element.scalar);
        plan_.when(!(offset + bytes > table.bytes), [&] {
            plan_.add(op::Fill{table.memory.slot, high, std::max(offset, 0), bytes});
        });
    }
}

bool NativeMemory::plot(const QString& name, int channel, const PlannedImage& result) const
{
    const Table* table = tableCalled(name);
    const Type* element = table ? &table->argument->type().innermost() : nullptr;
    if (!element || element->kind != Type::Kind::Number)
        return false;
    const Formula count = dividedDown(table->bytes, scalarSize(element->scalar));
    const PlannedProgram program = ownProgram("plot.cl", {"lw_survey", "lw_plot"}, {result.storage}, {},
                                              {"LW_NUMBER=" + scalarName(element->scalar)});
    const BufferOperand extremes{plan_.newBuffer("extremes", 3 * sizeof(qint32))};
    plan_.add(op::Fill{extremes.slot});
    constexpr int across = 1024;
    plan_.launchOver(program, 0, Extent(across, dividedUp(count, across)),
                     {table->memory, ints({across, count}), extremes});
    const bool hasLength = table->argument->variable.annotations.has("count");
    plan_.launchOver(program, 1, result.size,
                     {table->memory, oneInt(hasLength ? count : 0), extremes, BufferOperand{result.slot},
                      ints(result.size), oneInt(result.storage.code()), oneInt(channel)});
    return true;
}

void NativeMemory::turnAround() const
{
    for (const auto& [result, input] : pairs_) {
        if (!result->liesLike(call_, input->shape())) {
            input->take(*result);
            continue;
        }
        const Slot held = plan_.slotFor(Plan::Variable::Kind::Buffer, "held");
        plan_.add(op::Assign{held, input->memory().slot});
        plan_.add(op::Assign{input->memory().slot, result->memory().slot});
        plan_.add(op::Assign{result->memory().slot, held});
        input->take(*input);
    }
}

void NativeMemory::report(int colour, int colours)
{
    Variables variables = setup_.variables;
    for (const Table& table : tables_) {
        const QString& name = table.argument->name();
        if (!table.argument->isReported || !call_.readsOutputs)
            continue;
        const QString variable = QString("measured%1_%2").arg(table.memory.slot).arg(colour);
        plan_.add(op::Measure{table.memory.slot, valueTypeOf(*table.argument).scalar,
                              colours == 1 ? name : name + '.' + "rgb"[colour], variable});
        if (colours == 1)
            variables.setContext(name, Formula::variable(variable, 0));
    }
    const auto listed =
        std::ranges::find_if(tables_, [](const Table& each) { return each.argument->csvRows.has_value(); });
    if (listed == tables_.end() || !call_.writesRows)
        return;
    op::WriteRows::Table rows =
        rowsIn(*listed->argument, listed->memory.slot, variables, setup_.kernel.language);
    if (colours > 1) {
        const Formula each = rows.layout.elements * rows.layout.elementBytes;
        plan_.require(each > 0 && !(each > listed->bytes), rows.at,
                      Tr::tr("For a kernel that runs once for each colour, @csv needs a number of rows that "
                             "is known beforehand."));
        rows_ = rows_ < 0 ? plan_.newBuffer("rows", each * colours) : rows_;
        copyBytes(std::exchange(rows.slot, rows_), rows_, each * colour, each);
        rows.layout.elements = rows.layout.elements * colours;
    }
    if (colour + 1 == colours)
        plan_.add(op::WriteRows{{rows}, call_.csvPath});
}

void NativeMemory::copyBytes(Slot from, Slot to, const Formula& offset, const Formula& bytes) const
{
    const Extent size(bytes, 1);
    plan_.launchOver(ownProgram("paste.cl", {"lw_paste"}), 0, size,
                     {BufferOperand{from}, Scalars{Scalar::Long, {0, 0, 0, 0}}, BufferOperand{to},
                      Scalars{Scalar::Long, {offset, 0, 0, 0}}, ints(size)});
}

std::optional<Operand> NativeMemory::operandOf(const Argument& argument) const
{
    if (const NativeImage* image = imageCalled(argument.name()))
        return image->operand();
    if (const Table* table = tableCalled(argument.name()))
        return table->memory;
    return std::nullopt;
}

Slot NativeMemory::slotOf(const QString& table) const
{
    const Table* found = tableCalled(table);
    return found ? found->memory.slot : -1;
}

std::optional<Formula> lengthOfLinkedTable(const Call& call, std::span<const Call> earlier)
{
    for (const BufferLink& link : call.links) {
        const Call& giver = *std::ranges::find(earlier, link.node, &Call::node);
        const Argument& argument = *giver.kernel->findArgument(link.argument);
        if (argument.count && argument.variable.annotations.has("count"))
            return giver.variables.count(*argument.count);
        if (std::optional<Formula> length =
                giver.kernel->traits.makesImage ? std::nullopt : lengthOfLinkedTable(giver, earlier))
            return length;
    }
    return std::nullopt;
}

} // namespace lw
