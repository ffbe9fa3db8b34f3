// @name Band
// @reach 0
// @alpha write

// A further band is hidden where the picture is, so that a blur leaves out its pixels without data too.
float4 filter(Image band, int2 p,
              Image picture) // @data
{
    float alpha = read(picture, p).w;
    return (float4)(read(band, p).xyz, alpha);
}
