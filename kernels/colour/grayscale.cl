// @name Grayscale
// @menu Colour
// @help Replaces each colour with its Rec. 709 luma.
// @keywords black and white, monochrome, desaturate
// @reach 0

float4 filter(Image src, int2 p)
{
    float4 c = read(src, p);
    float grey = luma(c.xyz);
    return (float4)(grey, grey, grey, c.w);
}
