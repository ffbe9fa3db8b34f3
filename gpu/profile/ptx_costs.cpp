#include "gpu/profile/ptx_costs.h"

#include <QRegularExpression>

namespace lw {
namespace {

struct PtxRule {
    /// Of the opcode's start.
    const char* pattern;
    double instructions;
    Tally unit = Tally::Instructions;
    double uses = 1;
};

/// The first that matches counts. Where the assembler has a choice of units, the quicker one is assumed.
constexpr auto ptxRules = std::to_array<PtxRule>({
    // These vanish, or become operands of other instructions.
    {R"((mov|cvta|neg|abs|not)\.|(ld|st)\.(param|const)|cvt\.[us]\d+\.[us]\d+$)", 0},
    {R"((div|sqrt|rcp)\.r.\.f64)", 14, Tally::Doubles, 8},
    {R"((add|sub|mul|fma|mad|setp)\..*f64)", 1, Tally::Doubles},
    {R"((div|sqrt|rcp)\.r.\.)", 9, Tally::Special},
    {R"((div|rem)\.[us])", 12, Tally::Special},
    {R"((div|sin|cos|ex2|lg2|tanh|sqrt|rsqrt|rcp)\.)", 2, Tally::Special},
    {R"(cvt\.r.i\.|cvt\..*f64|(popc|clz|bfind|brev)\.)", 1, Tally::Special},
    {R"((add|sub|mul|fma|mad)\..*f32)", 1, Tally::Floats},
    {R"((min|max|setp?|selp|and|or|xor|lop3|shr|shf|prmt|bfe|bfi)\.(?!pred))", 1, Tally::Logic},
    {R"(\w+\.pred)", 0},
});

void addAccess(const QString& opcode, Tallies& cost)
{
    static const QRegularExpression width(R"((?:\.v(\d))?\.[a-z]+(\d+)$)");
    const QRegularExpressionMatch found = width.match(opcode);
    const int bytes = std::max(found.captured(1).toInt(), 1) * found.captured(2).toInt() / 8;
    // PTX calls a work-item's own memory local, and a group's shared.
    const bool isSpill = opcode.contains(".local");
    cost[isSpill ? Tally::SpilledWords : Tally::Words] = std::max(bytes / 4, 1);
    cost[Tally::GlobalBytes] = isSpill || opcode.contains(".shared") ? 0 : bytes;
}

} // namespace

Tallies costOfPtx(const QString& opcode)
{
    static const QRegularExpression access(R"(^(ldu?|st|atom|red|tex|tld4|suld|sust)\.)");
    static const auto patterns = [] {
        std::vector<QRegularExpression> all(ptxRules.size());
        std::ranges::transform(ptxRules, all.begin(), [](const PtxRule& rule) {
            return QRegularExpression(QString("^(?:%1)").arg(rule.pattern));
        });
        return all;
    }();
    const auto found =
        std::ranges::find_if(patterns, [&](const auto& each) { return opcode.contains(each); });
    const PtxRule rule =
        found == patterns.end() ? PtxRule{"", 1} : ptxRules[size_t(found - patterns.begin())];
    Tallies cost;
    cost[rule.unit] = rule.uses;
    cost[Tally::Instructions] = cost[Tally::InstructionsOfItems] = rule.instructions;
    if (rule.instructions > 0 && opcode.contains(access))
        addAccess(opcode, cost);
    return cost;
}

} // namespace lw
