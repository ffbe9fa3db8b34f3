// It multiplies and adds a thousand times for each pixel.
// @reach 0
float4 filter(Image src, int2 p,
              int turns) // @default 256
{
    float4 c = read(src, p), z = 0;
    for (int k = 0; k < turns; ++k)
        z = fma(z, z, 0.25f * c);
    return 2 * z;
}
