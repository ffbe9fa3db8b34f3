#include "gpu/profile/pass_account.h"

#include "gpu/base/error.h"
#include "gpu/profile/multiprocessor.h"

#include <QLocale>

#include <cmath>

namespace lw {
namespace {

QString percentText(double share)
{
    return Tr::tr("%1%").arg(100 * share, 0, 'f', share < 0.0095 ? 1 : 0);
}

QString millisecondsText(double milliseconds)
{
    return QString::number(milliseconds, 'f', 3);
}

QString bytesText(double bytes)
{
    return QLocale().formattedDataSize(qint64(std::fmin(std::fabs(bytes), 1e18)), 1,
                                       QLocale::DataSizeSIFormat);
}

QString nameOfLimit(Limit limit)
{
    return std::array{Tr::tr("Memory"), Tr::tr("Arithmetic"), Tr::tr("Occupancy"),
                      Tr::tr("Spills"), Tr::tr("Launch"),     Tr::tr("Unknown")}[size_t(limit)];
}

QString whyMemory(const PassLimits& limits)
{
    if (limits.cacheMilliseconds > limits.memoryMilliseconds)
        return Tr::tr(
                   "Its many reads and writes take about %1 ms even from the cache. Let each value that it "
                   "loads serve more pixels.")
            .arg(millisecondsText(limits.cacheMilliseconds.value_or(0)));
    return Tr::tr("A copy of as many bytes takes %1 ms. Only moving fewer bytes would gain much.")
        .arg(millisecondsText(limits.memoryMilliseconds.value_or(0)));
}

QString whyArithmetic(const PassLimits& limits)
{
    const QString sentence =
        limits.busiest == Tally::Doubles
            ? Tr::tr("Its arithmetic in doubles takes about %1 ms at the device's full rate.")
        : limits.busiest == Tally::Special ? Tr::tr("Its divisions, roots, exponentials, sines and roundings "
                                                    "take about %1 ms at the device's full rate.")
        : limits.busiest == Tally::Logic
            ? Tr::tr("Its comparisons and work on bits take about %1 ms at the device's full rate.")
            : Tr::tr("Its instructions take about %1 ms at the device's full rate.");
    return sentence.arg(millisecondsText(limits.arithmeticMilliseconds.value_or(0)));
}

QString whyOccupancy(const PassReport& pass, const PassLimits& limits)
{
    using enum PassLimits::Crowding;
    const QString cause =
        limits.crowding == Registers ? Tr::tr("Each work-item takes %1 registers.").arg(pass.facts.registers)
        : limits.crowding == LocalMemory
            ? Tr::tr("Each group takes %1 of local memory.").arg(bytesText(pass.shape.localBytes))
        : limits.crowding == FewGroups ? Tr::tr("It has too few groups: %1.").arg(pass.shape.groups)
                                       : Tr::tr("Its groups are too small: %1.").arg(pass.shape.groupSize);
    return Tr::tr("It fills at most %1 of the device, too little to hide its waits.")
               .arg(percentText(limits.occupancy.value_or(0))) +
           ' ' + cause;
}

QString whyUnknown(const PassLimits& limits, const DeviceInfo& device)
{
    if (limits.arithmeticMilliseconds)
        return Tr::tr(
            "Memory, arithmetic, occupancy and spills do not explain its time. What is not measured "
            "may: scattered accesses, atomics, barriers, or long chains of dependent steps.");
    const QString untold =
        multiprocessorOf(device)
            ? Tr::tr("Its instructions were not counted: its code or its run is too long, or the driver is "
                     "too old.")
            : Tr::tr(
                  "This device tells neither instructions, occupancy nor spills, so the cause is not known.");
    if (!limits.memoryMilliseconds)
        return untold;
    return Tr::tr("A copy of as many bytes takes only %1 ms.")
               .arg(millisecondsText(*limits.memoryMilliseconds)) +
           ' ' + untold;
}

QString whyLimited(const PassReport& pass, const PassLimits& limits, const DeviceInfo& device)
{
    switch (limits.limit) {
    case Limit::Memory:
        return whyMemory(limits);
    case Limit::Arithmetic:
        return whyArithmetic(limits);
    case Limit::Occupancy:
        return whyOccupancy(pass, limits);
    case Limit::Spills:
        return Tr::tr("Each work-item keeps %1 bytes outside its registers, which moves about %2. Use fewer "
                      "values at once, and index arrays by constants only.")
            .arg(pass.facts.spilledBytes)
            .arg(bytesText(limits.spillTraffic));
    case Limit::Launch:
        return Tr::tr(
            "It ends so soon that the launch itself is much of its time. A larger image tells more.");
    case Limit::Unknown:
        break;
    }
    return whyUnknown(limits, device);
}

QString changeFrom(const PassTime& earlier, const PassReport& pass)
{
    constexpr double leastShare = 0.03;
    constexpr double clockStep = 0.002;
    const double change = std::abs(pass.milliseconds - earlier.milliseconds);
    if (change <= std::max(leastShare * earlier.milliseconds, clockStep))
        return Tr::tr("same");
    if (change <= std::max(earlier.spreadMilliseconds, pass.spreadMilliseconds))
        return Tr::tr("unsure");
    return (pass.milliseconds > earlier.milliseconds ? '+' : '-') +
           percentText(change / earlier.milliseconds);
}

PassAccount accountOf(const PassReport& pass, const DeviceInfo& device, const PassTime& earlier)
{
    PassAccount account{limitsOf(pass, device)};
    const PassLimits& limits = account.limits;
    account.limitText = nameOfLimit(limits.limit);
    account.reachedText =
        limits.reached && limits.limit != Limit::Launch ? percentText(*limits.reached) : Tr::tr("–");
    account.reason = whyLimited(pass, limits, device);
    if (limits.activeItems < 0.5 && limits.limit != Limit::Launch)
        account.reason += ' ' + Tr::tr("Only %1 of a warp's work-items take part in an instruction.")
                                    .arg(percentText(limits.activeItems));
    account.changeText = Tr::tr("–");
    if (earlier.milliseconds > 0) {
        account.earlierMilliseconds = earlier.milliseconds;
        account.changeText = changeFrom(earlier, pass);
    }
    return account;
}

} // namespace

StackAccounts accountsOf(const Stack& stack, const std::vector<StepReport>& steps, const DeviceInfo& device,
                         const PassTimes& earlier)
{
    StackAccounts accounts(steps.size());
    for (size_t step = 0; step < steps.size(); ++step) {
        for (const PassReport& pass : steps[step].passes) {
            const PassTime before =
                step < stack.size() ? earlier.value(passKey(stack, step, pass.name)) : PassTime();
            PassAccount& account = accounts[step].emplace_back(accountOf(pass, device, before));
            // A value may choose other passes, and then only the whole step compares.
            if (const PassTime whole =
                    step < stack.size() ? earlier.value(passKey(stack, step, {})) : PassTime();
                before.milliseconds == 0 && whole.milliseconds > 0)
                account.changeText =
                    Tr::tr("in all %1").arg(changeFrom(whole, {.milliseconds = steps[step].milliseconds()}));
        }
    }
    return accounts;
}

} // namespace lw
