#include "gpu/kernel/native/surplus_items.h"

#include "gpu/language/token_ranges.h"

#include <cmath>
#include <numeric>

namespace lw {
namespace {

/// How often the code names a side other than to find a row, or to repeat the edge. To those two it is all
/// the same whether the image is extended.
int tellingUsesOf(const QString& name, const Tokens& tokens, TokenRange body)
{
    int uses = 0;
    QList<bool> isHarmless = {false};
    for (size_t index = body.begin; index + 2 < body.end; ++index) {
        const Token& before = tokens[index - 1];
        if (tokens[index].is("(")) {
            const bool clamps = mentions({&before, 1}, {"clamp", "min"}) || before.text.endsWith("24");
            isHarmless << (clamps || isHarmless.last());
        } else if (tokens[index].is(")") && isHarmless.size() > 1) {
            isHarmless.removeLast();
        } else if (tokens[index].text == name && !isHarmless.last()) {
            const bool multiplies = (before.is("*") && !tokens[index - 2].text.contains('.')) ||
                                    (tokens[index + 1].is("*") && !tokens[index + 2].text.contains('.'));
            uses += multiplies ? 0 : 1;
        }
    }
    return uses;
}

class SurplusBinder {
public:
    SurplusBinder(Binding& binding, KernelProbe& probe, const Geometry& geometry, const ProbeScene& scene)
        : binding_(binding), probe_(probe), geometry_(geometry), scene_(scene), inner_(probe.trace(scene))
    {
    }

    void bind(int dimension, double pixels)
    {
        const int side = dimension == geometry_.columns() ? 0 : 1;
        int& padding = along(binding_.launch.padding, side);
        const int items = along(scene_.items, dimension);
        if (pixels > 1) {
            // An item that covers several pixels needs them all, unless it checks each.
            ProbeScene longer = scene_;
            ++along(longer.image, side);
            ++along(longer.items, dimension);
            const int writes = probe_.writes(longer, movedTo(scene_.inner(), dimension, items));
            if (writes == 0 || writes >= probe_.writesIn(inner_))
                padding = int(std::ceil(pixels));
        }
        if (binding_.launch.surplus != NativeLaunch::Surplus::Run ||
            along(binding_.kernel.traits.fixedSize, side) > 0)
            return;

        // An image that ends in the middle of a group.
        const int covered = along(scene_.itemsPerGroup, dimension);
        const int working = std::min(covered, along(scene_.group, dimension));
        const int first = std::max(items / covered - 1, 1) * covered + working / 2;
        ProbeScene cut = scene_;
        along(cut.items, dimension) = first;
        along(cut.image, side) = int(std::lround(first * pixels));
        const Trace surplus = probe_.trace(cut, movedTo(scene_.inner(), dimension, first));
        const Trace beyond =
            probe_.trace(cut, movedTo(scene_.inner(), dimension, first - working / 2 + working - 1));
        const bool hasMargin = covered < along(scene_.group, dimension);
        ProbeScene wider = scene_;
        along(wider.items, dimension) *= 2;
        const bool sharesOutWork = stridesByLaunch(wider);
        const bool needsWholeGroups =
            probe_.writesIn(inner_) == 0 || !inner_.isComplete ||
            (!sharesOutWork && std::ranges::any_of(binding_.images(), [&](int image) {
                return probe_.doubles(image, scene_, wider, scene_.inner());
            }));
        const bool writesBeyond =
            !sharesOutWork && (probe_.writesIn(beyond) > 0 || (!hasMargin && probe_.writesIn(surplus) > 0));
        const bool skipsBarriers = beyond.barriers < inner_.barriers;
        if (!needsWholeGroups && !writesBeyond && !skipsBarriers)
            return;

        // The guard before a barrier is one use.
        const Argument* told =
            sideUsedMoreThan(skipsBarriers ? 1 : 0, side == 0 ? Role::Width : Role::Height);
        if (told && !needsWholeGroups) {
            // CUDA does not wait at a barrier for threads that have returned.
            if (!writesBeyond && binding_.kernel.language == Language::CudaCpp)
                return;
            if (!skipsBarriers && pixels == 1 && canLeaveOutStores(dimension)) {
                binding_.launch.storeLimits[dimension] = told->name();
                return;
            }
        }
        const int whole =
            pixels >= 1 ? int(covered * pixels) : covered / std::gcd(covered, int(std::lround(1 / pixels)));
        padding = std::lcm(padding, std::max(whole, 1) * along(binding_.shrinksBy, side));
        if (told && !binding_.resizes() && !isFlipped(dimension)) {
            binding_.note(
                told->variable.at,
                Tr::tr("'%1' is rounded up to whole groups, which moves the centre and the edge. To be told "
                       "the true size, check it before each store, and not before a barrier.")
                    .arg(told->name()),
                Severity::Warning);
        }
    }

private:
    /// It needs the side to find the far end, and is extended so that it lands in place.
    bool isFlipped(int dimension)
    {
        const Trace further = probe_.trace(
            scene_, scene_.inner() + movedTo({}, dimension, along(scene_.itemsPerGroup, dimension)));
        return std::ranges::any_of(
            binding_.buffers(), [&](int image) { return reachOf(further, image) < reachOf(inner_, image); });
    }

