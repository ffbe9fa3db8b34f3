#include "gpu/debug/oclgrind_log.h"

#include "gpu/debug/builtin_watch.h"
#include "gpu/debug/launch_terms.h"
#include "gpu/debug/loop_watch.h"

#include <QRegularExpression>

#include <algorithm>
#include <functional>

namespace lw {
namespace {

/// Oclgrind numbers the buffers in an address's top bits, so a read before one borrows from its number.
qint64 offsetInBuffer(quint64 address)
{
    constexpr int numberBits = 16;
    return qint64(address << numberBits) >> numberBits;
}

/// That of a message about the read of one byte, and otherwise 0.
quint64 signalledAddress(const QString& text)
{
    static const QRegularExpression read(R"(^Invalid read of size 1 at global memory address 0x(\w+))");
    return read.match(text).captured(1).toULongLong(nullptr, 16);
}

/// Reads the messages of one launch.
class LaunchReader : private LaunchTerms {
public:
    using LaunchTerms::LaunchTerms;

    /// False for any other message.
    bool readLoopSignal(const QString& text, OclgrindReport& report) const
    {
        const std::optional<LoopSignal> signal = LoopSignal::fromAddress(signalledAddress(text));
        if (!signal || signal->token >= kernel.tokens().size())
            return false;
        LongLoop loop{{.at = kernel.tokens()[signal->token].at}, signal->turns};
        auto known = std::ranges::find_if(
            report.longLoops, [&](const LongLoop& each) { return each.finding.at == loop.finding.at; });
        if (known == report.longLoops.end())
            known = report.longLoops.insert(known, {loop.finding});
        if (loop.turns > known->turns) {
            const std::vector<CheckedItem> items = itemsIn(text);
            loop.finding.message =
                Tr::tr("This loop may never end: it had made over %1 turns when the time ran out.")
                    .arg(loop.turns) +
                ' ' + describe(items);
            mark(loop.finding, items, text);
            report.lastLoop = *known = loop;
        } else if (report.lastLoop && report.lastLoop->finding.at == loop.finding.at) {
            report.lastLoop.reset();
        }
        return true;
    }

    void read(const QString& text, std::vector<Finding>& findings)
    {
        static const QRegularExpression invalid(
            R"(^Invalid (read|write) of size (\d+) at (\w+) memory address 0x(\w+))");
        static const QRegularExpression exceeds(R"(^Index \((-?\d+)\) exceeds static array size \((\d+)\))");
        static const QRegularExpression race(R"(^(\w+)-write data race at (\w+) memory address 0x(\w+))");
        const quint64 address = signalledAddress(text);
        if (const std::optional<ImageSignal> signal = ImageSignal::fromAddress(address);
            signal && signal->token < kernel.tokens().size() &&
            kernel.tokens()[signal->token].text.contains("_image")) {
            imageAccess_ = signal;
            return;
        }
        const std::optional<QPoint> point = ImageSignal::pointFromAddress(address);
        const QString headline = text.section('\n', 0, 0);
        const std::vector<Location> places = placesIn(text);
        Finding finding{.at = places.empty() ? Location() : places.front()};
        if (finding.at.file.isEmpty() || finding.at == pass.function.at) {
            finding.at = lastReturn();
            finding.isPlacedRoughly = true;
        }

        QRegularExpressionMatch match;
        bool replacesVaguer = false;
        if (point && imageAccess_) {
            finding = strayImageAccess(*imageAccess_, *point);
        } else if (headline.contains(invalid, &match)) {
            const bool reads = match.captured(1) == "read";
            finding.kind = reads ? Finding::Kind::BadRead : Finding::Kind::BadWrite;
            finding.message =
                describeAddress(finding, match.captured(3), match.captured(4).toULongLong(nullptr, 16),
                                match.captured(2).toLongLong());
        } else if (headline.contains(exceeds, &match)) {
            finding.kind = text.contains("  store ") ? Finding::Kind::BadWrite : Finding::Kind::BadRead;
            finding.message = describeIndex(finding, arrayAt(finding.at), match.captured(1).toLongLong(),
                                            match.captured(2).toLongLong());
            replacesVaguer = true;
        } else if (headline.contains(race, &match)) {
            finding.kind = Finding::Kind::Race;
            finding.message = describeRace(finding.at, match, places.size() > 1 ? places[1] : Location());
        } else if (headline.contains("ninitialized")) {
            // What a stray read gives counts as uninitialised too, and would only repeat that finding.
            if (hasStrayRead_)
                return;
            finding.kind = Finding::Kind::Uninitialised;
            finding.message = describeUninitialised(finding, text);
        } else if (headline.contains("divergence")) {
            finding.kind = Finding::Kind::Divergence;
            finding.message = describeDivergence(text);
        } else {
            finding.message = Tr::tr("Oclgrind reports: %1.").arg(headline);
        }
        hasStrayRead_ = hasStrayRead_ || (finding.kind == Finding::Kind::BadRead && !point);

        const auto same =
            std::ranges::find_if(findings, [&](const Finding& each) { return each.isSameFaultAs(finding); });
        const bool isNew = same == findings.end();
        const bool isTold = isNew || (replacesVaguer && &*same == &findings.back() && justAdded_);
        justAdded_ = isNew;
        Finding& kept = isNew ? findings.emplace_back(finding) : *same;
        const std::vector<CheckedItem> items = itemsIn(text);
        if (isTold)
            kept.message = finding.message + ' ' + describe(items);
        if (isNew || kept.step == note.step)
            mark(kept, items, text);
    }

private:
    void mark(Finding& finding, const std::vector<CheckedItem>& items, const QString& text) const
    {
        static const QRegularExpression group(R"(Work-group: \((\d+),(\d+))");
        for (const CheckedItem& item : items)
            markItem(finding, item);
        if (QRegularExpressionMatch match; items.empty() && text.contains(group, &match))
            markGroup(finding, {match.captured(1).toInt(), match.captured(2).toInt(), 0});
    }

