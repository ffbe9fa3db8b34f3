#include "gpu/kernel/native/work_groups.h"

#include "gpu/kernel/native/group_size.h"
#include "gpu/kernel/native/host_settings.h"
#include "gpu/kernel/native/smaller_group.h"
#include "gpu/language/parser.h"
#include "gpu/language/token_ranges.h"

#include <cmath>

namespace lw {
namespace {

constexpr int largestGroup = 1024;

bool cooperates(const Binding& binding)
{
    const auto isWarpOrGroupCall = [](const QString& word) {
        return word.startsWith("__shfl") || word.startsWith("__syncthreads") ||
               word.startsWith("async_work_group") || word.startsWith("sub_group_") ||
               word.startsWith("work_group_") || (word.startsWith("__") && word.endsWith("_sync"));
    };
    return binding.has(Role::Local) ||
           std::ranges::any_of(binding.kernelWords + binding.helperWords, isWarpOrGroupCall) ||
           (binding.kernel.language == Language::OpenClC
                ? binding.uses({"barrier", "__local", "local"})
                : binding.uses({"__shared__", "__syncwarp", "this_thread_block", "this_grid"}));
}

/// How far an access moves for the next item in the group, and for the next group.
struct GroupSteps {
    double item = 0;
    double group = 0;

    double itemsPerGroup() const { return item == 0 ? 1 : group / item; }
};

class GroupBinder {
public:
    GroupBinder(Binding& binding, KernelProbe& probe)
        : binding_(binding), probe_(probe), launch_(binding.launch), cooperates_(cooperates(binding)),
          isCuda_(binding.kernel.language == Language::CudaCpp)
    {
    }

    ProbeScene bind()
    {
        readGivenGroup();
        pickAccess();
        const GroupSteps across = stepsAlong(0, 16);
        const GroupSteps down = stepsAlong(1, 16);
        isFlat_ = access_ ? down.group == 0 : !mentionsSecondDimension();
        if (isFlat_ && access_ && hasGroupPerLine(across))
            return bindGroupPerLine(across.group != 0);
        if (isFlat_)
            scene_.items = {int(pixelCount(scene_.image)), 1};

        const bool mayPretend = isCuda_ && !cooperates_ && !binding_.group && !helpersAskForPlace();
        const bool worksAlone = across.item == 0 || stepsAlong(0, 1).group == across.item;
        if (access_ && mayPretend && worksAlone &&
            ((across.item == 0 && down.item == 0) || binding_.uses({"gridDim"}))) {
            launch_.numbering = NativeLaunch::Numbering::ByGroup;
            scene_.group = scene_.itemsPerGroup = {1, 1};
            return scene_;
        }
        pickGroup();
        pickSurplus();
        return scene_;
    }

private:
    void readGivenGroup()
    {
        const Tokens& tokens = binding_.kernel.tokens();
        const TokenRange head = binding_.function().head();
        Parser parser(binding_.kernel.preprocessed, binding_.kernel.language, binding_.entry.scope);
        for (size_t index = head.begin; index + 1 < head.end; ++index) {
            if (!tokens[index].is("reqd_work_group_size") && !tokens[index].is("__launch_bounds__"))
                continue;
            QList<int> sides;
            for (const TokenRange side :
                 splitOutsideBrackets(tokens, insideBrackets(tokens, index + 1, head.end), ","))
                sides << int(std::clamp(parser.constant(side).value_or(1), 1.0, 65536.0));
            if (isCuda_)
                mostItems_ = std::min(mostItems_, sides.value(0, mostItems_));
            else
                binding_.group = {sides.value(0, 1), sides.value(1, 1)};
        }
        if (const Annotation* group = binding_.entry.annotations.find("group")) {
            if (binding_.group && binding_.group != group->asSize()) {
                throw SourceError(
                    group->at, Tr::tr("@group contradicts the kernel's reqd_work_group_size, which is %1x%2.")
                                   .arg(binding_.group->width())
                                   .arg(binding_.group->height()));
            }
            binding_.group = group->asSize();
        }
    }

