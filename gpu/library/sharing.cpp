#include "gpu/library/sharing.h"

#include <QRegularExpression>

namespace lw {
namespace {

class Linker {
public:
    Linker(Stack& steps, const std::vector<QStringList>& variables, bool isPipeline, const PartParser& parse)
        : steps_(steps), variables_(variables), isPipeline_(isPipeline), parse_(parse), kernels_(steps.size())
    {
    }

    void link()
    {
        for (size_t index = 0; index < steps_.size(); ++index) {
            if (mayBeNative(steps_[index].source) || isPipeline_)
                kernels_[index] = parse_(steps_[index].source);
        }
        agreeOnTables();
        takeOddElementsRaw();
        for (size_t index = 0; index < steps_.size(); ++index) {
            if (kernels_[index] && kernels_[index]->isRunnable() && kernels_[index]->traits.bindsArguments)
                linkStep(index);
        }
    }

private:
    /// A file, and a name in it.
    using Name = std::pair<QString, QString>;
    struct Holder {
        size_t step = 0;
        const Argument* argument = nullptr;
    };

    Name nameOf(size_t index, const QString& argument) const
    {
        const qsizetype place = argumentNamesOf(*kernels_[index]).indexOf(argument);
        const QString variable = variables_.empty() ? QString() : variables_[index].value(place);
        return {steps_[index].source.path, variable.isEmpty() ? argument : variable};
    }

    /// To the kernel that fills a look-up table, it looks like an image of one row.
    void agreeOnTables()
    {
        for (bool hasChanged = true; std::exchange(hasChanged, false);) {
            const QMap<Name, size_t> tables = lastUsesAsTable();
            for (size_t index = 0; index < steps_.size(); ++index) {
                KernelSource& source = steps_[index].source;
                const QStringList before = source.bindings;
                for (const QString& name :
                     kernels_[index] ? argumentNamesOf(*kernels_[index]) : QStringList()) {
                    const Argument* argument = kernels_[index]->findArgument(name);
                    const auto use = tables.constFind(nameOf(index, name));
                    // A result may well be called what an earlier table was.
                    const bool isOnlyWritten = argument && argument->role == Role::Output;
                    if (use != tables.cend() && (!isOnlyWritten || *use > index) &&
                        !hasOwnValue(index, name) && isFilledBy(index, name))
                        bindAsBuffer(source, name);
                }
                if (source.bindings != before) {
                    kernels_[index] = parse_(source);
                    hasChanged = true;
                }
            }
        }
    }

    /// An image of structs or `short2` has no layout to be read by, and needs none to be handed on.
    void takeOddElementsRaw()
    {
        for (size_t index = 0; index < steps_.size(); ++index) {
            if (!kernels_[index] || kernels_[index]->isRunnable() || kernels_[index]->question)
                continue;
            KernelSource source = steps_[index].source;
            for (size_t earlier = 0; earlier < index; ++earlier) {
                const KernelPtr& giver = kernels_[earlier];
                for (const QString& name : argumentNamesOf(*kernels_[index])) {
                    const Argument* given = giver ? giver->findArgument(name) : nullptr;
                    if (given && given->role == Role::Scratch && !giver->traits.padsImages &&
                        nameOf(earlier, name) == nameOf(index, name))
                        bindAsBuffer(source, name);
                }
            }
            if (const KernelPtr bound = parse_(source); bound->isRunnable() && !bound->traits.padsImages)
                std::tie(steps_[index].source, kernels_[index]) = std::tie(source, bound);
        }
    }

    bool hasOwnValue(size_t index, const QString& name) const
    {
        const Values& values = steps_[index].values;
        const Argument* argument = kernels_[index]->findArgument(name);
        return values.contains(name)
                   ? linkIn(values[name]).isEmpty()
                   : argument && !isPipeline_ && argument->variable.annotations.has("default");
    }

