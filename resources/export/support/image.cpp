#include "image.h"

#include <algorithm>
#include <bit>
#include <cstdio>
#include <cstring>
#include <fstream>
#include <stdexcept>

static_assert(std::endian::native == std::endian::little);

namespace filters {
namespace {

struct Header {
    Format format;
    int channels = 0;
    bool isBigEndian = true;
};

/// Also takes the one space or line end that follows it.
std::string nextWord(std::istream& file)
{
    std::string word;
    while (file >> word && word.front() == '#')
        std::getline(file, word);
    file.get();
    return file ? word : "";
}

int nextNumber(std::istream& file)
{
    const std::string word = nextWord(file);
    return word.size() < 8 ? std::atoi(word.c_str()) : 0;
}

/// Gives no channels for a file of any other kind.
Header readHeader(std::istream& file)
{
    Header header;
    Size& size = header.format.size = {0, 0};
    int highest = 0;
    const std::string magic = nextWord(file);
    if (magic == "P7") {
        for (std::string word = nextWord(file); file && word != "ENDHDR"; word = nextWord(file)) {
            const int number = nextNumber(file);
            size.width = word == "WIDTH" ? number : size.width;
            size.height = word == "HEIGHT" ? number : size.height;
            header.channels = word == "DEPTH" ? number : header.channels;
            highest = word == "MAXVAL" ? number : highest;
        }
    } else if (magic == "P5" || magic == "P6") {
        size = {nextNumber(file), nextNumber(file)};
        header.channels = magic == "P5" ? 1 : 3;
        highest = nextNumber(file);
    } else if (magic == "Pf" || magic == "PF" || magic == "PF4") {
        size = {nextNumber(file), nextNumber(file)};
        header.channels = magic == "Pf" ? 1 : magic == "PF" ? 3 : 4;
        header.isBigEndian = !nextWord(file).starts_with('-');
        header.format.isLinear = true;
    }
    const bool isFloat = header.format.isLinear;
    if (size.width < 1 || size.height < 1 || header.channels < 1 || header.channels > 4 ||
        (!isFloat && highest != 255 && highest != 65535))
        return {};
    header.format.depth = isFloat ? Depth::Float32 : highest == 255 ? Depth::UInt8 : Depth::UInt16;
    header.format.hasAlpha = header.channels % 2 == 0;
    return header;
}

/// PFM stores the bottom row first.
std::size_t startOfRow(const Format& format, int rowInFile)
{
    const int row = format.depth == Depth::Float32 ? format.size.height - 1 - rowInFile : rowInFile;
    return format.byteCount() / format.size.height * row;
}

void copySample(const unsigned char* from, unsigned char* to, int bytes, bool swaps)
{
    for (int index = 0; index < bytes; ++index)
        to[index] = from[swaps ? bytes - 1 - index : index];
}

} // namespace

HostImage readImage(const std::string& path)
{
    std::ifstream file(path, std::ios::binary);
    if (!file)
        throw std::runtime_error("Cannot open '" + path + "'.");
    const auto [format, channels, isBigEndian] = readHeader(file);
    if (channels == 0)
        throw std::runtime_error("'" + path + "' is no binary PGM, PPM or PAM of 8 or 16 bits, and no PFM.");

    const int bytes = format.bytesPerSample();
    const std::size_t rowBytes = std::size_t(format.size.width) * channels * bytes;
    const std::streampos start = file.tellg();
    if (!file.seekg(0, std::ios::end) || std::size_t(file.tellg() - start) < rowBytes * format.size.height)
        throw std::runtime_error("'" + path + "' is cut short.");
    file.seekg(start);

    const float one = 1;
    HostImage image{format, std::vector<unsigned char>(format.byteCount(), 255)};
    std::vector<unsigned char> row(rowBytes);
    for (int y = 0; y < format.size.height; ++y) {
        file.read(reinterpret_cast<char*>(row.data()), std::streamsize(rowBytes));
        unsigned char* to = &image.bytes[startOfRow(format, y)];
        for (std::size_t x = 0; x < std::size_t(format.size.width); ++x) {
            for (int channel = 0; channel < 4; ++channel, to += bytes) {
                const int stored = channel == 3 ? channels - 1 : channels < 3 ? 0 : channel;
                if (channel < 3 || format.hasAlpha)
                    copySample(&row[(x * channels + stored) * bytes], to, bytes, isBigEndian);
                else if (format.depth == Depth::Float32)
                    std::memcpy(to, &one, sizeof one);
            }
        }
    }
    return image;
}

HostImage readImage(const std::string& path, bool isLinear)
{
    HostImage image = readImage(path);
    image.format.isLinear = isLinear;
    return image;
}

void writeImage(const std::string& path, const HostImage& image)
{
    const Format& format = image.format;
    const bool isFloat = format.depth == Depth::Float32;
    if (isFloat ? !path.ends_with(".pfm") : !path.ends_with(".pam") && !path.ends_with(".ppm"))
        throw std::runtime_error("The name '" + path + "' must end in " +
                                 (isFloat ? ".pfm." : ".pam or .ppm."));

    const int channels = format.hasAlpha && !path.ends_with(".ppm") ? 4 : 3;
    const int bytes = format.bytesPerSample();
    const int highest = bytes == 1 ? 255 : 65535;
    const auto [width, height] = format.size;
    std::ofstream file(path, std::ios::binary);
    if (isFloat)
        file << (channels == 4 ? "PF4\n" : "PF\n") << width << ' ' << height << "\n-1.0\n";
    else if (path.ends_with(".ppm"))
        file << "P6\n" << width << ' ' << height << '\n' << highest << '\n';
    else
        file << "P7\nWIDTH " << width << "\nHEIGHT " << height << "\nDEPTH " << channels << "\nMAXVAL "
             << highest << "\nTUPLTYPE " << (channels == 4 ? "RGB_ALPHA" : "RGB") << "\nENDHDR\n";

    std::vector<unsigned char> row(std::size_t(width) * channels * bytes);
    for (int y = 0; y < height; ++y) {
        const unsigned char* from = &image.bytes[startOfRow(format, y)];
        for (std::size_t x = 0; x < std::size_t(width); ++x) {
            for (int channel = 0; channel < channels; ++channel)
                copySample(from + (x * 4 + channel) * bytes, &row[(x * channels + channel) * bytes], bytes,
                           !isFloat);
        }
        file.write(reinterpret_cast<const char*>(row.data()), std::streamsize(row.size()));
    }
    if (!file.flush())
        throw std::runtime_error("Cannot write '" + path + "'.");
}

HostImage matrix(Size size, const std::vector<float>& numbers)
{
    if (size.width < 1 || size.height < 1 || numbers.size() != std::size_t(size.width) * size.height)
        throw std::runtime_error("A matrix needs one number for each column of each row.");
    HostImage image{{size, Depth::Float32, true, true}, {}};
    image.bytes.resize(image.format.byteCount());
    for (std::size_t index = 0; index < 4 * numbers.size(); ++index)
        std::memcpy(&image.bytes[index * sizeof(float)], &numbers[index / 4], sizeof(float));
    return image;
}

} // namespace filters
