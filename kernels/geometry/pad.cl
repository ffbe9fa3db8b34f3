// @name Pad
// @menu Geometry
// @help Adds a border around the picture.
// @keywords frame, margin, canvas size, extend
// @result width + left + right, height + top + bottom
// @from to.x - left, to.y - top
// @reach fill == Mirror ? 2 * max(max(left, right), max(top, bottom)) : 0
// @alpha write if fill == Solid && color.w < 1

typedef enum { Solid, Repeat, Mirror } Fill;

int mirrored(int i, int length)
{
    i = (i < 0 ? -1 - i : i) % (2 * length);
    return min(i, 2 * length - 1 - i);
}

float4 filter(
    Image src, int2 p,
    int left,   // The border's width there. @length
                // @range 0 100000 @slider 0 500 @default 5%
    int top,    // The border's width there. @length
                // @range 0 100000 @slider 0 500 @default 5%
    int right,  // The border's width there. @length
                // @range 0 100000 @slider 0 500 @default 5%
    int bottom, // The border's width there. @length
                // @range 0 100000 @slider 0 500 @default 5%
    Fill fill,    // What the border is made of.
    float4 color) // Of a solid border. @color
{
    int2 q = p - (int2)(left, top), whole = size(src);
    if (fill == Mirror)
        q = (int2)(mirrored(q.x, whole.x), mirrored(q.y, whole.y));
    if (fill == Solid && (any(q < 0) || any(q >= whole)))
        return color;
    return read(src, q);
}
