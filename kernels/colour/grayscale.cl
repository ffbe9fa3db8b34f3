// @name Grayscale
// @menu Colour
// @help Replaces each colour with its Rec. 709 luma.
// @reach 0

float4 filter(Image src, int2 p)
{
    float4 c = read(src, p);
    float3 weights = (float3)(0.2126f, 0.7152f, 0.0722f);
    float luma = dot(c.xyz, weights);
    return (float4)(luma, luma, luma, c.w);
}
