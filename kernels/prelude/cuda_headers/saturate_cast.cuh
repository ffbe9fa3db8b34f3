// OpenCV's conversion, which rounds to the nearest even number and keeps to the type's range.

template <typename To, typename From> __device__ inline To saturate_cast(From value)
{
    if constexpr (To(0.5f) != To(0)) {
        return To(value);
    } else {
        constexpr bool isSigned = To(-1) < To(1);
        constexpr long long highest = (1LL << ((sizeof(To) < 8 ? 8 * sizeof(To) : 63) - isSigned)) - 1;
        constexpr long long lowest = isSigned ? -highest - 1 : 0;
        long long whole;
        if constexpr (From(0.5f) != From(0))
            whole = llrint(value);
        else
            whole = value;
        return To(whole < lowest ? lowest : whole > highest ? highest : whole);
    }
}

namespace cv {
using ::saturate_cast;
namespace cuda::device {
using ::saturate_cast;
}
} // namespace cv
