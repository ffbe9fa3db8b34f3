// What a watched expression is handed to, in OpenCL C or, with LW_CUDA, in CUDA C++.
// `notes` starts with the numbers of a Plan, which lens_run.cpp describes, and the visits follow.

#define LW_COUNT 0
#define LW_ROOM 1
#define LW_PAINTS 2
#define LW_LISTS_GROUP 3
#define LW_GROUP_PER_LINE 4
#define LW_ROW_LENGTH 5
#define LW_ACROSS 6
#define LW_DOWN 16
#define LW_VISITS 26
#define LW_VISIT_LENGTH 12

#define LW_DIMENSION 0
#define LW_ITEMS_PER_GROUP 1
#define LW_ORIGIN 2
#define LW_PIXELS 3
#define LW_ITEMS 4
#define LW_SIDE 5
#define LW_RESULT_SIDE 6
#define LW_CHOSEN 7
#define LW_FIRST_STORED 8
#define LW_STORED 9

#ifdef LW_CUDA
#define LW_GLOBAL
#define LW_LONG long long
#define LW_ALONG(v, d) (d == 0 ? v.x : d == 1 ? v.y : v.z)
#define LW_GROUP_ID(d) LW_ALONG(blockIdx, d)
#define LW_LOCAL_ID(d) LW_ALONG(threadIdx, d)
#define LW_GROUP_SIZE(d) LW_ALONG(blockDim, d)
#define LW_NEXT(counter) atomicAdd(counter, 1)
#define LW_OVERLOAD
#define LW_FLOAT_BITS __float_as_uint
#define LW_DOUBLE_BITS __double_as_longlong
#define LW_DOUBLE
#else
#define LW_GLOBAL __global
#define LW_LONG long
#define LW_GROUP_ID get_group_id
#define LW_LOCAL_ID get_local_id
#define LW_GROUP_SIZE get_local_size
#define LW_NEXT atomic_inc
#define LW_OVERLOAD __attribute__((overloadable))
#define LW_FLOAT_BITS as_uint
#define LW_DOUBLE_BITS as_long
#endif

// The first pixel of this work-item along one side of the result, or with `isEnd` the first past it.
LW_LONG lw_bound(LW_GLOBAL const int* notes, int along, int isEnd)
{
    LW_GLOBAL const int* axis = notes + along;
    int dimension = axis[LW_DIMENSION];
    if (dimension < 0)
        return isEnd ? axis[LW_RESULT_SIDE] : 0;
    int inGroup = min((int)LW_LOCAL_ID(dimension), axis[LW_ITEMS_PER_GROUP] - 1);
    if (notes[LW_LISTS_GROUP])
        inGroup = isEnd ? axis[LW_ITEMS_PER_GROUP] - 1 : 0;
    LW_LONG item = (LW_LONG)LW_GROUP_ID(dimension) * axis[LW_ITEMS_PER_GROUP] + inGroup;
    if (notes[LW_GROUP_PER_LINE])
        item = dimension == 0 ? LW_LOCAL_ID(0) : LW_GROUP_ID(0);
    LW_LONG pixel = axis[LW_ORIGIN] + ((item + isEnd) * axis[LW_PIXELS] + isEnd * (axis[LW_ITEMS] - 1)) / axis[LW_ITEMS];
    return (pixel * axis[LW_RESULT_SIDE] + isEnd * (axis[LW_SIDE] - 1)) / axis[LW_SIDE];
}

