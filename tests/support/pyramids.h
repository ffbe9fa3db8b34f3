#pragma once

#include "tests/support/reference.h"

#include <future>

namespace lw::reference {

/// One number for each pixel, with the edge repeated.
struct Plane {
    QSize size;
    std::vector<double> values;

    Plane(QSize sides, const std::function<double(int, int)>& valueAt) : size(sides)
    {
        for (int index = 0; index < size.width() * size.height(); ++index)
            values.push_back(valueAt(index % size.width(), index / size.width()));
    }

    double operator()(int x, int y) const
    {
        return values[size_t(std::clamp(y, 0, size.height() - 1)) * size.width() +
                      std::clamp(x, 0, size.width() - 1)];
    }

    Plane halved() const
    {
        return {{(size.width() + 1) / 2, (size.height() + 1) / 2}, [&](int x, int y) {
                    constexpr std::array weights = {0.125, 0.375, 0.375, 0.125};
                    double sum = 0;
                    for (int tap = 0; tap < 16; ++tap)
                        sum += weights[tap % 4] * weights[tap / 4] *
                               (*this)(2 * x - 1 + tap % 4, 2 * y - 1 + tap / 4);
                    return sum;
                }};
    }

    /// At a pixel of the next finer level.
    double doubled(int x, int y) const
    {
        const auto row = [&](int v) {
            return 0.75 * (*this)(x / 2, v) + 0.25 * (*this)(x / 2 + x % 2 * 2 - 1, v);
        };
        return 0.75 * row(y / 2) + 0.25 * row(y / 2 + y % 2 * 2 - 1);
    }
};

inline std::vector<Plane> pyramidOf(const Plane& base, int levels)
{
    std::vector<Plane> all = {base};
    while (int(all.size()) < levels)
        all.push_back(all.back().halved());
    return all;
}

/// As in the papers: eight whole remapped pictures, and a Laplacian pyramid of each.
inline Picture localLaplacian(const Picture& source, QSize size, int levels, double detail, double contrast)
{
    const Plane grey(size, [&](int x, int y) {
        const Pixel c = source(x, y);
        return c[3] > 0 ? std::clamp(0.2126 * c[0] + 0.7152 * c[1] + 0.0722 * c[2], 0.0, 1.0) : 0;
    });
    const auto remap = [&](int step) {
        return pyramidOf(
            Plane(size,
                  [&](int x, int y) {
                      const double away = 7 * grey(x, y) - step;
                      return (step + contrast * away + detail * away * std::exp(-away * away / 2)) / 7;
                  }),
            levels);
    };
    std::array<std::shared_future<std::vector<Plane>>, 8> remapped;
    for (int step = 0; step < 8; ++step)
        remapped[step] = std::async(std::launch::async, remap, step);
    const std::vector<Plane> guide = pyramidOf(grey, levels);
    Plane made = guide.back();
    for (int level = levels - 2; level >= 0; --level) {
        made = Plane(guide[level].size, [&](int x, int y) {
            const double place = 7 * guide[level](x, y);
            const int below = std::min(int(place), 6);
            const auto laplacian = [&](int step) {
                const std::vector<Plane>& own = remapped[step].get();
                return own[level](x, y) - own[level + 1].doubled(x, y);
            };
            return made.doubled(x, y) + std::lerp(laplacian(below), laplacian(below + 1), place - below);
        });
    }
    return [=](int x, int y) {
        return reference::withColors(source(x, y), [&](int, double value) {
            return value + (made(x, y) - grey(x, y)) * (value + 0.02) / (grey(x, y) + 0.02);
        });
    };
}

} // namespace lw::reference
