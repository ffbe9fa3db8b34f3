#include "gpu/kernel/native/argument_names.h"

#include <QRegularExpression>

namespace lw {
namespace {

bool hasWordLike(const QString& name, const QRegularExpression& form)
{
    const QStringList words = wordsOfName(name);
    return std::ranges::any_of(words, [&](const QString& word) { return form.match(word).hasMatch(); });
}

/// What may stand around a word such as "width" while it still means the image's.
const QString imageWords = "img|image|im|input|in|src|source|dst|dest|destination|output|out|result|res|"
                           "frame|pic|picture|tex|texture|"
                           "screen|canvas|new|old|target|orig|original|num|number|nb|of|total|"
                           "pixels?|pix|px|buf|buffer|data|"
                           "mat|matrix|colou?r|gr[ae]y|rgba?|bgra?|dev|device|bytes|elements|[0-9]";

QRegularExpression measureForm(const QString& words, const QString& letters = "(?!)")
{
    // A lone letter before a lone letter is another word: `kw` is a kernel's width.
    return QRegularExpression(
        QString("^(?:(?<whole>(?:ui|sz|[cdginopsu])?(?:%1)*(?:%2)(?:%1)*)|(?:[no]|(?:%1)"
                "*i?)(?:%3)(?!pix)(?:%1)*)$")
            .arg(imageWords, words, letters));
}

QString stemOfImage(const QString& name)
{
    static const QRegularExpression filler("^([dgp]|dev|ptr|data|img|image|buf|buffer|tex)$");
    static const QRegularExpression suffix("(?<=.)(ptr|data)$");
    QStringList words = wordsOfName(name);
    words.removeIf([](const QString& word) { return word.contains(filler); });
    return words.join("").remove(suffix);
}

} // namespace

std::optional<Role> directionNamedBy(const QString& name)
{
    static const QRegularExpression input("^(in|[dg]in|i(data|mg|mage)|in(img|image|buf|data|ptr|tex).*|(img|"
                                          "image|data)in)$|input|src|source|^orig");
    static const QRegularExpression output(
        "^(res|[dg]out|o(data|mg|img|image))$|^out|(img|image|data)out|output|dst|dest|result|target");
    const bool isInput = hasWordLike(name, input);
    if (isInput == hasWordLike(name, output))
        return std::nullopt;
    return isInput ? Role::Input : Role::Output;
}

bool namesTable(const QString& name)
{
    static const QRegularExpression table(
        "^(filter|mask|kernel|weights?|coeff?(icient)?s?|lut|table|palette|matrix|taps)$");
    return hasWordLike(name, table);
}

bool namesPalette(const QString& name)
{
    static const QRegularExpression palette("^(colou?r|palette|gradient)");
    return hasWordLike(name, palette);
}

bool namesLength(const QString& name)
{
    static const QRegularExpression length("(width|height|size|pitch|stride|len|length|dims?|dimensions)$");
    return hasWordLike(name, length);
}

bool namesScratch(const QString& name)
{
    static const QRegularExpression scratch("^(te?mp|scratch|intermediate|work(space)?|debug)");
    return hasWordLike(name, scratch);
}

MeasureName measureNamedBy(const QString& name, const QStringList& images)
{
    using Kind = MeasureName::Kind;
    static const std::vector<std::pair<Kind, QRegularExpression>> forms = {
        {Kind::Pitch,
         measureForm("(?:width|row|line)?(?:pitch|stride|step)|bytesper(?:row|line)|(?:row|line)(?:bytes|"
                     "size|length)|ld[abc]")},
        {Kind::Channels,
         measureForm("channels?|chans|(?:channel|component)count|components|bpp|bytesperpixel|nch", "cn|ch")},
        {Kind::Width,
         measureForm(
             "width|cols|columns|col(?:umn)?count|ncol|numcol|(?:size|sz|dim|res)x|x(?:size|sz|dim|res)",
             "w|wid|nx")},
        {Kind::Height,
         measureForm(
             "height|heigth|hight|rows|rowcount|nrow|numrow|(?:size|sz|dim|res)y|y(?:size|sz|dim|res)",
             "h|hgt|ny")},
        {Kind::Count,
         measureForm(
             "(?:n|num|total|numberof)(?:pixels?|pix|elements|elems)|(?:pixel|element)(?:count|num)")},
        {Kind::Size, measureForm("size|dims?|dimensions?|extent|resolution|shape")},
        {Kind::Offset, measureForm("(?:src|dst|in|input|out|output)(?:offset|ofs)")}};
    constexpr int longestName = 40;

    QString letters = wordsOfName(name).join("");
    MeasureName found;
    QString stem;
    for (const QString& image : images) {
        for (const QString& each : {wordsOfName(image).join(""), stemOfImage(image)}) {
            const bool isWholeWord = each.size() > 2 || wordsOfName(name).contains(each);
            if (each.size() > stem.size() && each != letters && isWholeWord &&
                (letters.startsWith(each) || letters.endsWith(each)))
                std::tie(found.image, stem) = std::pair(image, each);
        }
    }
    QStringList readings = {letters};
    if (!stem.isEmpty())
        readings << "input" +
                        (letters.startsWith(stem) ? letters.mid(stem.size()) : letters.chopped(stem.size()));
    for (const QString& reading : readings) {
        for (const auto& [kind, form] : forms) {
            const QRegularExpressionMatch match = form.match(reading.left(longestName));
            if (match.hasMatch()) {
                const bool isPixelPitch =
                    kind == Kind::Pitch && reading.contains("pixel") && !reading.endsWith("pixels");
                return {isPixelPitch ? Kind::Channels : kind, found.image,
                        !match.captured("whole").isEmpty()};
            }
        }
    }
    return {};
}

} // namespace lw
