#pragma once

#include "gpu/language/diagnostic.h"
#include "gpu/language/scalar.h"

#include <QMap>
#include <QSize>
#include <QStringList>

#include <optional>

namespace lw {

using Numbers = std::vector<Number>;

/// Values by parameter name, written as on the command line: `2.5`, `true`, `50%,50%`, `other.png`.
using Values = QMap<QString, QString>;

struct Range {
    Number lowest = 0;
    Number highest = 0;

    bool operator==(const Range&) const = default;
};

/// Something that the user sets: a kernel's argument, or one field of a struct argument.
struct Parameter {
    enum class Kind { Plain, Toggle, Choice, Color, Point, Length, Time, Image };
    /// What an Image holds in place of a picture.
    enum class Table { None, Matrix, Cube, Shapes };
    /// How the window lets it be set by pointing.
    enum class Handle { None, Curve, Rectangle, Radius, Direction, Straighten, Neutral };
    /// Whether a picture's size has to be the input's.
    enum class Size { Any, ShouldMatch, MustMatch };

    /// `radius`, `light.radius` or `lights[1].radius`.
    QString name;
    Kind kind = Kind::Plain;
    Scalar scalar = Scalar::Float;
    /// How many numbers it holds: the lanes of a vector, times the length of an array. 0 for a table,
    /// which takes as many as it is given.
    int count = 1;
    /// Holds for each number. Points and lengths are checked in pixels.
    std::optional<Range> range;
    /// The usual values, where a control should span less than is allowed.
    std::optional<Range> slider;
    std::vector<Choice> choices;
    /// Valid, except that it is empty for an image or table that the user has to give.
    QString defaultValue;
    QString help;
    /// Compiled into the kernel as a constant.
    bool specialized = false;
    Table table = Table::None;
    /// That a matrix must have, or 0 for any number.
    int columns = 0;
    /// Where the author has given one.
    QString label;
    Handle handle = Handle::None;
    /// The parameters that its handle's annotation names.
    QStringList partners;
    /// A number that is no amount, such as -1 for "Auto", and what the window calls it.
    std::optional<Choice> special;
    /// It is compared with pixels, so the window gives it in the file's numbers too.
    bool isIntensity = false;
    Size size = Size::Any;

    std::optional<Range> usualRange() const { return slider ? slider : range; }
    /// Its label, or else its name as words.
    QString readableName() const;
    bool isPicture() const { return kind == Kind::Image && table == Table::None; }

    bool operator==(const Parameter&) const = default;
};

/// The `count` numbers that a value means, with percentages turned into pixels: of the image's width
/// and height for a point, of its shorter side for a length. One with keyframes is taken at
/// time 0. Throws an Error that says what is wrong.
Numbers parseValue(const Parameter& parameter, const QString& value, QSize imageSize);

/// The text that parseValue() reads as these numbers.
QString formatValue(const Parameter& parameter, const Numbers& numbers);

/// The shortest spelling, in the C locale.
QString formatNumber(Number number);
std::optional<Number> parseNumber(const QString& text);

/// Hyphens and underscores are the same in a name. Throws an Error that suggests the nearest.
const Parameter& findParameter(const std::vector<Parameter>& parameters, const QString& name);

} // namespace lw
