#pragma once

#include "tests/support/reference.h"

#include <QRect>

// References from the presets' definitions, in a form that works out only the pixels that are asked for, and
// so serves at 8K. One Picture is for one thread.
namespace lw::sampled {

using reference::Picture;
using reference::Pixel;

double lumaOf(const Pixel& c);
/// Works each pixel out once at most, and repeats the edge.
Picture remembered(const Picture& picture, QSize size);
/// With colours weighed by alpha.
Pixel meanWithin(const Picture& source, const QRect& area);

/// The value that this share of each channel's square lies below.
Picture ranked(const Picture& source, int radius, double share);
/// Five times the pixel less its four neighbours: in all channels, or as `convolve` takes it.
Picture sharpened(const Picture& source);
Picture sharpenedColors(const Picture& source);
/// It takes alpha for a colour that has no say in the weights.
Picture bilateralWithAlpha(const Picture& source, int radius, double sigmaSpace, double sigmaRange);
Picture unsharpened(const Picture& source, double sigma);
Picture discBlurred(const Picture& source, int radius);
Picture bloomed(const Picture& source, double sigma, double threshold, double intensity);
Picture exposed(const Picture& source, double stops);
Picture vignetted(const Picture& source, QSize size, QPointF centre, double strength);
Picture guidedGrey(const Picture& source, QSize size, int radius, double epsilon);
Picture nonLocalMeans(const Picture& source, int search, int patch, double strength);

/// By the methods of `resize` and `rotate`.
Picture halved(const HostImage& image, const QString& method);
Picture turned(const HostImage& image, double degrees, const QString& method);

/// Of 8 bits. All but the first take grey only.
Picture equalized(const HostImage& image);
Picture locallyEqualized(const HostImage& image, int tiles, double clipLimit);
Picture cannyEdges(const HostImage& image, double sigma, double low, double high);
Picture distancesToWhite(const HostImage& image, int farthest);
/// Each white region in its colour.
Picture labelled(const HostImage& image, bool diagonally);

} // namespace lw::sampled
