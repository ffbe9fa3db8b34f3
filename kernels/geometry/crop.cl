// @name Crop
// @menu Geometry
// @help Keeps a rectangle of the picture.
// @keywords trim, cut
// @result kept.x, kept.y
// @from corner.x + to.x, corner.y + to.y
// @reach 0

float4 filter(
    Image src, int2 p,
    int x,      // The left edge, or -1 to centre it.
                // @length @range -1 1000000 @default -1
                // @rectangle x y width height @label Left
                // @automatic -1 Centred
    int y,      // The top edge, or -1 to centre it.
                // @length @range -1 1000000 @default -1
                // @label Top @automatic -1 Centred
    int width,  // It ends at the picture's edge.
                // @length @range 1 1000000 @default 80%
    int height, // It ends at the picture's edge.
                // @length @range 1 1000000 @default 80%
    // @value clamp(width, 1, input.x), clamp(height, 1, input.y)
    int2 wanted,
    // @value floor((input.x - wanted.x) / 2), floor((input.y - wanted.y) / 2)
    int2 centred,
    // @value x < 0 ? centred.x : min(x, input.x - 1), y < 0 ? centred.y : min(y, input.y - 1)
    int2 corner,
    // @value min(wanted.x, input.x - corner.x), min(wanted.y, input.y - corner.y)
    int2 kept)
{
    return read(src, corner + p);
}
