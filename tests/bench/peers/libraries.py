#!/usr/bin/env python3
"""libraries.py PEER FOLDER WIDTH: times one library for lampwork_bench, with its images on the device.

It prints "ready VERSION" once all is compiled, or else why it is not. After a line on its input, it prints each
work's title and milliseconds.
"""

import math
import os
import statistics
import sys
import time
from functools import partial
from pathlib import Path

import numpy as np

PEER, FOLDER, WIDTH = sys.argv[1], Path(sys.argv[2]), int(sys.argv[3])
NOISE = np.memmap(FOLDER / "noise", np.uint8, "c").reshape(-1, WIDTH, 4)
FIELD, BLOBS = (np.fromfile(FOLDER / name, np.uint8).reshape(-1, WIDTH) for name in ("field", "blobs"))
WINDOWS = [("gaussian", 2), ("gaussian", 8), ("gaussian", 32), ("box", 7), ("median", 1), ("median", 2), ("dilate", 7)]


def corner_by_definition(preset, amount):
    """The top left 4x4 pixels, which shows the edges too."""
    radius = 3 * amount if preset == "gaussian" else amount
    padded = np.pad(NOISE[: radius + 4, : radius + 4], ((radius, 0), (radius, 0), (0, 0)), "edge")
    windows = np.lib.stride_tricks.sliding_window_view(padded, (2 * radius + 1,) * 2, (0, 1))
    if preset != "gaussian":
        return {"box": np.mean, "median": np.median, "dilate": np.max}[preset](windows, (3, 4))
    bell = np.exp(-0.5 * (np.arange(-radius, radius + 1) / amount) ** 2)
    return windows @ bell @ bell / bell.sum() ** 2


def window_works(run):
    """`run` gives an array whose get() brings it to the host."""
    works = {}
    for preset, amount in WINDOWS:
        title = f"{preset}, {'sigma' if preset == 'gaussian' else 'radius'} {amount}"
        works[title] = partial(run, preset, amount)
        error = np.abs(works[title]().get()[:4, :4].astype(float) - corner_by_definition(preset, amount)).max()
        if error > 1:
            print(f"{PEER}'s {title} is off by {error:.1f}.", file=sys.stderr)
    return works


# Each of these gives its version, what waits for the device, and its works.


def opencv():
    import cv2

    source, target = cv2.UMat(np.asarray(NOISE)), cv2.UMat(np.asarray(NOISE))
    edge = {"borderType": cv2.BORDER_REPLICATE}

    def run(preset, amount):
        side = 2 * amount + 1
        if preset == "gaussian":
            return cv2.GaussianBlur(source, (6 * amount + 1,) * 2, amount, target, **edge)
        if preset == "box":
            return cv2.blur(source, (side, side), target, **edge)
        if preset == "median":
            return cv2.medianBlur(source, side, target)
        return cv2.dilate(source, np.ones((side, side), np.uint8), target, **edge)

    return cv2.__version__, cv2.ocl.finish, window_works(run)


def cupy_ndimage():
    import cupy
    from cupyx.scipy import ndimage

    source, target = cupy.asarray(NOISE), cupy.asarray(NOISE)

    def run(preset, amount):
        if preset == "gaussian":
            return ndimage.gaussian_filter(source, (amount, amount, 0), output=target, mode="nearest", truncate=3)
        call = {"box": ndimage.uniform_filter, "median": ndimage.median_filter, "dilate": ndimage.maximum_filter}
        return call[preset](source, (2 * amount + 1, 2 * amount + 1, 1), output=target, mode="nearest")

    return cupy.__version__, cupy.cuda.runtime.deviceSynchronize, window_works(run)


