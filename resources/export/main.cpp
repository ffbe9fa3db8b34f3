// Filters one image file.
#include "filters.h"

#include <cstdio>
#include <cstdlib>

int main(int argc, char** argv)
{
    if (argc != 3 && argc != 4) {
        std::fprintf(stderr, "Usage: %s INPUT OUTPUT [DEVICE]\n", argv[0]);
        return 2;
    }
    try {
        const filters::HostImage input = filters::readImage(argv[1]);
        filters::Device device(argc == 4 ? std::atoi(argv[3]) : 0);

        // Change values here, or their defaults in filters.h.
        filters::StackParameters parameters;

        filters::Outputs outputs;
        const filters::Image result = filters::applyStack(device, device.upload(input), parameters, outputs);
        filters::writeImage(argv[2], device.download(result));
        for (const filters::Output& output : outputs)
            std::printf("%s: %.16g\n", output.name, output.value);
    } catch (const std::exception& error) {
        std::fprintf(stderr, "%s\n", error.what());
        return 1;
    }
}