    /// Its loop steps by the size of the launch, so any launch does the work just once.
    bool stridesByLaunch(const ProbeScene& wider)
    {
        const auto writesOf = [&](const Trace& trace) {
            QList<double> offsets;
            for (const MemoryAccess& each : trace.accesses) {
                if (each.isWrite && each.isReached && binding_.arguments[each.memory].isWritten())
                    offsets << each.offset;
            }
            return offsets;
        };
        const QList<double> own = writesOf(inner_);
        const QList<double> inWider = writesOf(probe_.trace(wider, scene_.inner()));
        return own.size() > 1 && inWider.size() > 1 && own.front() == inWider.front() && own != inWider;
    }

    const Argument* sideUsedMoreThan(int uses, Role side) const
    {
        const auto found = std::ranges::find_if(binding_.arguments, [&](const Argument& each) {
            return each.role == side &&
                   tellingUsesOf(each.name(), binding_.kernel.tokens(), binding_.function().body) > uses;
        });
        return found == binding_.arguments.end() ? nullptr : &*found;
    }

    /// Each item writes only its own pixel, in statements that can be told.
    bool canLeaveOutStores(int dimension)
    {
        if (geometry_.kind != Geometry::Kind::Grid || binding_.launch.itemsPerGroup || binding_.resizes() ||
            binding_.launch.numbering != NativeLaunch::Numbering::Global)
            return false;
        const Trace next = probe_.trace(scene_, scene_.inner() + movedTo({}, dimension, 1));
        QSet<const void*> sites;
        QStringList images;
        for (const MemoryAccess& each : inner_.accesses) {
            if (!each.isWrite)
                continue;
            const MemoryAccess* other = counterpart(inner_, each, next);
            if (!other || !binding_.arguments[each.memory].isWritten() ||
                std::abs(other->offset - each.offset) != geometry_.strides[each.memory].steps[dimension])
                return false;
            sites << each.site;
            images << binding_.arguments[each.memory].name();
        }
        return storesInto(images, binding_.kernel.tokens(), binding_.function().body).size() ==
               size_t(sites.size());
    }

    Binding& binding_;
    KernelProbe& probe_;
    const Geometry& geometry_;
    const ProbeScene& scene_;
    const Trace inner_;
};

} // namespace

void allowForSurplus(Binding& binding, KernelProbe& probe, const Geometry& geometry, const ProbeScene& scene,
                     std::array<double, 2> pixelsPerItem)
{
    SurplusBinder binder(binding, probe, geometry, scene);
    for (const int dimension : {0, 1}) {
        if (pixelsPerItem[dimension] > 0)
            binder.bind(dimension, pixelsPerItem[dimension]);
    }
}

std::vector<TokenRange> storesInto(const QStringList& images, const Tokens& tokens, TokenRange body)
{
    std::vector<TokenRange> stores;
    for (size_t index = body.begin; index + 1 < body.end; ++index) {
        const Token& first = tokens[index];
        const bool isCall = first.text.startsWith("write_image") || first.text.startsWith("vstore") ||
                            first.is("surf2Dwrite");
        if ((!isCall && !(images.contains(first.text) && tokens[index + 1].is("["))) ||
            !mentions({&tokens[index - 1], 1}, {";", "{", "}", ")", "else"}))
            continue;
        const TokenRange statement{index, findOutsideBrackets(tokens, {index, body.end}, ";") + 1};
        // After a cast, it is only read.
        const bool assigns =
            isCall || std::ranges::any_of(
                          std::array{"=", "+=", "-=", "*=", "/=", "|=", "&=", "^="}, [&](const char* symbol) {
                              return findOutsideBrackets(tokens, statement, symbol) < statement.end;
                          });
        const bool isOfImage = std::ranges::any_of(
            statement.in(tokens), [&](const Token& each) { return images.contains(each.text); });
        if (statement.end <= body.end && assigns && isOfImage) {
            stores.push_back(statement);
            index = statement.end - 1;
        }
    }
    return stores;
}

} // namespace lw
