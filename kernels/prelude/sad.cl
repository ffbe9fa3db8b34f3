// Each backend has a form of its own: see cuda/integers.cuh and opencl_instructions.cl.
uint sad4(uint a, uint b, uint sum)
{
    return lw_sad4(a, b, sum);
}
