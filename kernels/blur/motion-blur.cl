// @name Motion Blur
// @menu Blur
// @help Smears along a line, as if the camera had moved.
// @space linear if linear
// @reach length / 2 + 4

// The bilinear samples along the line overlap, so their
// weights are first added up for each pixel that they
// touch. In each column those are `tall` rows.

#define EACH(j, n) _Pragma("unroll") for (int j = 0; j < n; ++j)
enum { RUN = 8, MOST = 4 };

// @pass @items tall, 2 * extent.x + 1
void trace(
    int2 p,
    float length, // How far it moved. @length
                  // @range 0 500 @default 20
    float angle,  // Degrees anticlockwise from level. @angle
                  // @range -360 360 @default 0
    bool linear,  // Blurs in linear light.
    int steps,    // @value ceil(length)
    // @value cos(angle * pi / 180), -sin(angle * pi / 180)
    float2 heading,
    float stride, // @value length / max(steps, 1)
    float slope,  // @value heading.y / heading.x
    // How far the line goes to either side.
    // @value ceil(abs(heading.x) * length / 2 - 1e-6), ceil(abs(heading.y) * length / 2 - 1e-6)
    int2 extent,
    int touched, // @value min(ceil(2 * abs(slope)) + 2, 2 * extent.y + 1)
    // The rows that are taken at a time.
    int rows, // @value min(touched, MOST) @specialize
    int tall, // @value rows * ceil(touched / rows)
    // Each column's first row. @count 2 * extent.x + 1
    // @value clamp(floor(slope * (i - extent.x) - abs(slope)), -extent.y, extent.y + 1 - touched)
    __constant int* tops,
    // @buffer unset @count tall * (2 * extent.x + 1)
    __global float* weights)
{
    float2 own = convert_float2((int2)(p.y - extent.x, tops[p.y] + p.x));
    float weight = 0.0f;
    for (int k = 0; k <= steps; ++k) {
        float2 at = (k - 0.5f * steps) * stride * heading;
        float2 shares = fmax(1.0f - fabs(at - own), 0.0f);
        weight += shares.x * shares.y;
    }
    weights[p.y * tall + p.x] = weight;
}

// A work-item makes a run of pixels down a column, so
// that each pixel that it reads serves several.
// @pixels 1 RUN
void filter(Image src, Output out, int2 p, int steps, int2 extent,
            int rows, int tall, __constant int* tops,
            __global const float* weights)
{
    float4 sums[RUN];
    EACH(j, RUN) sums[j] = 0.0f;
    for (int x = 0; x <= 2 * extent.x; ++x) {
        for (int y = 0; y < tall; y += rows) {
            int2 top = p + (int2)(x - extent.x, tops[x] + y);
            // By alpha, so that hidden colours stay hidden.
            float4 near[RUN + MOST - 1];
            EACH(j, RUN + MOST - 1)
                near[j] = read_weighed(src, top + (int2)(0, j));
            EACH(k, MOST) {
                float weight = k < rows ? weights[x * tall + y + k] : 0.0f;
                // A weight of 0 must keep out a float's NaN.
                if (k < rows && (depth(src) < 32 || weight != 0.0f))
                    EACH(j, RUN) sums[j] += weight * near[j + k];
            }
        }
    }
    EACH(j, RUN) {
        float4 sum = sums[j];
        write(out, p + (int2)(0, j),
              (float4)(unweighed(sum).xyz, sum.w / (steps + 1)));
    }
}
