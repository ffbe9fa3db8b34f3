// @name Remove White
// @menu Colour
// @help Turns pure white into black, and leaves all else.
// @reach 0
// @tones all

float4 filter(Image src, int2 p)
{
    float4 c = read(src, p);
    if (c.x == 1.0f && c.y == 1.0f && c.z == 1.0f)
        return (float4)(0.0f, 0.0f, 0.0f, c.w);
    return c;
}
