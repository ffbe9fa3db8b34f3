"""Times the Python module on a GPU, beside `lampwork bench` and plain CuPy.

PYTHONPATH=build/python python3 tests/bench/python_module.py build/bin/lampwork
"""

import collections
import json
import pathlib
import statistics
import subprocess
import sys
import tempfile
import time

import cupy
import lampwork
import numpy as np

EIGHT_K = (4320, 7680, 4)
INVERT = """extern "C" __global__ void invert(const uchar4* src, uchar4* dst, int width, int height)
{
    int x = blockIdx.x * blockDim.x + threadIdx.x, y = blockIdx.y * blockDim.y + threadIdx.y;
    if (x < width && y < height) {
        uchar4 c = src[y * width + x];
        dst[y * width + x] = make_uchar4(255 - c.x, 255 - c.y, 255 - c.z, c.w);
    }
}"""
raw_kernel = cupy.RawKernel(INVERT, "invert")


def noise(shape, seed=1):
    return np.random.default_rng(seed).integers(0, 256, shape, np.uint8)


def raw_invert(image, out):
    height, width = image.shape[:2]
    raw_kernel(((width + 31) // 32, (height + 7) // 8), (32, 8), (image, out, np.int32(width), np.int32(height)))
    return out


def seconds_per_call(call, count, rounds=7):
    """On the host's clock, until the device has finished."""
    times = []
    for _ in range(rounds + 2):
        cupy.cuda.Device().synchronize()
        start = time.perf_counter()
        for _ in range(count):
            call()
        cupy.cuda.Device().synchronize()
        times.append((time.perf_counter() - start) / count)
    return statistics.median(times[2:])


def bench_report(program, image, *arguments):
    with tempfile.TemporaryDirectory() as folder:
        source, report = pathlib.Path(folder, "in.npy"), pathlib.Path(folder, "report.json")
        np.save(source, image)
        command = [program, "bench", source, "--backend", "cuda", "--report", report, *arguments]
        subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
        return json.loads(report.read_text())


def time_gaussian(program):
    image, gaussian = noise(EIGHT_K), lampwork.Filter("gaussian")
    on_device = cupy.asarray(image)
    for sigma in (2, 4):
        assert (gaussian(on_device, sigma=sigma).get() == gaussian(image, sigma=sigma)).all()
        own = 1000 * seconds_per_call(lambda sigma=sigma: gaussian(on_device, sigma=sigma), 200)
        peer = sum(each["ms"] for each in bench_report(program, image, "-f", "gaussian", "-p", f"sigma={sigma}")["filters"])
        print(f"gaussian at 8K, sigma {sigma}: {own:.4f} ms, and {peer:.4f} in bench: {own / peer:.3f}x")


def time_small_calls():
    image = cupy.asarray(noise((64, 64, 4)))
    out, grey, rgb = cupy.empty_like(image), image[..., 0].copy(), image[..., :3].copy()
    invert, gaussian, native = lampwork.Filter("invert"), lampwork.Filter("gaussian"), lampwork.Filter(source=INVERT, language="cu")
    assert all((each(image) == raw_invert(image, out)).all() for each in (invert, native))
    into = seconds_per_call(lambda: raw_invert(image, out), 2000)
    anew = seconds_per_call(lambda: raw_invert(image, cupy.empty_like(image)), 2000)
    print(f"RawKernel: {1e6 * into:.1f} us into an array, {1e6 * anew:.1f} us with a new one")
    exposure, stops = lampwork.Filter("exposure"), iter(np.linspace(0.1, 0.9, 10_000).tolist())
    for title, call, peer, count in [
        ("invert, out=", lambda: invert(image, out=out), into, 2000),
        ("invert", lambda: invert(image), anew, 2000),
        ("gaussian, sigma=2", lambda: gaussian(image, sigma=2), anew, 2000),
        ("gaussian of grey", lambda: gaussian(grey, sigma=2), anew, 2000),
        ("invert of RGB", lambda: invert(rgb), anew, 2000),
        ("the peer's kernel as a Filter", lambda: native(image), anew, 2000),
        ("exposure, with a new value each time", lambda: exposure(image, stops=next(stops)), anew, 100),
    ]:
        own = seconds_per_call(call, count)
        print(f"{title}: {1e6 * own:.1f} us, {own / peer:.2f}x")


def time_mapping(program):
    frames = [noise(EIGHT_K, seed) for seed in range(4)] * 10

    def plain_loop():
        for frame in frames:
            on_device = cupy.asarray(frame)
            yield raw_invert(on_device, cupy.empty_like(on_device)).get()

    bus = bench_report(program, frames[0], "-f", "invert", "--frames", "8")["bus_gb_per_s"]
    loops = {"a CuPy loop": plain_loop}
    for backend in ("cuda", "opencl"):
        loops[f"map on {backend}"] = lambda backend=backend: lampwork.Filter("invert", backend=backend).map(frames)
    for title, loop in loops.items():
        assert (next(loop())[..., :3] == 255 - frames[0][..., :3]).all()
        seconds = seconds_per_call(lambda loop=loop: collections.deque(loop(), maxlen=0), 1, rounds=1) / len(frames)
        rate = frames[0].nbytes / seconds / 1e9
        print(f"{title}: {1 / seconds:.1f} frames a second, {rate:.1f} GB/s, {100 * rate / bus:.0f}% of the bus's {bus:.1f}")


if __name__ == "__main__":
    print(lampwork.devices()[0].name)
    time_gaussian(sys.argv[1])
    time_small_calls()
    time_mapping(sys.argv[1])
