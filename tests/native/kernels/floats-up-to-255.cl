__kernel void square(__global float* image)
{
    float v = image[get_global_id(0)] / 255.0f;
    image[get_global_id(0)] = v * v * 255.0f;
}
