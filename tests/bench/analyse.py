#!/usr/bin/env python3
"""Times select-pixels beside CUB, and block-match beside its simpler forms. Needs numpy, and nvcc for CUB.

Every result is checked against a reference that is worked out here. A wrong one ends the run with status 1.
"""

import argparse
import json
import shutil
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np

ROOT = Path(__file__).resolve().parents[2]
SHARES = (1, 50, 99)
MATCHERS = {
    "obvious": ROOT / "docs/examples/block-match/obvious.cl",
    "local memory": ROOT / "docs/examples/block-match/local-memory.cl",
    "tuned": "block-match",
}
# In the order in which they win ties.
OFFSETS = sorted(range(-8, 8), key=lambda offset: (abs(offset), offset))

# An 8K list is gigabytes as text, so this pass sums it up on the device. Its own time is left out.
CHECKSUM_PASS = """
// @pass @items width
void check(int2 p, Method method,
           int columns, // @value width
           __global const uint* count, __global const Row* rows,
           __global uint* checksum) // @output
{
    uint sum = 0;
    for (uint i = p.x; i < *count; i += columns) {
        Row row = rows[i];
        uint bytes = as_uint(convert_uchar4_sat_rte(255 * (float4)(row.r, row.g, row.b, row.a)));
        uint hash = ((uint)(row.y * columns + row.x) * 0x9E3779B1u ^ bytes) * 0x85EBCA6Bu;
        sum += (hash ^ hash >> 15) * (method == scan ? 2 * i + 1 : 1);
    }
    atomic_add(checksum, sum);
}

"""


def output_of(*command):
    done = subprocess.run([str(word) for word in command], capture_output=True, text=True, check=False)
    if done.returncode != 0:
        sys.exit(f"{' '.join(done.args)} failed:\n{done.stderr}")
    return done.stdout


def require(holds, problem):
    if not holds:
        sys.exit(f"Wrong result: {problem}")


def print_table(header, rows):
    print()
    for cells in (header, ["---"] * len(header), *rows):
        print("| " + " | ".join(f"{cell:.3f}" if isinstance(cell, float) else str(cell) for cell in cells) + " |")
    sys.stdout.flush()


def save_pam(path, pixels):
    height, width, channels = pixels.shape
    kind = "RGB_ALPHA" if channels == 4 else "GRAYSCALE"
    header = f"P7\nWIDTH {width}\nHEIGHT {height}\nDEPTH {channels}\nMAXVAL 255\nTUPLTYPE {kind}\nENDHDR\n"
    path.write_bytes(header.encode() + pixels.tobytes())
    return path


def checksums(pixels, selected):
    """What CHECKSUM_PASS should give for each method."""
    indices = np.flatnonzero(selected).astype(np.uint32)
    hashes = (indices * np.uint32(0x9E3779B1) ^ pixels.view("<u4").ravel()[indices]) * np.uint32(0x85EBCA6B)
    hashes ^= hashes >> 15
    places = 2 * np.arange(len(hashes), dtype=np.uint32) + 1
    return {"scan": int((hashes * places).sum(dtype=np.uint32)), "atomic": int(hashes.sum(dtype=np.uint32))}


def best_matches(first, second, pool):
    """The rows x, y, dx, dy, sad, for sizes that are multiples of 16."""
    height, width = first.shape
    padded = np.pad(second, 8, mode="edge").astype(np.int16)
    offsets = np.array([(dx, dy) for dy in OFFSETS for dx in OFFSETS])

    def line_of_blocks(y):
        blocks = first[y:y + 16].astype(np.int16)
        columns = np.array([np.abs(blocks - padded[y + 8 + dy:y + 24 + dy, 8 + dx:width + 8 + dx])
                            .sum(axis=0, dtype=np.int16) for dx, dy in offsets])
        sums = columns.reshape(256, -1, 16).sum(axis=2)
        lefts = np.arange(0, width, 16)
        return np.column_stack([lefts, np.full_like(lefts, y), offsets[sums.argmin(axis=0)], sums.min(axis=0)])

    return np.concatenate(list(pool.map(line_of_blocks, range(0, height, 16))))


