#include "gpu/profile/counting_ptx.h"

#include "gpu/profile/ptx_costs.h"

#include <QHash>
#include <QRegularExpression>

namespace lw {
namespace {

constexpr const char* tallyRegisters = R"(
    .reg .b32 %lw_tally<TALLIES>;
    .reg .b32 %lw_a, %lw_b;
    .reg .b64 %lw_place, %lw_wide;
    .reg .pred %lw_holds;
)";

/// The first of a warp's active lanes counts for the warp.
constexpr const char* findLeader = R"(
    activemask.b32 %lw_a;
    mov.u32 %lw_b, %lanemask_lt;
    and.b32 %lw_a, %lw_a, %lw_b;
    setp.eq.u32 %lw_holds, %lw_a, 0;
)";

constexpr const char* findSum = R"(
    mov.u32 %lw_a, %ctaid.x;
    mov.u32 %lw_b, %laneid;
    add.u32 %lw_a, %lw_a, %lw_b;
    rem.u32 %lw_a, %lw_a, SUMS;
    mov.u64 %lw_place, lw_tallies;
    mad.wide.u32 %lw_place, %lw_a, 8, %lw_place;
)";

constexpr const char* addToSum = R"(
    setp.ne.u32 %lw_holds, %lw_tallyINDEX, 0;
    cvt.u64.u32 %lw_wide, %lw_tallyINDEX;
    @%lw_holds red.global.add.u64 [%lw_place+OFFSET], %lw_wide;
    mov.u32 %lw_tallyINDEX, 0;
)";

constexpr const char* sumsAndCollector = R"(
.global .align 8 .b8 lw_tallies[BYTES];

.visible .entry COLLECTOR(.param .u64 .ptr .global .align 8 lw_target)
{
    .reg .b32 %group, %item;
    .reg .b64 %offset, %from, %to, %sum;
    mov.u32 %group, %ctaid.x;
    mov.u32 %item, %tid.x;
    mad.lo.u32 %item, %group, SUMS, %item;
    mul.wide.u32 %offset, %item, 8;
    mov.u64 %from, lw_tallies;
    add.u64 %from, %from, %offset;
    ld.param.u64 %to, [lw_target];
    add.u64 %to, %to, %offset;
    atom.global.exch.b64 %sum, [%from], 0;
    st.global.u64 [%to], %sum;
    ret;
}
)";

QString filledIn(QString text, size_t index = 0)
{
    constexpr size_t bytesOfOne = CountingPtx::sums * sizeof(quint64);
    return text.replace("TALLIES", QString::number(Tallies::count))
        .replace("SUMS", QString::number(CountingPtx::sums))
        .replace("BYTES", QString::number(Tallies::count * bytesOfOne))
        .replace("COLLECTOR", CountingPtx::collector)
        .replace("INDEX", QString::number(index))
        .replace("OFFSET", QString::number(index * bytesOfOne));
}

/// Goes through the lines. Each straight run of instructions adds its cost to registers, and a function adds
/// those to the sums as it returns.
class CountingWriter {
public:
    explicit CountingWriter(const QMap<QString, int>& registers) : registers_(registers) {}

    void add(const QString& line)
    {
        const QString code = line.left(line.indexOf("//")).trimmed();
        const bool opensFunction = depth_ == 0 && code == "{" && !header_.isEmpty();
        if (opensFunction)
            limitRegisters();
        else if (isInFunction_)
            readBody(code);
        else
            readHeader(code);
        result_.text += line + '\n';
        if (opensFunction)
            beginBody();
        if (code.startsWith(".address_size"))
            result_.text += filledIn(sumsAndCollector);
        if (isInFunction_) {
            depth_ += code.count('{') - code.count('}');
            isInFunction_ = depth_ > 0;
        }
    }

    CountingPtx finish()
    {
        const int ofFunctions = result_.arrayBytes.take({});
        for (auto each = registers_.keyBegin(); each != registers_.keyEnd(); ++each)
            result_.arrayBytes[*each] += ofFunctions;
        return result_;
    }

private:
    void readHeader(const QString& code)
    {
        if (!header_.isEmpty() || code.contains(".entry") || code.contains(".func"))
            header_ += code + ' ';
        if (code.endsWith(';'))
            header_.clear();
    }

    void limitRegisters()
    {
        static const QRegularExpression entry(R"(\.entry\s+([\w$]+))");
        static const QRegularExpression ownLimit(R"(\.(maxntid|reqntid|maxnreg))");
        constexpr int enoughForAnyGroup = 64;
        kernel_ = entry.match(header_).captured(1);
        if (!kernel_.isEmpty() && !header_.contains(ownLimit))
            result_.text +=
                QString(".maxnreg %1\n").arg(std::max(registers_.value(kernel_), enoughForAnyGroup));
    }

    void beginBody()
    {
        header_.clear();
        isInFunction_ = true;
        pending_ = {};
        result_.text += filledIn(tallyRegisters);
        for (size_t index = 0; index < Tallies::count; ++index)
            result_.text += filledIn("    mov.u32 %lw_tallyINDEX, 0;\n", index);
    }

    void readBody(const QString& code)
    {
        static const QRegularExpression label(R"(^[\w$]+:$)");
        static const QRegularExpression array(R"(^\.local .*\[(\d+)\])");
        static const QRegularExpression instruction(
            R"((?:^|[;{])\s*(?:@\S+\s+)?([a-z][\w.:]*)(?:\s[^;]*)?(?=;))");
        static const QRegularExpression jump(R"(^(?:@\S+\s+)?(bra|brx|ret|exit)\b)");
        if (code.startsWith(".local"))
            result_.arrayBytes[kernel_] += array.match(code).captured(1).toInt();
        for (const QRegularExpressionMatch& each : instruction.globalMatch(code)) {
            const QString opcode = each.captured(1);
            if (!costs_.contains(opcode))
                costs_[opcode] = costOfPtx(opcode);
            pending_.add(costs_[opcode]);
        }
        const QString leaves = jump.match(code).captured(1);
        if (!leaves.isEmpty() || code.contains(label))
            countPending();
        if (leaves == "ret" || leaves == "exit") {
            result_.text += filledIn(findSum);
            for (size_t index = 0; index < Tallies::count; ++index)
                result_.text += filledIn(addToSum, index);
        }
    }

    void countPending()
    {
        if (pending_[Tally::Instructions] > 0)
            result_.text += findLeader;
        for (size_t index = 0; index < Tallies::count; ++index) {
            const bool isForEachItem =
                Tally(index) == Tally::InstructionsOfItems || Tally(index) == Tally::GlobalBytes;
            const QString tally = "%lw_tally" + QString::number(index);
            if (const auto amount = qint64(std::exchange(pending_.values[index], 0)); amount > 0) {
                result_.text += QString(isForEachItem ? "    " : "    @%lw_holds ") + "add.u32 " + tally +
                                ", " + tally + ", " + QString::number(amount) + ";\n";
            }
        }
    }

    const QMap<QString, int>& registers_;
    CountingPtx result_;
    /// Of a function whose body has not begun.
    QString header_;
    /// Empty in any other function.
    QString kernel_;
    bool isInFunction_ = false;
    qsizetype depth_ = 0;
    Tallies pending_;
    QHash<QString, Tallies> costs_;
};

} // namespace

std::optional<CountingPtx> withCounting(const QString& ptx, const QMap<QString, int>& registers)
{
    if (!ptx.contains("\n.address_size 64"))
        return std::nullopt;
    CountingWriter writer(registers);
    for (const QString& line : ptx.split('\n'))
        writer.add(line);
    return writer.finish();
}

} // namespace lw
