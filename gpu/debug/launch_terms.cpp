#include "gpu/debug/launch_terms.h"

#include "gpu/base/number_text.h"
#include "gpu/kernel/call.h"

#include <QFileInfo>
#include <QRegularExpression>

#include <algorithm>
namespace lw {

LaunchTerms::LaunchTerms(LaunchNote launch, const Kernel& launched)
    : note(std::move(launch)), kernel(launched), pass(launched.passes.at(size_t(note.pass)))
{
}

Location LaunchTerms::placeOf(const QString& file, int line, int column) const
{
    static const QRegularExpression numbered(R"(lw_file_(\d+))");
    const QRegularExpressionMatch match = numbered.match(file);
    const QString path = match.hasMatch() ? note.files.value(match.captured(1).toInt()) : QString();
    return {path.startsWith(":/kernels/prelude/") ? QString() : path, line, column};
}

QString LaunchTerms::describe(const std::vector<CheckedItem>& items) const
{
    const auto spell = [](const CheckedItem::Triple& place) {
        return place[2] > 0 ? QString("(%1, %2, %3)").arg(place[0]).arg(place[1]).arg(place[2])
                            : QString("(%1, %2)").arg(place[0]).arg(place[1]);
    };
    const bool isCuda = kernel.language == Language::CudaCpp;
    QStringList names;
    for (const CheckedItem& item : items) {
        QString name = isCuda ? Tr::tr("%1 of block %2").arg(spell(item.local), spell(item.group))
                              : spell(globalOf(item));
        if (const QRect pixels = pixelsOf(item); !pixels.isEmpty())
            name = Tr::tr("%1 at pixel (%2, %3)").arg(name).arg(pixels.x()).arg(pixels.y());
        names << name;
    }
    const QString size = speltSize(note.imageSize);
    if (names.isEmpty())
        return Tr::tr("The image was %1.").arg(size);
    if (names.size() == 1)
        return (isCuda ? Tr::tr("Thread %1, image %2.") : Tr::tr("Work-item %1, image %2."))
            .arg(names[0], size);
    return (isCuda ? Tr::tr("Threads %1 and %2, image %3.") : Tr::tr("Work-items %1 and %2, image %3."))
        .arg(names[0], names[1], size);
}

void LaunchTerms::markItem(Finding& finding, const CheckedItem& item) const
{
    finding.step = note.step;
    finding.pixelsOf = note.resultSize;
    // Such a pass covers an image of its own.
    if (const QRect pixels = pixelsOf(item); !pixels.isEmpty() && pass.makes.empty())
        finding.pixels << pixels;
}

void LaunchTerms::markGroup(Finding& finding, const CheckedItem::Triple& group) const
{
    for (int y = 0; y < note.groupSize.height(); ++y) {
        for (int x = 0; x < note.groupSize.width(); ++x)
            markItem(finding, {{x, y, 0}, group});
    }
}

QString LaunchTerms::describeIndex(const Finding& finding, const QString& name, qint64 index, qint64 count)
{
    return (finding.kind == Finding::Kind::BadRead
                ? Tr::tr("Out-of-bounds read of %1 at index %2; the valid range is 0 to %3.")
                : Tr::tr("Out-of-bounds write to %1 at index %2; the valid range is 0 to %3."))
        .arg(name.isEmpty() ? Tr::tr("an array") : '\'' + name + '\'')
        .arg(index)
        .arg(count - 1);
}

QString LaunchTerms::describeOffset(const Finding& finding, const NotedMemory& memory, qint64 offset,
                                    qint64 bytes)
{
    const qint64 element = std::max<qint64>(memory.elementBytes > 0 ? memory.elementBytes : bytes, 1);
    // An access of several elements may start inside, and then the first one outside is meant.
    const qint64 outside = offset < 0 ? offset - element + 1 : std::max(offset, memory.bytes);
    return describeIndex(finding, memory.name, outside / element, memory.bytes / element);
}

QString LaunchTerms::describeStray(const Finding& finding, const QString& space, const QString& name,
                                   qint64 bytes)
{
    const bool isRead = finding.kind == Finding::Kind::BadRead;
    if (name.isEmpty()) {
        return (isRead ? Tr::tr("Out-of-bounds read of %n byte(s) of %1 memory.", nullptr, int(bytes))
                       : Tr::tr("Out-of-bounds write of %n byte(s) to %1 memory.", nullptr, int(bytes)))
            .arg(space);
    }
    return (isRead
                ? Tr::tr("Out-of-bounds read of %n byte(s) of %1 memory, through '%2'.", nullptr, int(bytes))
                : Tr::tr("Out-of-bounds write of %n byte(s) to %1 memory, through '%2'.", nullptr,
                         int(bytes)))
        .arg(space, name);
}

QString LaunchTerms::describeOtherAccess(const Location& at, const Location& other)
{
    if (other.file.isEmpty() || (other.file == at.file && other.line == at.line))
        return {};
    return ' ' +
           Tr::tr("The other access is at %1:%2.").arg(QFileInfo(other.file).fileName()).arg(other.line);
}

CheckedItem::Triple LaunchTerms::globalOf(const CheckedItem& item) const
{
    return {item.group[0] * note.groupSize.width() + item.local[0],
            item.group[1] * note.groupSize.height() + item.local[1], item.group[2]};
}

QRect LaunchTerms::pixelsOf(const CheckedItem& item) const
{
    return kernel.frontEnd->pixelsOf(kernel, pass,
                                     {item.local, item.group, note.groupSize, note.block, note.imageSize});
}

} // namespace lw
