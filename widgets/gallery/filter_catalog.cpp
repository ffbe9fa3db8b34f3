#include "widgets/gallery/filter_catalog.h"

#include "gpu/base/translation.h"
#include "gpu/language/text_file.h"
#include "gpu/library/parse.h"
#include "gpu/library/preset_words.h"

#include <QCollator>
#include <QDateTime>
#include <QFileInfo>

namespace lw {
namespace {

CatalogEntry readCatalogEntry(const LibraryEntry& file)
{
    QString text;
    try {
        text = readTextFile(file.path).text;
    } catch (const Error&) {
        // It is listed all the same, and choosing it says what is wrong.
        text.clear();
    }
    const KernelPtr filter = parseKernel({file.path, text});
    return {file, filter, file.isPreset ? shownMenu(*filter) : FilterCatalog::tr("My Kernels")};
}

auto placeInCatalog(const CatalogEntry& entry)
{
    static const QStringList menus = {"Light",  "Colour",  "Histogram",  "Blur",     "Denoise",
                                      "Detail", "Edges",   "Morphology", "Geometry", "Stylize",
                                      "Time",   "Analyse", "Create"};
    const qsizetype rank = entry.file.isPreset ? menus.indexOf(entry.filter->menu) : -1;
    return std::tuple(!entry.file.isPreset, rank < 0 ? menus.size() : rank, entry.menu);
}

/// Either spelling finds both, since the menus are British and the parameters American.
QString asSearched(const QString& text)
{
    return text.toCaseFolded()
        .replace("colour", "color")
        .replace("grey", "gray")
        .replace('-', ' ')
        .simplified();
}

} // namespace

CatalogEntry::Fit CatalogEntry::fit(const QString& words) const
{
    const QString phrase = asSearched(words);
    const QStringList wanted = phrase.split(' ');
    const auto haveIt = [&](const QStringList& texts) {
        return std::ranges::any_of(texts, [&](const QString& text) { return asSearched(text) == phrase; });
    };
    const auto haveEachWord = [&](const QStringList& texts) {
        const QString known = asSearched(texts.join(' '));
        return std::ranges::all_of(wanted, [&](const QString& word) { return known.contains(word); });
    };
    const QStringList names = {filter->name, shownName(*filter), file.id};
    const QStringList keywords = searchedKeywords(*filter);
    const QStringList rest = {filter->menu, menu, filter->help, shownHelp(*filter)};
    return haveIt(names)                           ? Fit::Name
           : haveIt(keywords)                      ? Fit::Keyword
           : haveEachWord(names)                   ? Fit::WithinName
           : haveEachWord(names + keywords + rest) ? Fit::Elsewhere
                                                   : Fit::None;
}

std::vector<CatalogEntry> FilterCatalog::examples()
{
    std::vector<CatalogEntry> entries;
    for (const LibraryEntry& file : exampleEntries())
        entries.emplace_back(readCatalogEntry(file)).menu = tr("Worked Examples");
    return entries;
}

void FilterCatalog::refresh()
{
    std::vector<CatalogEntry> entries;
    decltype(stamps_) stamps;
    for (const LibraryEntry& file : libraryEntries()) {
        const QFileInfo info(file.path);
        stamps[file.path] = {info.lastModified().toMSecsSinceEpoch(), info.size()};
        const auto known = std::find_if(entries_.begin(), entries_.end(), [&](const CatalogEntry& each) {
            return each.file.path == file.path;
        });
        const bool isUnchanged = known != entries_.end() && stamps_[file.path] == stamps[file.path];
        entries.push_back(isUnchanged ? *known : readCatalogEntry(file));
    }
    if (std::exchange(stamps_, stamps) == stamps)
        return;
    // Chinese names then come in the order of their pinyin.
    const QCollator alphabet((QLocale(installedLanguage())));
    std::stable_sort(entries.begin(), entries.end(),
                     [&](const CatalogEntry& first, const CatalogEntry& second) {
                         if (placeInCatalog(first) != placeInCatalog(second))
                             return placeInCatalog(first) < placeInCatalog(second);
                         return alphabet(shownName(*first.filter), shownName(*second.filter));
                     });
    entries_ = std::move(entries);
    emit changed();
}

} // namespace lw