void lw_record(LW_GLOBAL int* notes, LW_GLOBAL float4* picture, int kind, int lanes, const LW_LONG* bits,
               const float* values)
{
    LW_GLOBAL const int* across = notes + LW_ACROSS;
    LW_GLOBAL const int* down = notes + LW_DOWN;
    LW_LONG left = lw_bound(notes, LW_ACROSS, 0), right = lw_bound(notes, LW_ACROSS, 1);
    LW_LONG top = lw_bound(notes, LW_DOWN, 0), bottom = lw_bound(notes, LW_DOWN, 1);
    if (notes[LW_PAINTS]) {
        int rowLength = notes[LW_ROW_LENGTH];
        float4 value;
        value.x = values[0];
        value.y = values[1];
        value.z = values[2];
        value.w = lanes;
        for (LW_LONG v = top; v < bottom; ++v) {
            for (LW_LONG u = left; u < right; ++u) {
                LW_LONG x = (rowLength ? u % rowLength : u) - across[LW_FIRST_STORED];
                LW_LONG y = (rowLength ? u / rowLength : v) - down[LW_FIRST_STORED];
                if (x >= 0 && x < across[LW_STORED] && y >= 0 && y < down[LW_STORED])
                    picture[y * across[LW_STORED] + x] = value;
            }
        }
    } else if (across[LW_CHOSEN] >= left && across[LW_CHOSEN] < right && down[LW_CHOSEN] >= top &&
               down[LW_CHOSEN] < bottom) {
        unsigned int turn = LW_NEXT(notes + LW_COUNT);
        if (turn < (unsigned int)notes[LW_ROOM]) {
            LW_GLOBAL int* visit = notes + LW_VISITS + LW_VISIT_LENGTH * turn;
            for (int d = 0; d < 3; ++d)
                visit[d] = LW_GROUP_ID(d) * LW_GROUP_SIZE(d) + LW_LOCAL_ID(d);
            visit[3] = 8 * kind + lanes;
            for (int lane = 0; lane < 4; ++lane) {
                visit[4 + 2 * lane] = (int)bits[lane];
                visit[5 + 2 * lane] = (int)(bits[lane] >> 32);
            }
        }
    }
}

#define LW_NOTE(Type, kind, lanes, BITS, a, b, c, d)                                                    \
    LW_OVERLOAD void lw_note(LW_GLOBAL int* notes, LW_GLOBAL float4* picture, Type v)                   \
    {                                                                                                   \
        LW_LONG bits[4] = {(LW_LONG)BITS(a), (LW_LONG)BITS(b), (LW_LONG)BITS(c), (LW_LONG)BITS(d)};     \
        float values[3] = {(float)(a), (float)(b), (float)(c)};                                         \
        lw_record(notes, picture, kind, lanes, bits, values);                                           \
    }
#define LW_NOTE_SCALAR(Type, kind, BITS) LW_NOTE(Type, kind, 1, BITS, v, v, v, v)
#define LW_NOTE_VECTORS(Type, kind, BITS)                  \
    LW_NOTE(Type##2, kind, 2, BITS, v.x, v.y, v.y, v.y)    \
    LW_NOTE(Type##3, kind, 3, BITS, v.x, v.y, v.z, v.z)    \
    LW_NOTE(Type##4, kind, 4, BITS, v.x, v.y, v.z, v.w)

#define LW_SIGNED 0
#define LW_UNSIGNED 1
#define LW_SINGLE 2
#define LW_WIDE 3

// Narrower scalars are promoted to int.
LW_NOTE_SCALAR(int, LW_SIGNED, )
LW_NOTE_SCALAR(unsigned int, LW_UNSIGNED, )
LW_NOTE_SCALAR(long, LW_SIGNED, )
LW_NOTE_SCALAR(unsigned long, LW_UNSIGNED, )
LW_NOTE_SCALAR(float, LW_SINGLE, LW_FLOAT_BITS)
LW_NOTE_VECTORS(char, LW_SIGNED, )
LW_NOTE_VECTORS(uchar, LW_UNSIGNED, )
LW_NOTE_VECTORS(short, LW_SIGNED, )
LW_NOTE_VECTORS(ushort, LW_UNSIGNED, )
LW_NOTE_VECTORS(int, LW_SIGNED, )
LW_NOTE_VECTORS(uint, LW_UNSIGNED, )
LW_NOTE_VECTORS(float, LW_SINGLE, LW_FLOAT_BITS)
#ifdef LW_DOUBLE
LW_NOTE_SCALAR(double, LW_WIDE, LW_DOUBLE_BITS)
LW_NOTE(double2, LW_WIDE, 2, LW_DOUBLE_BITS, v.x, v.y, v.y, v.y)
LW_NOTE(double3, LW_WIDE, 3, LW_DOUBLE_BITS, v.x, v.y, v.z, v.z)
#endif
#ifdef LW_CUDA
LW_NOTE_SCALAR(long long, LW_SIGNED, )
LW_NOTE_SCALAR(unsigned long long, LW_UNSIGNED, )
#elif defined(LW_DOUBLE)
LW_NOTE(double4, LW_WIDE, 4, LW_DOUBLE_BITS, v.x, v.y, v.z, v.w)
#endif
