"""Pictures and kernels for the tests, and what those kernels should give."""

import numpy as np

# The pixel to the left, in whatever type. One small kernel keeps the compiles few.
SHIFT = """// @reach abs(by)
float4 filter(Image src, int2 p, int by) // @default 1
{ return read(src, p - (int2)(by, 0)); }
"""


def shifted(image, by=1):
    return image[:, np.clip(np.arange(image.shape[1]) - by, 0, image.shape[1] - 1)]


def noise(shape, dtype=np.uint8, seed=1):
    random = np.random.default_rng(seed)
    if np.issubdtype(dtype, np.floating):
        return random.random(shape, np.float32).astype(dtype)
    if dtype is bool:
        return random.random(shape) > 0.5
    return random.integers(max(np.iinfo(dtype).min, -(2**31)), min(np.iinfo(dtype).max, 2**31 - 1), shape, dtype)


def blurred(grey, sigma):
    radius = int(np.ceil(3 * sigma))
    weights = np.exp(-0.5 * (np.arange(-radius, radius + 1) / sigma) ** 2)
    result = np.pad(grey.astype(np.float64), radius, "edge")
    for axis in (0, 1):
        result = np.apply_along_axis(np.convolve, axis, result, weights / weights.sum(), "valid")
    return result


def assert_same(actual, expected):
    np.testing.assert_array_equal(actual, expected, strict=True)
