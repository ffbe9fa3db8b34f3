#pragma once

#include "gpu/tune/tuning_space.h"

// The winners of `lampwork tune`: a file for each kernel text and device. The filters given here are as
// written, without any tuning.
namespace lw {

QString tuningFolder();

/// Empty where there is none, or where its file is damaged or names what this filter does not offer.
Tuning rememberedTuning(const Kernel& kernel, const DeviceInfo& device);

/// These throw an Error where the folder cannot be written.
void rememberTuning(const Kernel& kernel, const DeviceInfo& device, const Tuning& tuning);
/// False if there was none.
bool forgetTuning(const Kernel& kernel, const DeviceInfo& device);
/// Gives how many there were.
int forgetAllTunings();

} // namespace lw
