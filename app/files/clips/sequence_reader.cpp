#include "app/files/clips/readers.h"
#include "app/files/clips/sequence_name.h"
#include "app/files/file_words.h"

#include <numeric>

namespace lw {
namespace {

class SequenceReader : public ClipReader {
public:
    SequenceReader(QString pattern, SequenceName name, RawFormat raw)
        : pattern_(std::move(pattern)), name_(std::move(name)), raw_(std::move(raw))
    {
        const std::vector<int> numbers = name_.numbers();
        if (numbers.empty())
            throw cannotRead(pattern_, Tr::tr("no file has such a name with a number in it"));
        const auto gap =
            std::ranges::adjacent_find(numbers, [](int one, int next) { return next - one > 1; });
        if (gap != numbers.end())
            throw cannotReadFrame(pattern_, *gap + 1 - numbers.front(),
                                  Tr::tr("'%1' is missing").arg(name_.fileAt(*gap + 1)));
        info_ = {.kind = ClipInfo::Kind::Sequence, .firstNumber = numbers.front()};
        info_.times.resize(numbers.size() + 1);
        std::iota(info_.times.begin(), info_.times.end(), 0);
    }

    const ClipInfo& info() const override { return info_; }

    LoadedImage frame(int index, FileProgress* progress, const LoadOptions& options) override
    {
        checkFrameIndex(pattern_, info_, index);
        LoadOptions ofFile = options;
        ofFile.raw = raw_;
        LoadedImage loaded = loadImage(name_.fileAt(info_.firstNumber + index), progress, ofFile);
        // A file's own further frames are not used, so the warning of them stays.
        loaded.hasMoreFrames = false;
        loaded.framesWarning.clear();
        return loaded;
    }

private:
    QString pattern_;
    SequenceName name_;
    RawFormat raw_;
    ClipInfo info_;
};

} // namespace

std::unique_ptr<ClipReader> openSequence(const QString& pattern, const SequenceName& name,
                                         const RawFormat& raw)
{
    return std::make_unique<SequenceReader>(pattern, name, raw);
}

} // namespace lw
