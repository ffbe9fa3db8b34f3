// A tile holds only a band of each image of a native kernel, whose every access comes through here. One that
// leaves the band goes to a harmless place, and is reported. This is OpenCL C, or CUDA C++ with LW_CUDA.

#ifdef LW_CUDA
#define LW_FUNCTION __device__ inline
#define LW_GLOBAL
#define LW_LONG long long
#define LW_GROUP(d) (d == 0 ? blockIdx.x : blockIdx.y)
#define LW_LOCAL(d) (d == 0 ? threadIdx.x : threadIdx.y)
#define atomic_max atomicMax
#define floor floorf
#define fmin fminf
#define fmax fmaxf
#else
#define LW_FUNCTION
#define LW_GLOBAL __global
#define LW_LONG long
#define LW_GROUP(d) get_group_id((uint)d)
#define LW_LOCAL(d) get_local_id((uint)d)
#endif

// The host's Verdict::strayed, and a distance that is less.
#define LW_STRAYED 0x7FFFFFFF
#define LW_FAR 0x40000000

// Rows or columns, which are both called lines.
typedef struct { LW_LONG first, end; } lw_Span;

// As the host's NativeAxis. It has no items where the tile is not cut that way.
typedef struct { LW_LONG dimension, lines, items, itemsPerGroup, itemsPerTeam, inset; lw_Span wanted; } lw_Axis;

typedef struct { lw_Axis columns, rows; LW_LONG node, blends; } lw_Tile;

typedef struct {
    // The lines that hold what the whole image would.
    lw_Span columns, rows;
    // Where the part starts in the whole, and the whole's size.
    LW_LONG left, top, width, height;
    // Of a buffer: the byte of the whole that it starts at, and the rows of its border. Without `rowBytes` it is whole.
    LW_LONG shift, rowBytes, border;
    LW_LONG isChanged;
} lw_Part;

// What one work-item may touch of one image.
typedef struct { lw_Part part; size_t start; LW_GLOBAL int* verdict; int isWanted, blends; } lw_Band;

LW_FUNCTION LW_LONG lw_between(LW_LONG n, LW_LONG low, LW_LONG high) { return n < low ? low : n > high ? high : n; }

LW_FUNCTION lw_Span lw_own_lines(lw_Axis axis)
{
    lw_Span own = {-LW_FAR, LW_STRAYED};
    if (axis.items == 0)
        return own;
    LW_LONG item = (LW_LONG)LW_GROUP(axis.dimension) * axis.itemsPerGroup;
    if (axis.itemsPerTeam < axis.itemsPerGroup)
        item += (LW_LONG)LW_LOCAL(axis.dimension);
    own.first = item * axis.lines;
    own.end = (item + axis.itemsPerTeam) * axis.lines;
    if (axis.items > 1) {
        own.first /= axis.items;
        own.end = (own.end + axis.items - 1) / axis.items;
    }
    own.end += axis.inset;
    return own;
}

LW_FUNCTION lw_Band lw_band(lw_Tile tile, lw_Part part, size_t start, LW_GLOBAL int* verdicts)
{
    lw_Span columns = lw_own_lines(tile.columns);
    lw_Span rows = lw_own_lines(tile.rows);
    // A tile launches whole groups. What the others of their work-items read does not matter.
    int isWanted = columns.first < tile.columns.wanted.end && columns.end > tile.columns.wanted.first &&
                   rows.first < tile.rows.wanted.end && rows.end > tile.rows.wanted.first;
    if (part.isChanged) {
        part.columns.first = lw_between(columns.first, part.columns.first, part.columns.end - 1);
        part.columns.end = lw_between(columns.end, part.columns.first + 1, part.columns.end);
        part.rows.first = lw_between(rows.first + part.border, part.rows.first, part.rows.end - 1);
        part.rows.end = lw_between(rows.end + part.border, part.rows.first + 1, part.rows.end);
    }
    lw_Band band = {part, start, verdicts + 4 * tile.node, isWanted, (int)tile.blends};
    return band;
}

// For a helper function that is given other memory than an image.
LW_FUNCTION lw_Band lw_no_band(void)
{
    lw_Band band = {{{0, 0}, {0, 0}, 0, 0, 0, 0, 0, 0, 0, 0}, 0, 0, 0, 0};
    return band;
}

