"""Usage: photo_batch.py LAMPWORK PHOTO [jpg] [png]

Blurs 96 photos of 24 megapixels, file to file, with Lampwork, with OpenCV on all cores, and with
torchvision and nvJPEG where there is a GPU. Fails unless every result agrees with OpenCV's.
"""

import importlib
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, wait
from pathlib import Path
from typing import Any

COUNT = 96
# Neighbours differ, so that a result which went to the wrong file is noticed.
VARIANTS = 3
QUALITY = 85
CPU_CODECS = {"LAMPWORK_NVJPEG": "off"}


def installed(name: str) -> Any:
    try:
        return importlib.import_module(name)
    except ImportError:
        print(f"{name} is not installed, so its figures are left out")
        return None


def seconds_of(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def available_bytes() -> int:
    lines = Path("/proc/meminfo").read_text().splitlines()
    return next(int(line.split()[1]) for line in lines if line.startswith("MemAvailable")) << 10


class Comparison:
    def __init__(self, cv2: Any, lampwork: str, photo: str, suffix: str) -> None:
        self.cv2 = cv2
        self.lampwork = lampwork
        self.suffix = suffix
        self.names = [f"{index:03}.{suffix}" for index in range(COUNT)]
        self.pool = ThreadPoolExecutor(len(os.sched_getaffinity(0)))
        self.make_inputs(photo)

    def make_inputs(self, photo: str) -> None:
        cv2 = self.cv2
        large = cv2.resize(cv2.imread(photo), (6000, 4000), interpolation=cv2.INTER_CUBIC)
        # A camera's grain, without which the files would be far too easy.
        grain = importlib.import_module("numpy").random.default_rng(0).integers(0, 8, large.shape, "uint8")
        large = cv2.add(large, grain)
        settings = [cv2.IMWRITE_JPEG_QUALITY, 92] if self.suffix == "jpg" else []

        def encode(variant: int) -> bytes:
            return bytes(cv2.imencode(f".{self.suffix}", cv2.flip(large, variant - 1), settings)[1])

        for folder in ("in", "thrice", "opencv", "torchvision"):
            Path(folder).mkdir()
        for name, data in zip(self.names, self.pool.map(encode, range(VARIANTS)), strict=False):
            Path("in", name).write_bytes(data)
        for index in range(VARIANTS, COUNT):
            os.link(f"in/{self.names[index % VARIANTS]}", f"in/{self.names[index]}")
        for index in range(3 * COUNT):
            os.link(f"in/{self.names[index % COUNT]}", f"thrice/{index:03}.{self.suffix}")

    def report(self, who: str, seconds: float, folder: str, remark: str = "") -> None:
        def difference(name: str) -> float:
            images = [self.cv2.imread(f"{each}/{name}") for each in (folder, "opencv")]
            return float(self.cv2.norm(*images, self.cv2.NORM_L1) / images[0].size)

        worst = max(self.pool.map(difference, self.names[:VARIANTS]))
        files = [Path(folder, name).read_bytes() for name in self.names[:VARIANTS]]
        are_alike = all(
            Path(folder, name).read_bytes() == files[index % VARIANTS]
            for index, name in enumerate(self.names)
        )
        print(
            f"{self.suffix}  {who:<28}{COUNT / seconds:7.1f} photos/s  {len(files[0]) / 1e6:5.1f} MB each  "
            f"mean difference {worst:.2f}  {remark}",
            flush=True,
        )
        if worst >= 1 or not are_alike:
            sys.exit(f"{who} gave a wrong result")

    def time_opencv(self) -> None:
        cv2 = self.cv2
        settings = [cv2.IMWRITE_JPEG_QUALITY, QUALITY] if self.suffix == "jpg" else []

        def blur(name: str) -> None:
            cv2.imwrite(f"opencv/{name}", cv2.GaussianBlur(cv2.imread(f"in/{name}"), (13, 13), 2), settings)

        self.report("OpenCV", seconds_of(lambda: list(self.pool.map(blur, self.names))), "opencv")

    def time_torchvision(self) -> None:
        if not installed("torchvision") or not importlib.import_module("torch").cuda.is_available():
            return
        io = importlib.import_module("torchvision.io")
        blur = importlib.import_module("torchvision.transforms.v2.functional").gaussian_blur

        def run(names: list[str]) -> None:
            for first in range(0, len(names), 8):
                some = names[first : first + 8]
                images = io.decode_jpeg([io.read_file(f"in/{name}") for name in some], device="cuda")
                files = io.encode_jpeg([blur(image, 13, 2.0) for image in images], QUALITY)
                for name, file in zip(some, files, strict=True):
                    io.write_file(f"torchvision/{name}", file.cpu())

        run(self.names[:8])
        self.report("torchvision, warmed up", seconds_of(lambda: run(self.names)), "torchvision")

    def apply(self, source: str, settings: dict[str, str]) -> tuple[float, int]:
        """Gives the seconds, and the most of the machine's memory that was taken."""
        command = [self.lampwork, "apply", source, "-o", "lampwork/", "-f", "gaussian", "-p", "sigma=2"]
        before = least = available_bytes()
        start = time.perf_counter()
        running = self.pool.submit(
            subprocess.run,
            [*command, "--quality", str(QUALITY)],
            env=os.environ | settings,
            capture_output=True,
        )
        while not wait([running], timeout=0.05).done:
            least = min(least, available_bytes())
        seconds = time.perf_counter() - start
        if running.result().returncode != 0:
            sys.exit(running.result().stderr.decode())
        return seconds, before - least

    def time_lampwork(self, who: str, settings: dict[str, str]) -> None:
        # Compiling is no part of the time.
        one = min(self.apply(f"in/{self.names[0]}", settings)[0] for _ in range(2))
        seconds, memory = self.apply("in", settings)
        self.report(who, seconds, "lampwork", f"{memory / 1e9:.1f} GB of memory, one photo in {one:.2f} s")
        # What three times the photos add has no start-up in it.
        self.report("  without its start-up", (self.apply("thrice", settings)[0] - seconds) / 2, "lampwork")

    def run(self) -> None:
        self.time_opencv()
        self.time_lampwork("Lampwork, CPU codecs", CPU_CODECS)
        doctor = [self.lampwork, "doctor"]
        if (
            self.suffix == "jpg"
            and b"by nvJPEG" in subprocess.run(doctor, capture_output=True, check=False).stdout
        ):
            self.time_lampwork("Lampwork, nvJPEG", {})
            self.time_torchvision()


def main() -> None:
    lampwork, photo = (os.path.abspath(path) for path in sys.argv[1:3])
    os.environ["LAMPWORK_LANGUAGE"] = "en"
    cv2 = installed("cv2")
    if not cv2:
        return
    cv2.setNumThreads(1)
    for suffix in sys.argv[3:] or ["jpg", "png"]:
        with tempfile.TemporaryDirectory() as folder:
            os.chdir(folder)
            Comparison(cv2, lampwork, photo, suffix).run()


if __name__ == "__main__":
    main()