def cv_cuda():
    import cupy
    import cvcuda

    arrays = {name: cupy.asarray(np.ascontiguousarray(np.atleast_3d(pixels))[None]) for name, pixels in
              {"rgba": NOISE, "out": NOISE, "half": NOISE[::2, ::2], "grey": FIELD, "grey out": FIELD,
               "blobs": BLOBS, "labels": BLOBS.astype(np.int32)}.items()}
    rgba, out, half, grey, grey_out, blobs, labels = (cvcuda.as_tensor(array, "NHWC") for array in arrays.values())
    arrays["black"] = cupy.zeros(1, np.uint8)
    black = cvcuda.as_tensor(arrays["black"], "N")
    # It turns about the origin, so a shift brings the middle back.
    middle = complex(WIDTH, len(NOISE)) / 2
    shift = middle - middle * complex(math.cos(math.radians(30)), -math.sin(math.radians(30)))
    interp = cvcuda.Interp

    def wait(_held=arrays):
        cupy.cuda.runtime.deviceSynchronize()

    return cvcuda.__version__, wait, {
        "bilateral, radius 5": partial(cvcuda.bilateral_filter_into, out, rgba, 11, 30.0, 3.0, cvcuda.Border.REPLICATE),
        "resize to half, lanczos": partial(cvcuda.pillowresize_into, half, rgba, cvcuda.Format.RGBA8, interp.LANCZOS),
        "resize to half, bicubic": partial(cvcuda.pillowresize_into, half, rgba, cvcuda.Format.RGBA8, interp.CUBIC),
        "rotate 30, bilinear": partial(cvcuda.rotate_into, out, rgba, 30.0, (shift.real, shift.imag), interp.LINEAR),
        "rotate 30, bicubic": partial(cvcuda.rotate_into, out, rgba, 30.0, (shift.real, shift.imag), interp.CUBIC),
        "equalize": partial(cvcuda.histogrameq_into, out, rgba),
        "equalize, grey": partial(cvcuda.histogrameq_into, grey_out, grey),
        "clahe, grey": partial(cvcuda.clahe_into, grey_out, grey, 2.0, (8, 8)),
        "label, 4 neighbours": partial(cvcuda.label_into, labels, None, None, blobs,
                                       cvcuda.ConnectivityType.CONNECTIVITY_4_2D, bg_label=black),
    }


def cucim_skimage():
    import cucim
    import cupy
    from cucim.core.operations.morphology import distance_transform_edt
    from cucim.skimage._vendored import ndimage
    from cucim.skimage.feature import canny
    from cucim.skimage.measure import label

    return cucim.__version__, cupy.cuda.runtime.deviceSynchronize, {
        "dilate, radius 7": partial(ndimage.maximum_filter, cupy.asarray(NOISE), (15, 15, 1), mode="nearest"),
        "canny, grey": partial(canny, cupy.asarray(FIELD / np.float32(255)), 1.0, 0.1, 0.2),
        "distance-transform, grey": partial(distance_transform_edt, cupy.asarray(BLOBS == 0)),
        **{f"label, {4 * steps} neighbours": partial(label, cupy.asarray(BLOBS > 0), connectivity=steps)
           for steps in (1, 2)},
    }


def kornia_torch():
    import kornia
    import torch

    grey = torch.from_numpy(FIELD / np.float32(255))[None, None].cuda()
    return kornia.__version__, torch.cuda.synchronize, {
        "guided, radius 8, grey": partial(kornia.filters.guided_blur, grey, grey, 17, 0.01, separable=True),
    }


def kornia_rust():
    import cupy
    import kornia_rs

    rgba = kornia_rs.image.Image.from_numpy(np.asarray(NOISE)).to_cuda(kornia_rs.cuda.Stream.default())
    return kornia_rs.__version__, cupy.cuda.runtime.deviceSynchronize, {
        f"median, radius {radius}": partial(kornia_rs.imgproc.median_blur, rgba, 2 * radius + 1) for radius in (1, 2)
    }


def milliseconds_of(run, wait):
    """Many calls share each wait, so that the host's clock adds little to a quick filter."""

    def sample(calls):
        wait()
        start = time.perf_counter()
        for _ in range(calls):
            run()
        wait()
        return 1000 * (time.perf_counter() - start) / calls

    calls = min(math.ceil(20 / min(sample(1), sample(1))), 100)
    return statistics.median(sample(calls) for _ in range(5))


def main():
    peers = {"OpenCV": opencv, "CuPy": cupy_ndimage, "CV-CUDA": cv_cuda, "cuCIM": cucim_skimage,
             "kornia": kornia_torch, "kornia-rs": kornia_rust}
    # Whatever a library prints goes to standard error, so that it cannot pass for an answer.
    answer = partial(print, file=os.fdopen(os.dup(1), "w"), flush=True)
    os.dup2(2, 1)
    try:
        version, wait, works = peers[PEER]()
    except ImportError as error:
        answer(error)
        return
    for run in works.values():
        run()
    wait()
    answer("ready", version)
    if sys.stdin.readline():
        for title, run in works.items():
            answer(title, milliseconds_of(run, wait), sep="\t")


if __name__ == "__main__":
    main()
