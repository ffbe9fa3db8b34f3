__kernel void flip(__global const uchar* pSrc, __global uchar* pDst, uint uiWidth)
{
    __global const uchar* from = pSrc + get_global_id(0) * uiWidth * 3;
    __global uchar* to = pDst + get_global_id(0) * uiWidth * 3;
    for (uint x = 0; x < uiWidth; x++)
        vstore3(vload3(uiWidth - 1 - x, from), x, to);
}
