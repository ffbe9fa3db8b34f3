// @name Curves
// @menu Colour
// @help Maps tones along a smooth curve through points.
// @keywords tone curve, S-curve
// @reach 0
// @tones all

typedef enum { All, Red, Green, Blue } Channel;

// Each point counts those before it, to find its place.
// @pass @items points.y
void sort(
    int2 p,
    // A row for each point: a tone, and what it becomes.
    // @matrix 2 @curve white
    // @default 0 0; 0.25 0.18; 0.75 0.82; 1 1
    Image points,
    float white, // The number that stands for white in
                 // the points, such as 255.
                 // @range 1 65535 @default 1
    __global float2* knots) // @buffer @count points.y
{
    float x = read(points, (int2)(0, p.x)).x;
    float y = read(points, (int2)(1, p.x)).x;
    int place = 0;
    for (int k = 0; k < size(points).y; ++k) {
        float other = read(points, (int2)(0, k)).x;
        place += other < x || (other == x && k < p.x);
    }
    knots[place] = (float2)(x, y) / white;
}

float steepness(float2 step)
{
    return step.x > 1e-12f ? step.y / step.x : 0.0f;
}

// Fritsch and Butland's harmonic mean of the two sides
// keeps the curve from overshooting any point.
// @pass @items points.y
void tilt(int2 p, __global const float2* knots,
          int last,               // @value points.y - 1
          __global float* slopes) // @buffer @count points.y
{
    float2 before = knots[p.x] - knots[max(p.x - 1, 0)];
    float2 after = knots[min(p.x + 1, last)] - knots[p.x];
    float a = steepness(before), b = steepness(after);
    float share = (before.x + 2.0f * after.x) /
                  (3.0f * (before.x + after.x));
    if (p.x == 0 || p.x == last)
        slopes[p.x] = a + b;
    else if (a * b > 0.0f)
        slopes[p.x] = 1.0f / (share / a + (1.0f - share) / b);
}

float curve(float x, __global const float2* knots,
            __global const float* slopes, int last)
{
    if (x >= knots[last].x)
        return knots[last].y;
    if (!(x >= knots[0].x))
        return knots[0].y;
    int low = 0, high = last;
    while (high - low > 1) {
        int middle = (low + high) / 2;
        if (knots[middle].x <= x)
            low = middle;
        else
            high = middle;
    }
    float2 step = knots[high] - knots[low];
    float t = (x - knots[low].x) / step.x, s = 1.0f - t;
    return knots[low].y + step.y * t * t * (3.0f - 2.0f * t) +
           step.x * s * t * (s * slopes[low] - t * slopes[high]);
}

float4 filter(
    Image src, int2 p, __global const float2* knots,
    __global const float* slopes, int last,
    Channel channel) // The colours to change. @default All
{
    float4 c = read(src, p);
    if (channel == All || channel == Red)
        c.x = curve(c.x, knots, slopes, last);
    if (channel == All || channel == Green)
        c.y = curve(c.y, knots, slopes, last);
    if (channel == All || channel == Blue)
        c.z = curve(c.z, knots, slopes, last);
    return c;
}