    QMap<Name, size_t> lastUsesAsTable() const
    {
        QMap<Name, size_t> names;
        for (size_t index = 0; index < steps_.size(); ++index) {
            for (const Argument* argument :
                 kernels_[index] ? allArguments(*kernels_[index]) : std::vector<const Argument*>()) {
                if (isPlainMemory(*argument) && !hasOwnValue(index, argument->name()) &&
                    (argument->isRead || isPipeline_ || !kernels_[index]->traits.makesImage))
                    names[nameOf(index, argument->name())] = index;
            }
        }
        return names;
    }

    /// By this step or an earlier one. A kernel that cannot be bound yet may fill any of its arguments.
    bool isFilledBy(size_t last, const QString& argument) const
    {
        for (size_t index = 0; index <= last; ++index) {
            for (const QString& name : kernels_[index] ? argumentNamesOf(*kernels_[index]) : QStringList()) {
                const Argument* found = kernels_[index]->findArgument(name);
                if (nameOf(index, name) == nameOf(last, argument) &&
                    (found ? found->isChanged() : !kernels_[index]->isRunnable()))
                    return true;
            }
        }
        return false;
    }

    QString linkTo(size_t index)
    {
        if (steps_[index].name.isEmpty())
            steps_[index].name = unnamedStep(index);
        return steps_[index].name;
    }

    QString linkTo(const Holder& holder) { return linkTo(holder.step) + '.' + holder.argument->name(); }

    QString inputOf(size_t index)
    {
        return !steps_[index].from.isEmpty() ? steps_[index].from
               : index == 0                  ? inputName
                                             : linkTo(index - 1);
    }

    void linkStep(size_t index)
    {
        Step& step = steps_[index];
        const std::vector<const Argument*> arguments = allArguments(*kernels_[index]);
        const auto isInput = [](const Argument* each) {
            return each->role == Role::Input || each->role == Role::InPlace;
        };
        bool takesAny = false;
        for (const Argument* argument : arguments) {
            if (takesMemory(*argument) && !isInput(argument) && !step.values.contains(argument->name()) &&
                !hasOwnValue(index, argument->name()))
                takesAny = linkArgument(index, *argument) || takesAny;
        }
        const auto input = std::ranges::find_if(arguments, isInput);
        if (input != arguments.end() && step.from.isEmpty())
            linkInput(index, **input, takesAny);
        for (const Argument* argument : arguments) {
            const Name name = nameOf(index, argument->name());
            // Planes of one picture are inputs each, and only the first was linked.
            if (isInput(argument) && argument != *input && isPipeline_ && writers_.contains(name))
                step.values[argument->name()] = '@' + linkTo(writers_[name]);
            if (linkIn(step.values.value(argument->name())) == step.from && !step.from.isEmpty() &&
                argument->role == Role::Output)
                step.values.remove(argument->name());
            if (takesMemory(*argument) && !argument->isChanged())
                readers_.insert(name, {index, argument});
        }
        for (const Argument* argument : arguments) {
            if (argument->isChanged())
                anyWriters_[argument->name()] = writers_[nameOf(index, argument->name())] = {index, argument};
            if (argument->isWritten())
                lastResult_ = {index, argument};
        }
    }

    /// Whether it takes an image that an earlier kernel wrote.
    bool linkArgument(size_t index, const Argument& argument)
    {
        Step& step = steps_[index];
        const Name name = nameOf(index, argument.name());
        const bool isRead = !argument.isChanged() || (argument.role == Role::Scratch && argument.isRead);
        if (const auto writer = writers_.constFind(name); writer != writers_.cend()) {
            const bool isItself = steps_[writer->step].source.kernel == step.source.kernel;
            const bool isNamesake = !isRead && argument.isImage() && !writer->argument->isImage();
            if ((isPipeline_ && !isNamesake) || (isRead && !(isItself && argument.isChanged())))
                step.values[argument.name()] = '@' + linkTo(*writer);
            return isRead && argument.isImage();
        }
        // Without it the step could not run at all.
        if (const auto writer = anyWriters_.constFind(argument.name());
            writer != anyWriters_.cend() && !argument.isChanged() && !argument.isOptional) {
            step.values[argument.name()] = '@' + linkTo(*writer);
            return false;
        }
        const auto reader = readers_.constFind(name);
        if (reader == readers_.cend() || argument.isChanged())
            return false;
        const Step& earlier = steps_[reader->step];
        const QString& its = reader->argument->name();
        if (reader->argument->role == Role::Input && argument.isImage()) {
            step.values[argument.name()] = '@' + inputOf(reader->step);
        } else if (earlier.values.contains(its) && argument.role == reader->argument->role) {
            step.values[argument.name()] = earlier.values[its];
            if (earlier.images.contains(its))
                step.images[argument.name()] = earlier.images[its];
        }
        return false;
    }

