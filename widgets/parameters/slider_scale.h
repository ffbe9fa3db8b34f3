#pragma once

#include "gpu/kernel/parameter.h"

namespace lw {

/// Maps a slider's positions to round numbers. A wide range gives more of the track to its small values.
class SliderScale {
public:
    SliderScale(Range range, bool wholeNumbers);

    /// Positions run from 0 to this.
    int lastPosition() const { return lastPosition_; }
    Number numberAt(int position) const;
    int positionOf(Number number) const;

private:
    /// Into and out of the space in which the positions are evenly spread.
    Number warp(Number number) const;
    Number exactlyAt(int position) const;

    Range range_;
    bool wholeNumbers_;
    int lastPosition_ = 500;
    bool isLogarithmic_ = false;
    Number exponent_ = 1;
};

/// The nearest multiple of ten to this power, as the double that prints shortest.
Number roundedToPowerOfTen(Number number, int power);

} // namespace lw
