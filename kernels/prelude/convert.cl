// @name Convert
// @reach 0

// Lets a picture be stored at another depth, where no filter does that on its way.
float4 filter(Image src, int2 p,
              float white) // What becomes 1. @default 1
{
    float4 c = read(src, p);
    return white == 1.0f ? c : (float4)(c.xyz / white, c.w);
}