    void linkInput(size_t index, const Argument& argument, bool takesOtherImages)
    {
        Step& step = steps_[index];
        const Name name = nameOf(index, argument.name());
        const auto writer = writers_.constFind(name);
        if (!isPipeline_) {
            // Which of several images counts as the input is only Lampwork's pick.
            const bool isMixed =
                index > 0 && (steps_[index - 1].opacity != 1 || steps_[index - 1].values.contains(maskKey));
            if (writer != writers_.cend() && writer->step + 1 == index && takesOtherImages && !isMixed)
                step.from = linkTo(*writer);
        } else if (writer != writers_.cend()) {
            step.from = linkTo(*writer);
        } else if (lastResult_.argument && variables_.empty() && !isReadByName(lastResult_)) {
            // Kernels that all say `in` and `out` are meant as a chain.
            step.from = linkTo(lastResult_);
        } else if (index > 0) {
            const auto reader = readers_.constFind(name);
            step.from = reader != readers_.cend() && reader->argument->role == Role::Input
                            ? inputOf(reader->step)
                            : inputName;
        }
    }

    /// Whether a kernel after the one that wrote it reads it by its name.
    bool isReadByName(const Holder& result) const
    {
        const Name wanted = nameOf(result.step, result.argument->name());
        for (size_t index = result.step + 1; index < steps_.size(); ++index) {
            for (const Argument* argument : allArguments(*kernels_[index])) {
                if (takesMemory(*argument) && nameOf(index, argument->name()) == wanted)
                    return argument->isRead && argument->role != Role::Output;
            }
        }
        return false;
    }

    Stack& steps_;
    const std::vector<QStringList>& variables_;
    bool isPipeline_;
    const PartParser& parse_;
    /// Null for a step that shares nothing.
    std::vector<KernelPtr> kernels_;
    /// The latest of each name.
    QMap<Name, Holder> writers_;
    QMap<Name, Holder> readers_;
    /// Of whatever file.
    QMap<QString, Holder> anyWriters_;
    Holder lastResult_;
};

} // namespace

bool mayBeNative(const KernelSource& source)
{
    static const QRegularExpression entry(R"(\b(__)?kernel\s+(void|__attr)|__global__)");
    return !source.kernel.isEmpty() || source.text.contains(entry);
}

bool mayShareBuffers(std::span<const Step> steps)
{
    return std::ranges::count_if(steps, mayBeNative, &Step::source) > 1;
}

void linkSteps(Stack& steps, const PartParser& parse)
{
    const std::vector<QStringList> none;
    Linker(steps, none, false, parse).link();
}

void linkPipeline(Stack& steps, const std::vector<QStringList>& variables, const PartParser& parse)
{
    Linker(steps, variables, true, parse).link();
}

bool takesMemory(const Argument& argument)
{
    return argument.isImage() || isPlainMemory(argument);
}

bool isPlainMemory(const Argument& argument)
{
    const bool mayBeFilled =
        argument.role == Role::Parameter && argument.type().isPointerOrArray() && argument.capacity == 0;
    return mayBeFilled || argument.role == Role::Buffer ||
           (argument.role == Role::Scratch && !argument.isImage());
}

void bindAsBuffer(KernelSource& source, const QString& argument)
{
    if (std::ranges::none_of(source.bindings,
                             [&](const QString& each) { return each.startsWith(argument + '='); }))
        source.bindings << argument + '=' + roleId(Role::Buffer);
}

} // namespace lw
