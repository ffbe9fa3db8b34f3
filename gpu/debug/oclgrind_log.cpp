#include "gpu/debug/oclgrind_log.h"

#include "gpu/debug/launch_note.h"

#include <QFileInfo>
#include <QRegularExpression>

#include <algorithm>
#include <array>
#include <cmath>

namespace lw {
namespace {

/// Oclgrind numbers the buffers in an address's top bits, so a read before one borrows from its number.
qint64 offsetInBuffer(quint64 address)
{
    constexpr int numberBits = 16;
    return qint64(address << numberBits) >> numberBits;
}

/// Puts the messages of one launch into the author's terms.
class LaunchReader {
public:
    LaunchReader(LaunchNote note, const Filter& filter)
        : note_(std::move(note)), filter_(filter), pass_(filter.passes.at(size_t(note_.pass)))
    {
    }

    void read(const QString& text, std::vector<Finding>& findings)
    {
        static const QRegularExpression invalid(
            R"(^Invalid (read|write) of size (\d+) at (\w+) memory address 0x(\w+))");
        static const QRegularExpression exceeds(R"(^Index \((-?\d+)\) exceeds static array size \((\d+)\))");
        static const QRegularExpression race(R"(^(\w+)-write data race at (\w+) memory address 0x(\w+))");
        const QString headline = text.section('\n', 0, 0);
        const std::vector<Location> places = placesIn(text);
        Finding finding{.at = places.empty() ? Location() : places.front()};
        if (finding.at.file.isEmpty() || finding.at == pass_.function.at) {
            finding.at = lastReturn();
            finding.isPlacedRoughly = true;
        }

        QRegularExpressionMatch match;
        bool replacesVaguer = false;
        if (headline.contains(invalid, &match)) {
            const bool reads = match.captured(1) == "read";
            finding.kind = reads ? Finding::Kind::BadRead : Finding::Kind::BadWrite;
            finding.message =
                describeStray(finding, match.captured(3), match.captured(4).toULongLong(nullptr, 16),
                              match.captured(2).toLongLong());
        } else if (headline.contains(exceeds, &match)) {
            finding.kind = text.contains("  store ") ? Finding::Kind::BadWrite : Finding::Kind::BadRead;
            finding.message =
                describeIndex(finding, arrayAt(finding.at), qint64(match.captured(1).toULongLong()),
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
            finding.message =
                headline.startsWith("Controlflow") ? Tr::tr("An uninitialised value decides a branch.")
                : headline.contains("written")     ? Tr::tr("An uninitialised value is stored.")
                                                   : Tr::tr("An uninitialised value is used as an index.");
        } else if (headline.contains("divergence")) {
            finding.kind = Finding::Kind::Divergence;
            finding.message = describeDivergence(text);
        } else {
            finding.message = Tr::tr("Oclgrind reports: %1.").arg(headline);
        }
        hasStrayRead_ = hasStrayRead_ || finding.kind == Finding::Kind::BadRead;

        const auto same =
            std::ranges::find_if(findings, [&](const Finding& each) { return each.isSameFaultAs(finding); });
        if (same != findings.end() && !(replacesVaguer && &*same == &findings.back() && justAdded_)) {
            justAdded_ = false;
            return;
        }
        finding.message += ' ' + describeWorkItems(text);
        justAdded_ = same == findings.end();
        (justAdded_ ? findings.emplace_back() : *same) = finding;
    }

private:
    using Triple = std::array<int, 3>;

    /// One outside the author's files has no name.
    std::vector<Location> placesIn(const QString& text) const
    {
        static const QRegularExpression place(R"(At line (\d+) \(column (\d+)\) of (?:\S*lw_file_(\d+))?)");
        std::vector<Location> places;
        for (const QRegularExpressionMatch& match : place.globalMatch(text)) {
            const QString file =
                match.capturedLength(3) > 0 ? note_.files.value(match.captured(3).toInt()) : QString();
            places.push_back({file.startsWith(":/kernels/prelude/") ? QString() : file,
                              match.captured(1).toInt(), match.captured(2).toInt()});
        }
        return places;
    }

    Location lastReturn() const
    {
        Location at = pass_.function.at;
        for (const Token& token : pass_.function.body.in(filter_.tokens())) {
            if (token.is("return") && !filter_.native && !pass_.find(Role::Output) && pass_.makesPixels)
                at = token.at;
        }
        return at;
    }

    /// A load is placed at the start of its operand, and a store at the operator that follows it.
    QString arrayAt(const Location& at) const
    {
        const Tokens& tokens = filter_.tokens();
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
        for (const NotedMemory& each : note_.memories) {
            if (space == "local" ? each.address == 0 && each.name == name
                                 : space != "private" && each.address != 0 &&
                                       each.address == address - quint64(offsetInBuffer(address)))
                return &each;
        }
        return nullptr;
    }

    static QString describeIndex(const Finding& finding, const QString& name, qint64 index, qint64 count)
    {
        return (finding.kind == Finding::Kind::BadRead
                    ? Tr::tr("Out-of-bounds read of %1 at index %2; the valid range is 0 to %3.")
                    : Tr::tr("Out-of-bounds write to %1 at index %2; the valid range is 0 to %3."))
            .arg(name.isEmpty() ? Tr::tr("an array") : '\'' + name + '\'')
            .arg(index)
            .arg(count - 1);
    }

    QString describeStray(const Finding& finding, const QString& space, quint64 address, qint64 bytes) const
    {
        if (const NotedMemory* memory = memoryAt(finding.at, space, address)) {
            const qint64 element = memory->elementBytes > 0 ? memory->elementBytes : bytes;
            // An access of several elements may start inside, and then the first one outside is meant.
            const qint64 offset = offsetInBuffer(address);
            const qint64 outside = offset < 0 ? offset - element + 1 : std::max(offset, memory->bytes);
            return describeIndex(finding, memory->name, outside / std::max<qint64>(element, 1),
                                 memory->bytes / std::max<qint64>(element, 1));
        }
        const QString name = arrayAt(finding.at);
        return (finding.kind == Finding::Kind::BadRead
                    ? Tr::tr("Out-of-bounds read of %1 bytes of %2 memory%3.")
                    : Tr::tr("Out-of-bounds write of %1 bytes to %2 memory%3."))
            .arg(bytes)
            .arg(space, name.isEmpty() ? QString() : Tr::tr(", through '%1'").arg(name));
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
        QString text = (match.captured(1) == "Read"
                            ? Tr::tr("Data race on %1 at %2: one work-item reads what another writes.")
                            : Tr::tr("Data race on %1 at %2: two work-items write it."))
                           .arg(what, where);
        if (!other.file.isEmpty() && (other.file != at.file || other.line != at.line))
            text +=
                ' ' +
                Tr::tr("The other access is at %1:%2.").arg(QFileInfo(other.file).fileName()).arg(other.line);
        return text;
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

    QString describeWorkItems(const QString& text) const
    {
        static const QRegularExpression entity(
            R"(Global\((\d+),(\d+),(\d+)\) Local\((\d+),(\d+),(\d+)\) Group\((\d+),(\d+),(\d+)\))");
        QStringList items;
        for (const QRegularExpressionMatch& match : entity.globalMatch(text)) {
            const auto triple = [&](int first) {
                return Triple{match.captured(first).toInt(), match.captured(first + 1).toInt(),
                              match.captured(first + 2).toInt()};
            };
            const Triple global = triple(1);
            QString item = global[2] > 0
                               ? QString("(%1, %2, %3)").arg(global[0]).arg(global[1]).arg(global[2])
                               : QString("(%1, %2)").arg(global[0]).arg(global[1]);
            if (const std::optional<QPoint> pixel = pixelOf(global, triple(4), triple(7)))
                item = Tr::tr("%1 at pixel (%2, %3)").arg(item).arg(pixel->x()).arg(pixel->y());
            items << item;
        }
        const QString size = QString("%1x%2").arg(note_.imageSize.width()).arg(note_.imageSize.height());
        return items.isEmpty()     ? Tr::tr("The image was %1.").arg(size)
               : items.size() == 1 ? Tr::tr("Work-item %1, image %2.").arg(items[0], size)
                                   : Tr::tr("Work-items %1 and %2, image %3.").arg(items[0], items[1], size);
    }

    /// The first of those that the work-item covers.
    std::optional<QPoint> pixelOf(const Triple& global, const Triple& local, const Triple& group) const
    {
        if (!filter_.native) {
            if (!pass_.items.empty())
                return std::nullopt;
            return pass_.block.empty()
                       ? QPoint(global[0] * pass_.pixelsPerItem.width(),
                                global[1] * pass_.pixelsPerItem.height())
                       : QPoint(group[0] * note_.block.width(), group[1] * note_.block.height());
        }
        const NativeLaunch& native = *filter_.native;
        Triple item = global;
        if (native.surplus != NativeLaunch::Surplus::Masked) {
            if (native.numbering == NativeLaunch::Numbering::ByGroup)
                item = group;
            else if (native.numbering == NativeLaunch::Numbering::GroupPerLine)
                item = {local[0], group[0], 0};
            else if (const std::optional<QSize> each = native.itemsPerGroup)
                item = {group[0] * each->width() + local[0], group[1] * each->height() + local[1], global[2]};
        }
        const auto along = [&](const NativeLaunch::Pace& pace) {
            return pace.dimension < 0
                       ? 0
                       : int(std::floor(item.at(size_t(pace.dimension)) * pace.pixels / pace.items));
        };
        if (native.across.dimension < 0 && native.down.dimension < 0)
            return std::nullopt;
        const int width = std::max(note_.imageSize.width(), 1);
        return native.isOneRun ? QPoint(along(native.across) % width, along(native.across) / width)
                               : QPoint(along(native.across), along(native.down));
    }

    LaunchNote note_;
    const Filter& filter_;
    const Pass& pass_;
    bool hasStrayRead_ = false;
    /// The message before this one made a finding. An array's bounds follow in a message of their own.
    bool justAdded_ = false;
};

} // namespace

std::vector<Finding> readOclgrindLog(const QString& log, const std::vector<FilterPtr>& filters)
{
    // A message starts at the margin, and its other lines start with a tab.
    static const QRegularExpression gap(R"(\n+(?=[^\t\n]))");
    std::vector<Finding> findings;
    std::optional<LaunchReader> launch;
    for (const QString& text : log.split(gap)) {
        if (text.startsWith(LaunchNote::mark)) {
            const LaunchNote note = LaunchNote::fromLine(text.section('\n', 0, 0));
            launch.reset();
            if (size_t(note.step) < filters.size() &&
                size_t(note.pass) < filters[size_t(note.step)]->passes.size())
                launch.emplace(note, *filters[size_t(note.step)]);
        } else if (launch && (text.contains("At line") || text.contains("Debugging information"))) {
            launch->read(text, findings);
        }
    }
    return findings;
}

} // namespace lw
