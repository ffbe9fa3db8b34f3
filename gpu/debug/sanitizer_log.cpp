#include "gpu/debug/sanitizer_log.h"

#include <QRegularExpression>

#include <algorithm>

namespace lw {
namespace {

class SanitizerReader {
public:
    explicit SanitizerReader(const LaunchTerms& launch) : launch_(launch) {}

    /// False for a message that is about no thread.
    bool read(const QString& text, std::vector<Finding>& findings) const
    {
        static const QRegularExpression invalid(R"(^Invalid __(\w+)__ (\w+) of size (\d+))");
        static const QRegularExpression hazard(R"(Potential (\w+) hazard detected.* at __shared__)");
        const std::vector<CheckedItem> threads = threadsIn(text);
        if (threads.empty())
            return false;
        const QString headline = text.section('\n', 0, 0);
        const std::vector<Location> places = placesIn(text);
        Finding finding{.at = places.empty() ? launch_.pass.function.at : places.front()};

        QRegularExpressionMatch match;
        if (headline.contains(invalid, &match)) {
            finding.kind = match.captured(2) == "read" ? Finding::Kind::BadRead : Finding::Kind::BadWrite;
            finding.message =
                describeAccess(finding, text, match.captured(1), match.captured(3).toLongLong());
        } else if (headline.contains(hazard, &match)) {
            // The same two lines come in either order.
            const auto [first, second] =
                std::minmax({finding.at, places.empty() ? finding.at : places.back()},
                            [](const auto& a, const auto& b) { return a.line < b.line; });
            finding.kind = Finding::Kind::Race;
            finding.at = second;
            const QString name = sharedNameAt(second);
            finding.message = (match.captured(1) == "WAW"
                                   ? Tr::tr("Data race on %1: two threads write it.")
                                   : Tr::tr("Data race on %1: one thread reads what another writes."))
                                  .arg(name.isEmpty() ? Tr::tr("shared memory") : '\'' + name + '\'') +
                              LaunchTerms::describeOtherAccess(second, first);
        } else if (headline.startsWith("Uninitialized")) {
            finding.kind = Finding::Kind::Uninitialised;
            const quint64 address = addressIn(text);
            const NotedMemory* memory = nearestTo(address);
            finding.message =
                memory
                    ? Tr::tr("Uninitialised read of '%1' at index %2.")
                          .arg(memory->name)
                          .arg(qint64(address - memory->address) / std::max<qint64>(memory->elementBytes, 1))
                    : Tr::tr("Uninitialised memory is read.");
        } else if (headline.startsWith("Barrier error") && headline.contains("Divergent")) {
            finding.kind = Finding::Kind::Divergence;
            finding.message = Tr::tr("Divergent barrier: not all the threads that it waits for reach it.");
        } else {
            finding.message =
                Tr::tr("compute-sanitizer reports: %1").arg(headline + (headline.endsWith('.') ? "" : "."));
        }

        auto kept =
            std::ranges::find_if(findings, [&](const Finding& each) { return each.isSameFaultAs(finding); });
        if (kept == findings.end()) {
            finding.message += ' ' + launch_.describe(threads);
            kept = findings.insert(findings.end(), finding);
        }
        for (const CheckedItem& thread : threads)
            launch_.markItem(*kept, thread);
        return true;
    }

private:
    static std::vector<CheckedItem> threadsIn(const QString& text)
    {
        static const QRegularExpression thread(R"([Tt]hread \((\d+),(\d+),(\d+)\))");
        static const QRegularExpression block(R"(in block \((\d+),(\d+),(\d+)\))");
        const auto triple = [](const QRegularExpressionMatch& match) {
            return CheckedItem::Triple{match.captured(1).toInt(), match.captured(2).toInt(),
                                       match.captured(3).toInt()};
        };
        std::vector<CheckedItem> threads;
        for (const QRegularExpressionMatch& match : thread.globalMatch(text))
            threads.push_back({triple(match), triple(block.match(text))});
        return threads;
    }

    /// For each thread, the innermost frame in the author's files. The tool gives no column.
    std::vector<Location> placesIn(const QString& text) const
    {
        static const QRegularExpression access(R"(\n\s*(?:Read|Write) Thread)");
        static const QRegularExpression frame(R"((lw_file_\d+):(\d+))");
        std::vector<Location> places;
        for (const QString& part : text.split(access)) {
            for (const QRegularExpressionMatch& match : frame.globalMatch(part)) {
                const Location at = launch_.placeOf(match.captured(1), match.captured(2).toInt(), 0);
                if (!at.file.isEmpty()) {
                    places.push_back(at);
                    break;
                }
            }
        }
        return places;
    }

