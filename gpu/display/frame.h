#pragma once

#include "gpu/inspect/lens_picture.h"
#include "gpu/session/requests.h"

namespace lw {

/// What a window shows, and where it is computed.
struct Scene {
    DeviceChoice device;
    /// Keeps every kernel but an unedited preset out of the window's process.
    bool isProtected = true;
    HostImage image;
    Stack stack;
    /// These two are as in a Job.
    quint64 memory = 0;
    std::optional<Depth> depth;
    /// Invalid where the stack cannot run.
    QSize resultSize;
    /// On the last step. It changes what is shown, and nothing else.
    Lens lens;
    ViewRange range;
    /// As in View.
    quint64 rangeId = 0;
    /// Where there is one, it is the other side of the split, in place of the image.
    HostImage pinned;
    /// Where the image is one of a clip's frames, the id of the first one's memory.
    quint64 clipId = 0;
    /// Comes back with the frame, so that a player knows when to go on.
    quint64 ticket = 0;

    /// The same for all frames of a clip.
    quint64 imageId() const { return clipId != 0 ? clipId : image.pixels->id(); }
    bool hasSourceOf(const Scene& other) const
    {
        return image == other.image || (clipId != 0 && clipId == other.clipId);
    }
    bool operator==(const Scene&) const = default;
};

enum class DisplayPath { CudaGl, ClGl, Copy };

inline QString displayPathName(DisplayPath path)
{
    return path == DisplayPath::CudaGl ? "CUDA-GL"
           : path == DisplayPath::ClGl ? "CL-GL"
                                       : Tr::tr("Copy", "display path");
}

/// The answer to one request for a picture.
struct Frame {
    /// RGBA8 from its top left corner. 0 where there is no new picture, and the one before stays.
    unsigned texture = 0;
    View view;
    /// Tells the pictures of two images apart.
    quint64 imageId = 0;
    quint64 ticket = 0;
    /// Of the whole result that the picture is a view of.
    QSize resultSize;
    /// As it was resolved for a result of this depth.
    ViewRange range{ViewRange::Mode::Full};
    Depth depth = Depth::UInt8;
    bool isDraft = false;
    /// The scene failed, so any picture is of the last stack that worked.
    bool isStale = false;

    DisplayPath path = DisplayPath::Copy;
    QString pathReason;
    /// How often a texture has been registered for interop in this GL context.
    int registrations = 0;
    /// From the start of the request to the filled texture.
    double milliseconds = 0;
    /// About the scene's own stack.
    RenderResult reply;
    /// Set where the scene's lens was run for this frame.
    std::optional<LensSummary> lensSummary;
    /// Why the picture is shown without it.
    QString lensFailure;
};

} // namespace lw
