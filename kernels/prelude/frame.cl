// @name Frame
// @reach 0

// Stands for the source, where steps are repeated for another frame.
float4 filter(Image src, int2 p,
              Image other) // @data
{
    return read(other, p);
}
