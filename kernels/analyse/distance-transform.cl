// @name Distance Transform
// @menu Analyse
// @help Shows how far each pixel is from a dark one.
// @reach limit
// @tones result

// The exact Euclidean distance, in two passes: first
// within each column, then to the best column of a row.
enum { RUN = 64 };

bool is_seed(Image src, int x, int y, float threshold, bool invert)
{
    float3 c = read_visible(src, (int2)(x, y)).xyz;
    return (luma(c) > threshold) == invert;
}

// A work-item looks for the nearest seed above its run
// and counts down from there, then does so from below.
// @pass @pixels 1 RUN @store 16
void columns(
    Image src, Output out, int2 p,
    float threshold, // Luma up to this is dark.
                     // @slider 0 1 @default 0.25 @intensity
    bool invert,     // Measures to bright pixels instead.
                     // @default false
    float max_distance, // The distance shown as white.
                        // @length @range 1 30000
                        // @default 5%
    int limit)          // @value ceil(max_distance)
{
    int rows = min((int)RUN, size(src).y - p.y);
    int above = limit, below = limit;
    for (int k = 1; k < above && k <= p.y; ++k) {
        if (is_seed(src, p.x, p.y - k, threshold, invert))
            above = k;
    }
    int last = p.y + rows - 1;
    for (int k = 1; k < below && last + k < size(src).y; ++k) {
        if (is_seed(src, p.x, last + k, threshold, invert))
            below = k;
    }

    ushort gaps[RUN];
    for (int j = 0; j < rows; ++j) {
        if (is_seed(src, p.x, p.y + j, threshold, invert))
            above = 0;
        gaps[j] = min(above++, limit);
    }
    for (int j = rows - 1; j >= 0; --j, ++below) {
        below = min(below, (int)gaps[j]);
        write(out, p + (int2)(0, j), (float4)(below / 65535.0f));
    }
}

int gap_at(Image columns, int x, int y, int limit)
{
    return min((int)read_codes(columns, (int2)(x, y)).x, limit);
}

// The first column from left to right that has the
// nearest seed, and the square of its distance.
int2 nearest(Image columns, int x, int y, int left, int right,
             int limit)
{
    x = min(x, size(columns).x - 1);
    // No seed beyond the one in x's own column can win.
    int own = gap_at(columns, x, y, limit);
    int2 best = (int2)(x, INT_MAX);
    for (int u = max(left, x - own); u <= min(right, x + own); ++u) {
        int gap = gap_at(columns, u, y, limit);
        int square = (u - x) * (u - x) + gap * gap;
        if (square < best.y)
            best = (int2)(u, square);
    }
    return best;
}

// The best column never moves left as x moves right. So
// once a run's ends are known, its middle need only be
// sought between their columns, and so on by halves.
// @pixels RUN 1
void filter(Image src, Image columns, Output out, int2 p,
            float max_distance, int limit)
{
    int2 best[RUN + 1];
    int edge = size(src).x - 1;
    best[0] = nearest(columns, p.x, p.y, 0, edge, limit);
    best[RUN] = nearest(columns, p.x + RUN, p.y, best[0].x,
                        edge, limit);
    for (int step = RUN / 2; step > 0; step /= 2) {
        for (int j = step; j < RUN; j += 2 * step)
            best[j] = nearest(columns, p.x + j, p.y,
                              best[j - step].x,
                              best[j + step].x, limit);
    }

    for (int j = 0; j < RUN; ++j) {
        int2 at = p + (int2)(j, 0);
        float far = sqrt((float)best[j].y) / max_distance;
        far = fmin(far, 1.0f);
        write(out, at, (float4)(far, far, far, read(src, at).w));
    }
}