    GroupSteps stepsAlong(int dimension, QSize group, const ProbeScene& scene)
    {
        const auto offsetAt = [&](const WorkItem& item) {
            const Trace trace = probe_.trace(scene, item);
            const MemoryAccess* found = access_ ? counterpart(base_, *access_, trace) : nullptr;
            return found ? found->offset : 0;
        };
        WorkItem nextItem = itemIn(group);
        WorkItem nextGroup = nextItem;
        const double own = offsetAt(nextItem);
        nextItem.local += movedTo({}, dimension, 1);
        nextGroup.group += movedTo({}, dimension, 1);
        return {std::abs(offsetAt(nextItem) - own), std::abs(offsetAt(nextGroup) - own)};
    }

    GroupSteps stepsAlong(int dimension, int side) { return stepsAlong(dimension, {side, side}, scene_); }

    /// The access that tells most plainly which pixel a work-item is for.
    void pickAccess()
    {
        base_ = probe_.trace(scene_, itemIn({16, 16}));
        const auto rank = [](const MemoryAccess* each) {
            return ((each->origins & (FromSetting | FromRounding)) != 0 ? 2 : 0) + (each->isWrite ? 0 : 1);
        };
        std::array<const MemoryAccess*, 4> firsts = {};
        for (const MemoryAccess& each : base_.accesses) {
            if (binding_.arguments[each.memory].isImage() && (each.origins & FromPosition) != 0 &&
                !firsts[rank(&each)])
                firsts[rank(&each)] = &each;
        }
        const MemoryAccess* fallback = nullptr;
        for (const MemoryAccess* each : firsts) {
            access_ = each;
            fallback = fallback ? fallback : each;
            const GroupSteps across = stepsAlong(0, 16);
            if (each && across.group > 0 && isPlausible(across.itemsPerGroup()))
                return;
        }
        access_ = fallback && rank(fallback) < 2 ? fallback : nullptr;
    }

    static bool isPlausible(double itemsPerGroup)
    {
        return itemsPerGroup >= 1 && itemsPerGroup <= 4096 && itemsPerGroup == std::floor(itemsPerGroup);
    }

    bool mentionsSecondDimension() const
    {
        const Tokens& tokens = binding_.kernel.tokens();
        for (size_t index = 0; index + 2 < tokens.size(); ++index) {
            if (mentions({&tokens[index], 1}, {"get_global_id", "get_group_id", "blockIdx"}) &&
                mentions({&tokens[index + 2], 1}, {"1", "y"}))
                return true;
        }
        return false;
    }

    bool helpersAskForPlace() const
    {
        return binding_.helperWords.intersects({"threadIdx", "blockIdx", "blockDim", "gridDim"});
    }

    /// The distance between groups then depends on the image's size, or there is just one group.
    bool hasGroupPerLine(const GroupSteps& across)
    {
        ProbeScene larger = scene_;
        larger.image *= 2;
        larger.pitch *= 2;
        larger.unknown *= 2;
        WorkItem wide = itemIn({16, 16});
        const bool usesGroupCountAsWidth = across.item == wide.groupCount.width() * across.group;
        return across.item > 0 && (across.group == 0 || usesGroupCountAsWidth ||
                                   stepsAlong(0, {16, 16}, larger).itemsPerGroup() != across.itemsPerGroup());
    }

    ProbeScene bindGroupPerLine(bool hasLines)
    {
        launch_.numbering = NativeLaunch::Numbering::GroupPerLine;
        scene_.hasGroupPerLine = true;
        scene_.group = scene_.itemsPerGroup = {1, 1};
        if (!hasLines)
            scene_.items = {int(pixelCount(scene_.image)), 1};
        if (isCuda_ && !cooperates_ && !binding_.group && !helpersAskForPlace())
            return scene_;
        launch_.surplus = NativeLaunch::Surplus::Avoided;
        const bool stridesAlongLine =
            probe_.writesIn(probe_.trace(scene_, itemIn({16, 16}))) > probe_.writesIn(probe_.trace(scene_));
        if (!binding_.group && stridesAlongLine)
            binding_.group = hostGroupOf(binding_).value_or(
                QSize(cooperates_ ? 256 : std::min(256, binding_.kernel.largestGroup), 1));
        return scene_;
    }

    QSize coveredBy(QSize group, const ProbeScene& scene)
    {
        QSize covered = group;
        for (int dimension = 0; dimension < (isFlat_ ? 1 : 2) && access_; ++dimension) {
            const GroupSteps steps = stepsAlong(dimension, group, scene);
            if (steps.group > 0 && isPlausible(steps.itemsPerGroup()))
                along(covered, dimension) = int(steps.itemsPerGroup());
        }
        return covered;
    }

