// Otsu's measure, for Otsu Threshold and Label Objects.

// The variance between the dark and the bright class,
// but for a constant. A class is its count of pixels
// and the sum of their bins.
float parting(ulong2 dark, ulong2 all)
{
    float2 a = convert_float2(dark);
    float2 b = convert_float2(all - dark);
    if (a.x == 0.0f || b.x == 0.0f)
        return 0.0f;
    float gap = b.y / b.x - a.y / a.x;
    return a.x * b.x * gap * gap;
}

ulong2 class_of(__global const ulong* counts, int bin)
{
    return (ulong2)(counts[bin], counts[bin] * bin);
}