LW_FUNCTION void lw_report(lw_Band band, int isDown, LW_LONG lines)
{
    int missed = band.part.isChanged ? LW_STRAYED : band.isWanted ? (int)lw_between(lines, 0, LW_FAR) : 0;
    if (band.verdict[2 + isDown] < missed)
        atomic_max(band.verdict + 2 + isDown, missed);
}

// The address to use. A band's buffer starts with room that holds no pixels.
LW_FUNCTION size_t lw_address(lw_Band band, size_t bytes, size_t address)
{
    LW_LONG at = (LW_LONG)(address - band.start) + band.part.shift;
    LW_LONG before = band.part.rows.first * band.part.rowBytes - at;
    LW_LONG after = at + (LW_LONG)bytes - band.part.rows.end * band.part.rowBytes;
    if (band.part.rowBytes == 0 || (before <= 0 && after <= 0))
        return address;
    lw_report(band, 1, ((before > 0 ? before : after) - 1) / band.part.rowBytes + 1);
    return band.start;
}

// Whether a texture has these lines. Past the image's edge its sampler does what it would in the whole.
LW_FUNCTION int lw_has_lines(lw_Band band, int isDown, int first, int last)
{
    LW_LONG highest = (isDown ? band.part.height : band.part.width) - 1;
    LW_LONG before = (isDown ? band.part.rows.first : band.part.columns.first) - lw_between(first, 0, highest);
    LW_LONG after = lw_between(last, 0, highest) + 1 - (isDown ? band.part.rows.end : band.part.columns.end);
    if (before <= 0 && after <= 0)
        return 1;
    lw_report(band, isDown, before > after ? before : after);
    return 0;
}

LW_FUNCTION int lw_line(lw_Band band, int isDown, int line)
{
    return lw_has_lines(band, isDown, line, line) ? line - (int)(isDown ? band.part.top : band.part.left) : 0;
}

// Taking a whole number from a larger float is exact, so a sampler finds the same weights.
LW_FUNCTION float lw_real_line(lw_Band band, int isDown, float line)
{
    float bounded = fmin(fmax(line, -1.0f), 2e9f);
    int first = (int)floor(bounded - (band.blends ? 0.5f : 0.0f));
    int has = lw_has_lines(band, isDown, first, first + band.blends);
    return has ? line - (float)(isDown ? band.part.top : band.part.left) : 0.0f;
}

#ifdef LW_CUDA
template <typename T>
LW_FUNCTION T* lw_pointer(lw_Band band, T* pointer) { return (T*)lw_address(band, sizeof(T), (size_t)pointer); }

// A texture may be a variable, and is used anywhere. All are cut alike.
typedef struct { lw_Tile tile; lw_Part read, written; } lw_Textures;
__constant__ lw_Textures lw_textures;
__device__ int* lw_texture_verdicts;

LW_FUNCTION lw_Band lw_band_of(lw_Part part) { return lw_band(lw_textures.tile, part, 0, lw_texture_verdicts); }
LW_FUNCTION float lw_row_tex2D(float row) { return lw_real_line(lw_band_of(lw_textures.read), 1, row); }
LW_FUNCTION int lw_row_surf2Dread(int row) { return lw_line(lw_band_of(lw_textures.read), 1, row); }
LW_FUNCTION int lw_row_surf2Dwrite(int row) { return lw_line(lw_band_of(lw_textures.written), 1, row); }
#else
__attribute__((overloadable)) int2 lw_within(lw_Band band, int2 p) { return (int2)(lw_line(band, 0, p.x), lw_line(band, 1, p.y)); }
__attribute__((overloadable)) float2 lw_within(lw_Band band, float2 p) { return (float2)(lw_real_line(band, 0, p.x), lw_real_line(band, 1, p.y)); }
int lw_get_image_width(lw_Band band) { return (int)band.part.width; }
int lw_get_image_height(lw_Band band) { return (int)band.part.height; }
int2 lw_get_image_dim(lw_Band band) { return (int2)((int)band.part.width, (int)band.part.height); }
#endif
