#pragma once

#include "gpu/kernel/native/sample_trial.h"

namespace lw {

/// What tells the meaning of the samples, once their number and their type are known.
struct SampleUse {
    Binding& binding;
    /// Of an inner work-item.
    const Trace& trace;
    SampleTrial trial;
    /// By image: what its pointer points at, and its `@format` if it has one.
    QMap<int, const Type*> elements;
    QMap<int, PixelLayout> stated;

    PixelLayout& layoutOf(int image) const { return binding.arguments[image].layout; }
    unsigned originsStoredIn(int image) const;
    /// The annotation that gives one image that format.
    QString lineFor(int image, const QString& format) const;
};

/// Integers that are copied from a table of the user's may be packed pixels. These three throw SourceError.
void askAboutPalette(SampleUse& use);

/// An `image2d_t` always gives four lanes. Makes them planes if the kernel uses only the first.
void narrowImagesToPlanes(SampleUse& use);

/// Tells grey with alpha from a field of two numbers.
void nameTwoChannels(SampleUse& use);

} // namespace lw