class Comparison:
    def __init__(self, options, folder, pool):
        self.lampwork = options.lampwork
        self.backends = options.backend or ["cuda", "opencl"]
        self.width, self.height = map(int, options.size.split("x"))
        self.folder = folder
        self.pool = pool
        self.random = np.random.default_rng(1)

    def bench(self, backend, image, *stack):
        """The milliseconds of each pass, the outputs, and the milliseconds of a copy."""
        path = self.folder / "report.json"
        output_of(self.lampwork, "bench", image, "--backend", backend, "--report", path, *stack)
        report = json.loads(path.read_text())
        step = report["filters"][0]
        return {each["name"]: each["ms"] for each in step["passes"]}, step["outputs"], report["copy_ms"]

    def build_cub(self):
        if "cuda" not in self.backends or not shutil.which("nvcc"):
            return None
        program = self.folder / "cub_select"
        output_of("nvcc", "-O3", "-std=c++17", "-arch=native", "-Xcompiler", "-march=native,-ffp-contract=off",
                  ROOT / "tests/bench/peers/cub_select.cu", "-o", program)
        return program

    def check_highlight(self, backend, image, pixels, threshold, selected):
        path = self.folder / f"lit-{backend}-{threshold}.bmp"
        output_of(self.lampwork, "apply", image, "-o", path, "--backend", backend, "-f", "select-pixels",
                  "-p", f"threshold={threshold}", "-p", "color=0,0,0", "-p", "opacity=1")
        stored = np.fromfile(path, np.uint8, offset=path.stat().st_size - pixels.size).reshape(pixels.shape)
        path.unlink()
        expected = pixels.copy()
        expected.view("<u4").ravel()[selected] &= np.uint32(0xFF000000)
        # A BMP starts at the bottom, and with blue.
        require(all(np.array_equal(stored[::-1, :, k], expected[..., lane]) for k, lane in enumerate((2, 1, 0, 3))),
                f"the highlight on {backend}")

    def select_pixels(self):
        cub = self.pool.submit(self.build_cub)
        pixels = self.random.integers(0, 256, (self.height, self.width, 4), np.uint8)
        image = save_pam(self.folder / "noise.pam", pixels)
        kernel = self.folder / "checked.cl"
        preset = (ROOT / "kernels/analyse/select-pixels.cl").read_text()
        kernel.write_text(preset.replace("// @pixels", CHECKSUM_PASS + "// @pixels"))

        # These are all even, so no rounding can take one across an odd threshold.
        lumas = sum(pixels[..., k].astype(np.int32) * weight for k, weight in enumerate((2126, 7152, 722))).ravel()
        lumas[pixels[..., 3].ravel() == 0] = 0
        limits = [int(limit) | 1 for limit in np.percentile(lumas[:1 << 20], [100 - share for share in SHARES])]
        thresholds = [f"{limit / 2550000:.9f}" for limit in limits]
        masks = [lumas > limit for limit in limits]
        counts = [int(np.count_nonzero(mask)) for mask in masks]
        sums = self.pool.map(lambda mask: checksums(pixels, mask), masks)
        for check in [self.pool.submit(self.check_highlight, backend, image, pixels, *case)
                      for backend in self.backends for case in zip(thresholds, masks)]:
            check.result()
        cases = list(zip(thresholds, counts, sums))

        rows = []
        if cub.result():
            lines = output_of(cub.result(), image, self.width, self.height, *thresholds).splitlines()
            found, of_rows, of_pixels = zip(*(map(float, line.split()) for line in lines))
            require(list(found) == counts, "CUB's count")
            rows += [["CUB, selecting rows", *of_rows], ["CUB, selecting pixels", *of_pixels]]
        for backend in self.backends:
            for method in ("scan", "atomic"):
                cells = []
                for threshold, count, expected in cases:
                    passes, outputs, copy = self.bench(backend, image, "-f", kernel, "-p", f"method={method}", "-p",
                                                       f"threshold={threshold}", "--csv", self.folder / "none.csv")
                    require(outputs == {"count": count, "checksum": expected[method]}, f"{method} on {backend}")
                    total = sum(passes.values()) - passes["check"]
                    cells.append(f"{total - passes['filter']:.3f} ({total:.3f})")
                rows.append([f"{method}, {backend}", *cells])
        print_table(["select-pixels: ms for the list (and with the highlight)", *(f"{s}%" for s in SHARES)], rows)
        print(f"\nA copy takes {copy:.3f} ms." + ("" if cub.result() else " CUB needs nvcc and CUDA."))

    def check_matches(self, backend, name, image, parameter, expected):
        table = self.folder / f"{backend}-{name}.csv"
        output_of(self.lampwork, "apply", image, "-o", table.with_suffix(".pgm"), "--backend", backend,
                  "-f", MATCHERS[name], "-p", parameter, "--csv", table)
        require(np.array_equal(np.loadtxt(table, np.int64, delimiter=",", skiprows=1, ndmin=2), expected.result()),
                f"{name} on {backend}")

    def block_match(self):
        # Each band moves another way, under noise.
        first = self.random.integers(0, 256, (self.height, self.width), np.uint8)
        second = np.concatenate([np.roll(band, self.random.integers(-8, 8, 2), (0, 1))
                                 for band in np.array_split(first, 16)])
        second ^= self.random.integers(0, 32, second.shape, np.uint8)
        image = save_pam(self.folder / "first.pam", first[..., None])
        parameter = f"other={save_pam(self.folder / 'second.pam', second[..., None])}"
        expected = self.pool.submit(best_matches, first, second, self.pool)
        for check in [self.pool.submit(self.check_matches, backend, name, image, parameter, expected)
                      for backend in self.backends for name in MATCHERS]:
            check.result()

        rows = []
        for backend in self.backends:
            obvious = None
            for name, kernel in MATCHERS.items():
                passes, _, copy = self.bench(backend, image, "-f", kernel, "-p", parameter,
                                             "--csv", self.folder / "none.csv")
                total = sum(passes.values())
                obvious = obvious or total
                rows.append([f"{name}, {backend}", passes["match"], total, f"{obvious / total:.1f}x",
                             f"{total / copy:.1f}"])
        print_table(["block-match", "ms to search", "ms in all", "Against obvious", "In copies"], rows)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("lampwork", help="the program's path")
    parser.add_argument("--backend", action="append", choices=["cuda", "opencl"], help="both, if absent")
    parser.add_argument("--size", default="7680x4320", help="WxH, in multiples of 16")
    parser.add_argument("--only", choices=["select-pixels", "block-match"])
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder, ThreadPoolExecutor(16) as pool:
        comparison = Comparison(options, Path(folder), pool)
        if comparison.width % 16 or comparison.height % 16:
            parser.error("--size takes multiples of 16")
        if options.only != "block-match":
            comparison.select_pixels()
        if options.only != "select-pixels":
            comparison.block_match()


if __name__ == "__main__":
    main()
