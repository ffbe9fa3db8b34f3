// From parameters to the values that kernels take. The host works in doubles, and rounds last of all.
#pragma once

#include "image.h"

#include <array>
#include <cmath>
#include <cstdint>
#include <limits>
#include <stdexcept>
#include <type_traits>

namespace filters {

using Numbers = std::vector<double>;

constexpr double pi = 3.141592653589793;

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

// Sizes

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

inline int countOf(double number)
{
    return int(within("count", std::ceil(number), 1, std::numeric_limits<int>::max()));
}

inline Size sizeOf(double width, double height)
{
    require(width < 1e9 && height < 1e9, "With these parameters a side is too long.");
    return {int(std::fmax(std::round(width), 1)), int(std::fmax(std::round(height), 1))};
}

/// How many blocks it takes to cover an area.
inline Size blocksIn(Size area, Size block)
{
    return {(area.width - 1) / block.width + 1, (area.height - 1) / block.height + 1};
}

// Vectors, arrays and tables

/// OpenCL stores a vector of three lanes as four.
template <typename T, int lanes, int stored = lanes>
struct Vector {
    T lane[stored];
};

/// Calls `visit` with each number of a value.
template <typename T, typename Visit>
void forEachNumber(T& value, Visit&& visit)
{
    if constexpr (std::is_arithmetic_v<T>) {
        visit(value);
    } else {
        for (auto& element : value)
            forEachNumber(element, visit);
    }
}

template <typename T, int lanes, int stored, typename Visit>
void forEachNumber(Vector<T, lanes, stored>& vector, Visit&& visit)
{
    for (int index = 0; index < lanes; ++index)
        visit(vector.lane[index]);
}

template <typename T>
std::size_t numbersIn(T& value)
{
    std::size_t count = 0;
    forEachNumber(value, [&](auto&) { ++count; });
    return count;
}

template <typename T>
void setNumbers(T& target, const Numbers& numbers)
{
    require(numbersIn(target) == numbers.size(), "An argument takes " + std::to_string(numbersIn(target)) +
                                                     " numbers, not " + std::to_string(numbers.size()) + ".");
    const double* next = numbers.data();
    forEachNumber(target, [&]<typename Number>(Number& number) { number = as<Number>(*next++); });
}

/// Enough numbers for `target`, whose elements have `lanes` each. `formula(i)` gives those of element `i`,
/// or one for all of them.
template <typename T, typename Formula>
Numbers tabulated(T& target, std::size_t lanes, Formula formula)
{
    Numbers numbers(numbersIn(target));
    for (std::size_t index = 0; index < numbers.size(); ++index) {
        const Numbers element = formula(double(index / lanes));
        numbers[index] = element[index % element.size()];
    }
    return numbers;
}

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
