#include "gpu/kernel/native/table_launch.h"

#include "gpu/kernel/native/work_groups.h"
#include "gpu/kernel/variables.h"

#include <numeric>

namespace lw {
namespace {

/// The image's measures still mean the step's input.
void deriveMeasures(Binding& binding)
{
    static const QMap<Role, QString> values = {{Role::Width, "lw_width"},
                                               {Role::Height, "lw_height"},
                                               {Role::Size, "lw_width, lw_height"},
                                               {Role::Count, "lw_width * lw_height"},
                                               {Role::Channels, "1"},
                                               {Role::PitchInBytes, "lw_width"},
                                               {Role::PitchInElements, "lw_width"}};
    for (Argument& argument : binding.arguments) {
        if (values.contains(argument.role)) {
            argument.variable.annotations.addText("@value " + values[argument.role], argument.variable.at);
            argument.role = Role::Parameter;
        }
    }
}

class TableLauncher {
public:
    TableLauncher(Binding& binding, KernelProbe& probe)
        : binding_(binding), probe_(probe), scene_(bindGroups(binding, probe))
    {
    }

    QString items()
    {
        const bool knowsOnlyItsGroup = !binding_.uses({"get_global_id", "get_group_id", "blockIdx"});
        if (binding_.isSerial())
            return "1";
        if (knowsOnlyItsGroup && binding_.group)
            return "group.x";
        if (worksAt(scene_, 1) && !worksAt(scene_, far)) {
            for (const int index :
                 binding_.those([](const Argument& each) { return each.type().isInteger(); })) {
                if (worksAt(scene_.with(index, 2 * far), far))
                    return lengthNamedBy(index);
            }
            return QString::number(firstIdleItem());
        }
        // An unknown integer decides no condition, so each is tried with a value.
        for (const int index : binding_.those([](const Argument& each) { return each.type().isInteger(); })) {
            if (!worksAt(scene_.with(index, 300), far) && worksAt(scene_.with(index, 2 * far), far))
                return lengthNamedBy(index);
        }
        return tableLengthVariable;
    }

private:
    static constexpr int far = 1 << 22;

    QString lengthNamedBy(int index)
    {
        Argument& length = binding_.arguments[index];
        length.isLength = true;
        return length.name();
    }

    bool worksAt(const ProbeScene& scene, int item)
    {
        const Trace trace = probe_.trace(scene, QPoint(item, 0));
        return std::ranges::any_of(trace.accesses, [](const MemoryAccess& each) {
            return each.isReached && (each.origins & FromPosition) != 0;
        });
    }

    int firstIdleItem()
    {
        int working = 1;
        int idle = far;
        while (idle - working > 1) {
            const int middle = std::midpoint(working, idle);
            (worksAt(scene_, middle) ? working : idle) = middle;
        }
        return idle;
    }

    Binding& binding_;
    KernelProbe& probe_;
    ProbeScene scene_;
};

} // namespace

void bindTableLaunch(Binding& binding, KernelProbe& probe)
{
    deriveMeasures(binding);
    TableLauncher launcher(binding, probe);
    const Annotation* given = binding.entry.annotations.find("items");
    const Location& at = given ? given->at : binding.function().at;
    const QString items = given ? given->text : launcher.items();
    binding.workItems = Expression::parseList(tokensAt(items, at), at);
    binding.open.clear();
    if (!given)
        binding.note(at, Tr::tr("'%1' has no image, and gets %2 work-item(s). @items changes that.")
                             .arg(binding.function().name, items));
}

} // namespace lw
