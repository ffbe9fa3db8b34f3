// @name Lens Blur
// @menu Blur
// @help Throws the image out of focus: lights become discs.
// @space linear
// @reach radius
// @tones all

// A disc is a pile of rows. With the sums of every 4
// and every 16 pixels at hand, a row takes few reads.
// Nothing is subtracted, so a very bright light costs
// its dark neighbours no precision.

// Weighed by alpha, so that hidden colours stay hidden.
// @pass
float4 ones(
    Image src, int2 p,
    float highlights) // Brightens what is almost white,
                      // so that its discs stand out.
                      // @range 0 20 @default 0
{
    float4 c = read_visible(src, p);
    float high = fmax(c.x, fmax(c.y, c.z));
    float glare = clamp(5.0f * high - 4.0f, 0.0f, 1.0f);
    float gain = 1.0f + highlights * glare;
    return (float4)(c.xyz * gain * c.w, c.w);
}

float4 sum_of_four(Image parts, int2 p, int apart)
{
    float4 sum = 0.0f;
    for (int k = 0; k < 4; ++k)
        sum += read(parts, p + (int2)(k * apart, 0));
    return sum;
}

// @pass
float4 fours(Image ones, int2 p)
{
    return sum_of_four(ones, p, 1);
}

// @pass
float4 sixteens(Image fours, int2 p)
{
    return sum_of_four(fours, p, 4);
}

float4 filter(
    Image ones, Image fours, Image sixteens, int2 p,
    float radius, // The size of the discs. @length
                  // @range 0 100 @default 8
    int rows,     // @value floor(radius)
    // How far each row goes to either side.
    // @count rows + 1
    // @value floor(sqrt(radius * radius - i * i))
    __constant int* spans)
{
    float4 sum = 0.0f;
    int count = 0;
    for (int dy = -rows; dy <= rows; ++dy) {
        int span = spans[abs(dy)];
        int2 q = p + (int2)(-span, dy);
        int end = p.x + span + 1;
        float4 row = 0.0f;
        // No sums start to the left of the image.
        if (q.x < 0) {
            row = (float)(-q.x) * read(ones, q);
            q.x = 0;
        }
        for (; q.x + 16 <= end; q.x += 16)
            row += read(sixteens, q);
        for (; q.x + 4 <= end; q.x += 4)
            row += read(fours, q);
        for (; q.x < end; q.x += 1)
            row += read(ones, q);
        sum += row;
        count += 2 * span + 1;
    }
    float3 rgb = sum.w > 0.0f ? sum.xyz / sum.w : (float3)(0.0f);
    return (float4)(rgb, sum.w / count);
}
