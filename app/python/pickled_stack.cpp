// A stack with all that it has read, for another process or machine.
#include "app/python/prepared_stack.h"

#include "gpu/base/installation.h"
#include "gpu/language/text_file.h"
#include "gpu/worker/message.h"

#include <QFileInfo>

namespace lw {
namespace {

struct PickledPicture {
    size_t step = 0;
    QString key;
    ImageFormat format;
    QByteArray samples;

    static auto members(auto& v) { return std::tie(v.step, v.key, v.format, v.samples); }
};

struct Pickle {
    /// Where the presets among the steps lie.
    QString installation;
    /// Without their images.
    Stack steps;
    std::vector<PickledPicture> pictures;
    RunOptions options;

    static auto members(auto& v) { return std::tie(v.installation, v.steps, v.pictures, v.options); }
};

const QByteArray pickleMark = "Lampwork " LAMPWORK_VERSION "\n";

} // namespace

QByteArray PreparedStack::pickled() const
{
    Pickle pickle{.installation = installedPath({}), .options = options_};
    for (const StackEntry& entry : entries_) {
        Step& step = pickle.steps.emplace_back(entry.step);
        for (const QString& key : step.images.keys()) {
            const HostImage image = step.images.take(key);
            pickle.pictures.push_back({pickle.steps.size() - 1, key, image.format,
                                       QByteArray(reinterpret_cast<const char*>(image.bytes().data()),
                                                  qsizetype(image.format.bytesWithBands()))});
        }
        for (const Parameter& parameter : entry.parameters) {
            constexpr qint64 mostBytes = 64 << 20;
            const QString value = step.values.value(parameter.name);
            if (parameter.table != Parameter::Table::None && QFileInfo(value).isFile())
                step.values[parameter.name] = readTextFile(value, mostBytes).text + '\n';
        }
    }
    MessageWriter writer{pickleMark};
    writer.put(pickle);
    return writer.bytes;
}

PreparedStack::PreparedStack(const QByteArray& bytes)
{
    if (!bytes.startsWith(pickleMark))
        throw Error(Tr::tr("This filter was pickled by another version of Lampwork. Use one version on all "
                           "machines, and keep filters in their own files or in recipes."));
    QHash<quint64, std::weak_ptr<SharedMemory>> none;
    auto pickle = MessageReader{bytes, {}, none, pickleMark.size()}.next<Pickle>();
    options_ = pickle.options;
    for (const PickledPicture& each : pickle.pictures) {
        const HostImage image = pickle.steps.at(each.step).images[each.key] =
            HostImage::allocate(each.format);
        image.pixels->write(0,
                            std::as_bytes(std::span(each.samples.constData(), size_t(each.samples.size()))));
    }
    for (Step& step : pickle.steps) {
        if (const QString presets = pickle.installation + "/share/"; step.source.path.startsWith(presets))
            step.source.path = installedPath("share/" + step.source.path.mid(presets.size()));
        take(step);
    }
}

} // namespace lw
