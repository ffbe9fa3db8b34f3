#!/usr/bin/env python3
"""Times OpenCV's UMat filters and CuPy's ndimage on 8K RGBA8 that is on the device, and prints JSON."""

import json
import statistics
import sys
import time

import numpy

WORKS = [("gaussian", 2), ("gaussian", 8), ("gaussian", 32), ("box", 7), ("median", 1), ("median", 2), ("dilate", 7)]
IMAGE = numpy.random.default_rng(1).integers(0, 256, (4320, 7680, 4), numpy.uint8)


def corner_by_definition(preset, amount):
    """The top left 4x4 pixels, which shows the edges too."""
    radius = 3 * amount if preset == "gaussian" else amount
    padded = numpy.pad(IMAGE[: radius + 4, : radius + 4], ((radius, 0), (radius, 0), (0, 0)), "edge")
    windows = numpy.lib.stride_tricks.sliding_window_view(padded, (2 * radius + 1,) * 2, (0, 1))
    if preset != "gaussian":
        return {"box": numpy.mean, "median": numpy.median, "dilate": numpy.max}[preset](windows, (3, 4))
    bell = numpy.exp(-0.5 * (numpy.arange(-radius, radius + 1) / amount) ** 2)
    return windows @ bell @ bell / bell.sum() ** 2


def measure(name, run, wait, corner_of):
    """Several calls share each wait, so that the host's clock adds little to a quick filter."""
    times = {}
    for preset, amount in WORKS:
        error = numpy.abs(corner_of(run(preset, amount)).astype(float) - corner_by_definition(preset, amount)).max()
        if error > 1:
            print(f"{name}'s {preset} {amount} is off by {error:.1f}.", file=sys.stderr)
        rounds = []
        for _ in range(3):
            wait()
            start, calls = time.perf_counter(), 0
            while calls < 8 and time.perf_counter() - start < 0.02:
                run(preset, amount)
                calls += 1
            wait()
            rounds.append(1000 * (time.perf_counter() - start) / calls)
        times[f"{preset}, {'sigma' if preset == 'gaussian' else 'radius'} {amount}"] = statistics.median(rounds)
    return times


def time_opencv():
    import cv2

    source, target = cv2.UMat(IMAGE), cv2.UMat(IMAGE)
    edge = {"borderType": cv2.BORDER_REPLICATE}

    def run(preset, amount):
        side = 2 * amount + 1
        if preset == "gaussian":
            return cv2.GaussianBlur(source, (6 * amount + 1,) * 2, amount, target, **edge)
        if preset == "box":
            return cv2.blur(source, (side, side), target, **edge)
        if preset == "median":
            return cv2.medianBlur(source, side, target)
        return cv2.dilate(source, numpy.ones((side, side), numpy.uint8), target, **edge)

    return measure("OpenCV", run, cv2.ocl.finish, lambda result: result.get()[:4, :4])


def time_cupy():
    import cupy
    from cupyx.scipy import ndimage

    source, target = cupy.asarray(IMAGE), cupy.asarray(IMAGE)

    def run(preset, amount):
        if preset == "gaussian":
            return ndimage.gaussian_filter(source, (amount, amount, 0), output=target, mode="nearest", truncate=3)
        call = {"box": ndimage.uniform_filter, "median": ndimage.median_filter, "dilate": ndimage.maximum_filter}
        return call[preset](source, (2 * amount + 1, 2 * amount + 1, 1), output=target, mode="nearest")

    return measure("CuPy", run, cupy.cuda.Device().synchronize, lambda result: result[:4, :4].get())


results = {}
for name, timer in (("OpenCV", time_opencv), ("CuPy", time_cupy)):
    try:
        results[name] = timer()
    except ImportError as error:
        print(f"{name} is skipped: {error}", file=sys.stderr)
print(json.dumps(results))