    Finding strayImageAccess(const ImageSignal& signal, QPoint point) const
    {
        const auto call = kernel.tokens().begin() + qsizetype(signal.token);
        const auto image = std::find_if(call + 1, kernel.tokens().end(), std::mem_fn(&Token::isIdentifier));
        const bool reads = call->text.startsWith("read");
        return {
            reads ? Finding::Kind::BadRead : Finding::Kind::BadWrite, call->at,
            (reads
                 ? Tr::tr("Out-of-bounds read of '%1' at (%2, %3); the valid range is (0, 0) to (%4, %5).")
                 : Tr::tr("Out-of-bounds write to '%1' at (%2, %3); the valid range is (0, 0) to (%4, %5)."))
                .arg(image->text)
                .arg(point.x())
                .arg(point.y())
                .arg(signal.size.width() - 1)
                .arg(signal.size.height() - 1)};
    }

    static QString describeUninitialised(const Finding& finding, const QString& text)
    {
        if (finding.isPlacedRoughly)
            return Tr::tr("An uninitialised value goes into the result, or into a place to read or write.");
        if (!text.startsWith("Controlflow")) {
            return text.section('\n', 0, 0).contains("written")
                       ? Tr::tr("An uninitialised value is stored.")
                       : Tr::tr("An uninitialised value is used as an index.");
        }
        // Oclgrind calls that control flow too.
        return text.contains("call spir_func ")
                   ? Tr::tr("An uninitialised value is given to a built-in function.")
                   : Tr::tr("An uninitialised value decides a branch.");
    }

    std::vector<Location> placesIn(const QString& text) const
    {
        static const QRegularExpression place(R"(At line (\d+) \(column (\d+)\) of (\S*))");
        std::vector<Location> places;
        for (const QRegularExpressionMatch& match : place.globalMatch(text))
            places.push_back(
                placeOf(match.captured(3), match.captured(1).toInt(), match.captured(2).toInt()));
        return places;
    }

    Location lastReturn() const
    {
        Location at = pass.function.at;
        for (const Token& token : pass.function.body.in(kernel.tokens())) {
            if (token.is("return") && !pass.function.isKernel && !pass.find(Role::Output) && pass.makesPixels)
                at = token.at;
        }
        return at;
    }

    /// A load is placed at the start of its operand, and a store at the operator that follows it.
    QString arrayAt(const Location& at) const
    {
        const Tokens& tokens = kernel.tokens();
        auto index = size_t(std::ranges::find(tokens, at, &Token::at) - tokens.begin());
        if (index + 1 >= tokens.size())
            return {};
        if (tokens[index].isIdentifier())
            return tokens[index + 1].is("[") ? tokens[index].text : QString();
        if (tokens[index].is("*"))
            return tokens[index + 1].isIdentifier() ? tokens[index + 1].text : QString();
        for (int depth = 0; index-- > 0 && !tokens[index].is(";");) {
            depth += int(tokens[index].is("]")) - int(tokens[index].is("["));
            if (depth == 0 && tokens[index].isIdentifier() && tokens[index + 1].is("["))
                return tokens[index].text;
        }
        return {};
    }

