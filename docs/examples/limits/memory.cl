// It does next to nothing with each pixel.
// @reach 0
float4 filter(Image src, int2 p)
{
    return read(src, p).zyxw;
}
