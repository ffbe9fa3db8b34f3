#include "gpu/device/register_report.h"

#include <QRegularExpression>

namespace lw {

void readRegisterReport(const QString& log, const QString& kernel, KernelFacts& facts)
{
    static const QRegularExpression numbers(R"((\d+) bytes stack frame[\s\S]*?Used (\d+) registers)");
    const qsizetype start = log.indexOf("entry function '" + kernel + '\'');
    if (start < 0)
        return;
    if (const QRegularExpressionMatch found = numbers.match(log, start); found.hasMatch()) {
        facts.spilledBytes = found.captured(1).toInt();
        facts.registers = found.captured(2).toInt();
    }
}

} // namespace lw