    const NotedMemory* memoryAt(const Location& at, const QString& space, quint64 address) const
    {
        const QString name = space == "local" ? arrayAt(at) : QString();
        for (const NotedMemory& each : note.memories) {
            if (space == "local" ? each.address == 0 && each.name == name
                                 : space != "private" && each.address != 0 &&
                                       each.address == address - quint64(offsetInBuffer(address)))
                return &each;
        }
        return nullptr;
    }

    QString describeAddress(const Finding& finding, const QString& space, quint64 address, qint64 bytes) const
    {
        if (const NotedMemory* memory = memoryAt(finding.at, space, address))
            return describeOffset(finding, *memory, offsetInBuffer(address), bytes);
        return describeStray(finding, space, arrayAt(finding.at), bytes);
    }

    QString describeRace(const Location& at, const QRegularExpressionMatch& match,
                         const Location& other) const
    {
        const quint64 address = match.captured(3).toULongLong(nullptr, 16);
        const NotedMemory* memory = memoryAt(at, match.captured(2), address);
        const QString name = memory ? memory->name : arrayAt(at);
        const QString what = name.isEmpty() ? Tr::tr("%1 memory").arg(match.captured(2)) : '\'' + name + '\'';
        const QString where = memory && memory->elementBytes > 0
                                  ? Tr::tr("index %1").arg(offsetInBuffer(address) / memory->elementBytes)
                                  : Tr::tr("byte %1").arg(offsetInBuffer(address));
        return (match.captured(1) == "Read"
                    ? Tr::tr("Data race on %1 at %2: one work-item reads what another writes.")
                    : Tr::tr("Data race on %1 at %2: two work-items write it."))
                   .arg(what, where) +
               describeOtherAccess(at, other);
    }

    static QString describeDivergence(const QString& text)
    {
        static const QRegularExpression share(R"(Work-group: \((\d+),(\d+)[^O]*Only (\d+) out of (\d+))");
        const QRegularExpressionMatch match = share.match(text);
        return match.hasMatch()
                   ? Tr::tr("Divergent barrier: only %3 of the %4 work-items of group (%1, %2) reach it.")
                         .arg(match.captured(1), match.captured(2), match.captured(3), match.captured(4))
                   : Tr::tr("Divergent barrier: the work-items of a group wait at different ones.");
    }

    static std::vector<CheckedItem> itemsIn(const QString& text)
    {
        static const QRegularExpression entity(R"(Local\((\d+),(\d+),(\d+)\) Group\((\d+),(\d+),(\d+)\))");
        std::vector<CheckedItem> items;
        for (const QRegularExpressionMatch& match : entity.globalMatch(text)) {
            const auto number = [&](int index) { return match.captured(index).toInt(); };
            items.push_back({{number(1), number(2), number(3)}, {number(4), number(5), number(6)}});
        }
        return items;
    }

    /// Its point follows in the next message.
    std::optional<ImageSignal> imageAccess_;
    bool hasStrayRead_ = false;
    /// The message before this one made a finding. An array's bounds follow in a message of their own.
    bool justAdded_ = false;
};

} // namespace

OclgrindReport readOclgrindLog(const QString& log, const std::vector<KernelPtr>& filters)
{
    // A message starts at the margin, and its other lines start with a tab.
    static const QRegularExpression gap(R"(\n+(?=[^\t\n]))");
    OclgrindReport report;
    std::optional<LaunchReader> launch;
    for (const QString& text : log.split(gap)) {
        if (text.startsWith(LaunchNote::mark)) {
            const LaunchNote note = LaunchNote::fromLine(text.section('\n', 0, 0));
            launch.reset();
            report.lastLoop.reset();
            if (size_t(note.step) < filters.size() &&
                size_t(note.pass) < filters[size_t(note.step)]->passes.size())
                launch.emplace(note, *filters[size_t(note.step)]);
        } else if (text.startsWith("OCLGRIND FATAL ERROR") && text.contains("Uninitialized.cpp")) {
            report.hasLostTrack = true;
            break;
        } else if (launch && (text.contains("At line") || text.contains("Debugging information"))) {
            if (!launch->readLoopSignal(text, report))
                launch->read(text, report.findings);
        }
    }
    return report;
}

} // namespace lw
