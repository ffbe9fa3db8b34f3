#include "app/files/write/frame_encoders.h"
#include "app/files/write/stack_descriptions.h"
#include "app/files/write/tiff_pages.h"

#include <tiff.h>

namespace lw {
namespace {

class TiffStackEncoder : public FrameEncoder {
public:
    explicit TiffStackEncoder(const ClipPlan& plan) : plan_(plan) {}

    OutputFormat format() const override
    {
        OutputFormat format = outputFormatOf(encodeTiff);
        format.holdsCameraTags = [this](const RowPacker& rows) {
            return !pages_ && !needsBigTiff(rows, plan_.info.frameCount());
        };
        if (common_ && !common_->isGray)
            format.colors = OutputFormat::Colors::Rgb;
        return format;
    }

    void match(HostImage& image, ImageFormat& stored) override
    {
        if (common_ && !matchFirstFrame(image, stored, *common_))
            throw differsInKind();
    }

    bool keepsEachFramesMetadata() const override { return true; }

    void add(const EncoderJob& job, int index, QStringList& lost) override
    {
        if (index == 0)
            start(job, lost);
        // Only now is it known whether alpha stands for a map's pixels without data.
        if (common_ && job.rows.packed().hasAlpha != common_->hasAlpha)
            throw differsInKind();
        pages_->add(job, place_);
        place_.tags.clear();
    }

    QStringList finish() override { return {}; }

private:
    static Error differsInKind()
    {
        return Error(
            Tr::tr("its depth, colours or bands are not the first frame's, as an ImageJ or OME stack "
                   "needs. A numbered sequence takes any"));
    }

    void start(const EncoderJob& first, QStringList& lost)
    {
        const int count = plan_.info.frameCount();
        const StackNotes& notes = first.metadata.stack;
        pages_.emplace(first, needsBigTiff(first.rows, count));
        if (notes.isOme()) {
            if (const QByteArray xml = omeDescription(first, plan_, lost); !xml.isEmpty())
                place_.tags = {{TIFFTAG_IMAGEDESCRIPTION, TIFF_ASCII, xml}};
        } else if (!notes.description.isEmpty() || hasNamedAxes(plan_.info.axes)) {
            place_ = {imageJTags(first, plan_, pages_->isBigEndian(), lost), true};
        }
        if (!place_.tags.empty())
            common_ = first.rows.packed();
        else if (count > 1 && count <= 0xffff)
            place_.pageCount = count;
    }

    const ClipPlan& plan_;
    std::optional<TiffPages> pages_;
    PlaceInStack place_;
    /// Of all pages, where one description speaks for them.
    std::optional<ImageFormat> common_;
};

} // namespace

std::unique_ptr<FrameEncoder> tiffStackEncoder(QFileDevice&, const ClipPlan& plan)
{
    return std::make_unique<TiffStackEncoder>(plan);
}

} // namespace lw