    void pickGroup()
    {
        const QSize inSmall = coveredBy({16, 16}, scene_);
        const QSize inLarge = coveredBy({32, 32}, scene_);
        const bool isFlexible = inSmall == QSize(16, 16) && inLarge == QSize(32, 32);
        if (!binding_.group && (cooperates_ || !isFlexible || mostItems_ < 256)) {
            const auto fixedAlong = [&](int dimension) {
                return along(inSmall, dimension) == along(inLarge, dimension) ? along(inSmall, dimension) : 0;
            };
            binding_.group =
                findGroupSize(binding_, probe_, scene_, {fixedAlong(0), fixedAlong(1)}, mostItems_);
            if (pixelCount(*binding_.group) > size_t(binding_.kernel.largestGroup)) {
                const auto covered = [&](QSize group) { return coveredBy(group, scene_); };
                const QSize usual = *binding_.group;
                binding_.group = smallerGroup(binding_, probe_, scene_, usual, covered).value_or(usual);
                if (binding_.group != usual) {
                    binding_.note(
                        binding_.function().at,
                        Tr::tr("The code suggests groups of %1x%2, which are too large for this device.")
                            .arg(usual.width())
                            .arg(usual.height()));
                }
            }
            binding_.note(binding_.function().at,
                          Tr::tr("'%1' runs in groups of %2x%3. '// @group W H' changes that.")
                              .arg(binding_.function().name)
                              .arg(binding_.group->width())
                              .arg(binding_.group->height()));
        }
        scene_.group = binding_.group.value_or(QSize(16, isFlat_ ? 1 : 16));
        scene_.itemsPerGroup = scene_.group;
        if (binding_.entry.annotations.has("items"))
            return;
        scene_.itemsPerGroup = coveredBy(scene_.group, scene_);
        if (scene_.itemsPerGroup != scene_.group)
            launch_.itemsPerGroup = scene_.itemsPerGroup;
        ProbeScene changed = scene_;
        changed.unknown = changed.setting = 2;
        ProbeScene unchanged = scene_;
        unchanged.unknown = 1;
        const auto spacingIn = [&](const ProbeScene& scene) {
            return stepsAlong(0, scene_.group, scene).itemsPerGroup();
        };
        if (cooperates_ && (coveredBy(scene_.group, changed) != coveredBy(scene_.group, unchanged) ||
                            (binding_.hasSide(Role::Width) && spacingIn(changed) != spacingIn(unchanged)))) {
            throw SourceError(binding_.function().at,
                              Tr::tr("How many pixels a group of '%1' covers depends on an argument. Give "
                                     "the number of work-items with "
                                     "a line such as '// @items ceil(width / (group.x - 2 * radius)) * "
                                     "group.x, ceil(height / (group.y - 2 * radius)) * group.y'.")
                                  .arg(binding_.function().name));
        }
    }

    void pickSurplus()
    {
        const QString& name = binding_.function().name;
        const Tokens& tokens = binding_.kernel.tokens();
        const bool isCalled =
            !isCuda_ &&
            std::ranges::any_of(binding_.kernel.outline.declarations, [&](const Declaration& each) {
                const TokenSpan body = each.body.in(tokens);
                return std::ranges::adjacent_find(body, [&](const Token& a, const Token& b) {
                           return a.text == name && b.is("(");
                       }) != body.end();
            });
        const bool isBeyondEditing = isCalled || binding_.uses({"get_num_groups", "gridDim"}) ||
                                     binding_.helperWords.contains("get_global_size");
        if (cooperates_ || launch_.itemsPerGroup || (binding_.group && isBeyondEditing))
            launch_.surplus = NativeLaunch::Surplus::Run;
        else if (isBeyondEditing)
            launch_.surplus = NativeLaunch::Surplus::Avoided;
    }

    Binding& binding_;
    KernelProbe& probe_;
    NativeLaunch& launch_;
    bool cooperates_;
    bool isCuda_;
    bool isFlat_ = false;
    int mostItems_ = largestGroup;
    ProbeScene scene_;
    Trace base_;
    const MemoryAccess* access_ = nullptr;
};

} // namespace

ProbeScene bindGroups(Binding& binding, KernelProbe& probe)
{
    return GroupBinder(binding, probe).bind();
}

} // namespace lw
