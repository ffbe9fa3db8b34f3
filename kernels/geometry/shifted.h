// The colour that lies `shift` away from p. It is bilinear,
// and weighed by alpha, so that hidden colours stay hidden.
// Only the shift is a float, so it is as precise at the far
// end of a large image.
float4 read_shifted(Image src, int2 p, float2 shift)
{
    float2 t = shift - floor(shift);
    p += convert_int2(floor(shift));
    float4 a = read_weighed(src, p);
    float4 b = read_weighed(src, p + (int2)(1, 0));
    float4 c = read_weighed(src, p + (int2)(0, 1));
    float4 d = read_weighed(src, p + (int2)(1, 1));
    float2 s = 1.0f - t;
    return unweighed((a * s.x + b * t.x) * s.y + (c * s.x + d * t.x) * t.y);
}
