// @name Flip
// @menu Geometry
// @help Mirrors the picture.
// @keywords mirror, flop, reflect, upside down
// @result width, height
// @from corner.x + step.x * to.x, corner.y + step.y * to.y
// @reach 0

typedef enum { Horizontal, Vertical, Both } Direction;

float4 filter(
    Image src, int2 p,
    Direction direction, // Horizontal swaps left and right.
    // @value direction == Vertical ? 1 : -1, direction == Horizontal ? 1 : -1
    int2 step,
    // @value step.x < 0 ? width - 1 : 0, step.y < 0 ? height - 1 : 0
    int2 corner)
{
    return read(src, corner + step * p);
}
