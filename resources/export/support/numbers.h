// From parameters to the values that kernels take. The host works in doubles, and rounds last of all.
#pragma once

#include "image.h"

#include <array>
#include <cmath>
#include <cstdint>
#include <cstring>
#include <limits>
#include <stdexcept>
#include <type_traits>

namespace filters {

using Numbers = std::vector<double>;

inline void require(bool holds, const std::string& complaint)
{
    if (!holds)
        throw std::runtime_error(complaint);
}

// Parameters

/// Pixels, or a share of the image.
struct Length {
    Length(double pixels) : value(pixels) {}

    double value;
    bool isPercentage = false;
};

inline Length percent(double value)
{
    Length length(value);
    length.isPercentage = true;
    return length;
}

inline double inPixels(Length length, int side)
{
    return length.isPercentage ? double(static_cast<long double>(length.value) * side / 100) : length.value;
}

/// A percentage is of the shorter side.
inline double inPixels(Length length, Size image)
{
    return inPixels(length, image.width < image.height ? image.width : image.height);
}

inline Numbers inPixels(const std::vector<Length>& lengths, Size image)
{
    Numbers pixels;
    for (const Length length : lengths)
        pixels.push_back(inPixels(length, image));
    return pixels;
}

/// Percentages are of the width and of the height.
inline Numbers inPixels(const std::array<Length, 2>& point, Size image)
{
    return {inPixels(point[0], image.width), inPixels(point[1], image.height)};
}

inline Numbers rounded(Numbers numbers)
{
    for (double& number : numbers)
        number = std::round(number);
    return numbers;
}

inline double clamped(double number, double lowest, double highest)
{
    return std::fmin(std::fmax(number, lowest), highest);
}

/// Kernels rely on their parameters' ranges.
inline double within(const std::string& name, double number, double lowest, double highest)
{
    require(number >= lowest && number <= highest, "'" + name + "' is out of its range.");
    return number;
}

inline Numbers within(const std::string& name, const Numbers& numbers, double lowest, double highest)
{
    for (const double number : numbers)
        within(name, number, lowest, highest);
    return numbers;
}

inline double oneOf(const std::string& name, double number, const Numbers& choices)
{
    for (const double choice : choices) {
        if (choice == number)
            return number;
    }
    throw std::runtime_error("'" + name + "' is none of its choices.");
}

inline double numberAt(const Numbers& numbers, double index)
{
    require(index < double(numbers.size()), "A parameter has too few numbers.");
    return numbers[std::size_t(index)];
}

// What annotations can work out, beyond <cmath>

inline double shiftedLeft(double number, double bits)
{
    return number * std::exp2(bits);
}
inline double shiftedRight(double number, double bits)
{
    return std::floor(number / std::exp2(bits));
}
inline double bitsOfBoth(double a, double b)
{
    return double(std::int64_t(a) & std::int64_t(b));
}
inline double bitsOfEither(double a, double b)
{
    return double(std::int64_t(a) | std::int64_t(b));
}
inline double bitsOfOne(double a, double b)
{
    return double(std::int64_t(a) ^ std::int64_t(b));
}

inline double largestDivisor(double number, double atMost)
{
    while (atMost > 1 && std::fmod(number, atMost) != 0)
        --atMost;
    return atMost;
}

/// The next length that is quick to transform.
inline double fastSize(double least)
{
    const double unit = std::exp2(std::fmax(std::floor(std::log2(least)) - 3, 0));
    const double units = std::fmax(std::ceil(least / unit), 1);
    return unit * (units == 11 || units == 13 ? units + 1 : units);
}

inline double possible(double number, double lowest, double highest)
{
    require(number >= lowest && number <= highest, "With these parameters a count or a side cannot be.");
    return number;
}

// Arguments

/// The nearest value that the type holds.
template <typename T>
T as(double number)
{
    require(std::isfinite(number), "With these parameters an argument is no finite number.");
    if constexpr (std::is_floating_point_v<T>)
        return T(number);
    else if (std::round(number) >= double(std::numeric_limits<T>::max()))
        return std::numeric_limits<T>::max();
    else
        return T(std::fmax(std::round(number), double(std::numeric_limits<T>::lowest())));
}

template <typename T, typename... Lanes>
std::array<T, sizeof...(Lanes)> lanes(Lanes... numbers)
{
    return {as<T>(numbers)...};
}

template <typename... Values>
Numbers numbersOf(Values... values)
{
    return {double(values)...};
}

inline Size sizeOf(double width, double height)
{
    return {as<int>(width), as<int>(height)};
}

/// Structs and tables, laid out as the kernels have them.
struct Packed {
    Packed(double elements, std::size_t bytesEach)
        : elementBytes(bytesEach), bytes(std::size_t(elements) * bytesEach, 0)
    {
    }

    /// Stores the numbers of one field, which lie at these places in each element.
    template <typename T>
    void set(const std::vector<std::size_t>& offsets, const Numbers& numbers)
    {
        for (std::size_t index = 0; index < numbers.size(); ++index) {
            const T value = as<T>(numbers[index]);
            std::memcpy(&bytes.at(index / offsets.size() * elementBytes + offsets[index % offsets.size()]),
                        &value, sizeof value);
        }
    }

    /// So many numbers for each element. `formula(i)` gives the next few.
    template <typename Formula>
    Numbers tabulate(std::size_t numbersEach, Formula formula) const
    {
        Numbers numbers;
        for (double i = 0; numbers.size() < bytes.size() / elementBytes * numbersEach; ++i) {
            for (const double number : formula(i))
                numbers.push_back(number);
        }
        return numbers;
    }

    std::size_t elementBytes;
    std::string bytes;
};

/// Scaled to a sum of 1.
inline Numbers normalized(Numbers numbers)
{
    long double sum = 0;
    for (const double number : numbers)
        sum += number;
    for (double& number : numbers)
        number = sum == 0 ? number : double(number / sum);
    return numbers;
}

} // namespace filters