    static quint64 addressIn(const QString& text)
    {
        static const QRegularExpression address(R"((?:Address|Access (?:to|at)) 0x([0-9a-f]+))");
        return address.match(text).captured(1).toULongLong(nullptr, 16);
    }

    bool isNamedAt(const QString& name, const Location& at) const
    {
        return std::ranges::any_of(launch_.kernel.tokens(), [&](const Token& each) {
            return each.at.line == at.line && each.text == name && each.at.file == at.file;
        });
    }

    /// An address has no owner, so this is a guess, and none is made for one that is far from all.
    const NotedMemory* nearestTo(quint64 address) const
    {
        const NotedMemory* nearest = nullptr;
        qint64 least = sanitizerPaddingBytes / 2;
        for (const NotedMemory& each : launch_.note.memories) {
            const auto offset = qint64(address - each.address);
            const qint64 distance = offset < 0 ? -(offset + 1) : std::max<qint64>(offset - each.bytes, 0);
            if (each.address != 0 && distance < least) {
                least = distance;
                nearest = &each;
            }
        }
        return nearest;
    }

    /// Empty unless the line names just one of the `__shared__` variables.
    QString sharedNameAt(const Location& at) const
    {
        const Tokens& tokens = launch_.kernel.tokens();
        QStringList names;
        bool declares = false;
        for (size_t index = 0; index + 1 < tokens.size(); ++index) {
            declares = tokens[index].is("__shared__") || (declares && !tokens[index].is(";"));
            const Token& next = tokens[index + 1];
            if (declares && tokens[index].isIdentifier() && (next.is("[") || next.is(";") || next.is(",")) &&
                isNamedAt(tokens[index].text, at))
                names << tokens[index].text;
        }
        names.removeDuplicates();
        return names.size() == 1 ? names.front() : QString();
    }

    QString describeAccess(const Finding& finding, const QString& text, const QString& space,
                           qint64 bytes) const
    {
        const quint64 address = addressIn(text);
        const NotedMemory* memory = space == "global" ? nearestTo(address) : nullptr;
        if (text.contains("is misaligned")) {
            return memory ? Tr::tr("Misaligned access of %1 bytes, at byte %2 of '%3'.")
                                .arg(bytes)
                                .arg(qint64(address - memory->address))
                                .arg(memory->name)
                          : Tr::tr("Misaligned access of %1 bytes of %2 memory.").arg(bytes).arg(space);
        }
        if (memory)
            return LaunchTerms::describeOffset(finding, *memory, qint64(address - memory->address), bytes);
        return LaunchTerms::describeStray(finding, space,
                                          space == "shared" ? sharedNameAt(finding.at) : QString(), bytes);
    }

    const LaunchTerms& launch_;
};

} // namespace

SanitizerReport readSanitizerLog(const QString& log, const LaunchTerms& launch)
{
    // After the rule that starts every line, a message has one space, and its other lines have more.
    static const QRegularExpression rule("^=+ ?", QRegularExpression::MultilineOption);
    static const QRegularExpression gap(R"(\n+(?=\S))");
    static const QRegularExpression summary(R"(^(?:ERROR|RACECHECK) SUMMARY: (\d+))");
    const SanitizerReader reader(launch);
    SanitizerReport report;
    QString complaint;
    std::optional<bool> countsErrors;
    QStringList messages = QString(log).remove(rule).split(gap);
    // A tool that was killed may have stopped within a message.
    if (!log.isEmpty() && !log.endsWith('\n'))
        messages.removeLast();
    for (const QString& text : std::as_const(messages)) {
        if (const QRegularExpressionMatch match = summary.match(text); match.hasMatch())
            countsErrors = countsErrors.value_or(false) || match.captured(1) != "0";
        else if (!reader.read(text, report.findings) && complaint.isEmpty() &&
                 !text.startsWith("COMPUTE-SANITIZER"))
            complaint = text.section('\n', 0, 0).trimmed();
    }
    if (!complaint.isEmpty())
        report.problem = Tr::tr("It says: %1").arg(complaint);
    else if (!countsErrors)
        report.problem = Tr::tr("Its log ends without a summary.");
    else if (*countsErrors)
        report.problem = Tr::tr("Its summary counts errors.");
    return report;
}

} // namespace lw
