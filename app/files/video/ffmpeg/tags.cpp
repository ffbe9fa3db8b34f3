#include "app/files/video/ffmpeg/tags.h"

#include <QRegularExpression>

namespace lw {
namespace {

void forEachTag(const AVDictionary* tags, const std::function<void(const AVDictionaryEntry&)>& use)
{
    for (const AVDictionaryEntry* tag = nullptr; (tag = av_dict_get(tags, "", tag, AV_DICT_IGNORE_SUFFIX));)
        use(*tag);
}

bool isNamed(const AVDictionaryEntry& tag, const QString& pattern)
{
    return QRegularExpression(QRegularExpression::anchoredPattern(pattern),
                              QRegularExpression::CaseInsensitiveOption)
        .match(tag.key)
        .hasMatch();
}

} // namespace

void copyTags(const AVDictionary* source, AVDictionary*& target, const Copied& copied)
{
    forEachTag(source, [&](const AVDictionaryEntry& tag) {
        const bool isStale =
            isNamed(tag, "(major_brand|minor_version|compatible_brands|vendor_id|encoder|"
                         "alpha_mode|rotate|duration|bps|number_of_.*|_statistics_.*)(-...)?") ||
            (copied.cutsStart && isNamed(tag, "timecode"));
        const bool isKept =
            copied.metadata == KeptMetadata::All ||
            (copied.metadata == KeptMetadata::None ? isNamed(tag, "language|filename|mimetype")
                                                   : !isNamed(tag, ".*(location|gps|xyz|serial).*"));
        if (isKept && !isStale)
            av::check(av_dict_set(&target, tag.key, tag.value, 0));
    });
}

void makeRoomForTags(Muxer& muxer)
{
    // Only where needed, since fewer programs read tags in that form.
    forEachTag(muxer.isMov() ? muxer.format().metadata : nullptr, [&](const AVDictionaryEntry& tag) {
        if (!isNamed(tag, "(title|artist|album|date|comment|description|genre|copyright|location|"
                          "creation_time|timecode)(-...)?"))
            muxer.setOption("movflags", "+use_metadata_tags");
    });
}

} // namespace lw
