// @name Gaussian Blur
// @menu Blur
// @help Blurs smoothly, to three sigma each way.
// @keywords blur, soften, smooth
// @reach round(3 * sigma)
// @space linear if linear

// Lampwork blurs what this pass returns, down the columns
// and along the rows. Colours are weighed by alpha, so
// that hidden ones stay hidden.
// @pass @gaussian sigma @roughly !linear
float4 soft(
    Image src, int2 p,
    float sigma, // The width of the blur. @length
                 // @range 0 100 @default 4
    bool linear) // Blurs light, not code values.
{
    return read_weighed(src, p);
}

// An Image named after a pass holds that pass's result.
float4 filter(Image soft, int2 p)
{
    return unweighed(read(soft, p));
}
