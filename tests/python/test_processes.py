import concurrent.futures
import functools
import multiprocessing
import os
import shutil
import signal
import subprocess
import sys
import threading

import lampwork
import numpy as np
import psutil
import pytest
from references import SHIFT, assert_same, noise, shifted

GREYS = [noise((13, 17 + seed % 2), seed=seed) for seed in range(9)]

# It crashes at a pixel of 1, and never ends at one of 2.
MOODY = """float4 filter(Image src, int2 p, __global volatile int* flag) // @buffer
{
    int mood = (int)(read(src, p).x * 255 + 0.5f);
    flag[(long)(mood == 1) << 40] = 0;
    while (mood == 2 && *flag == 0) {}
    return read(src, p);
}"""


def mood(level):
    return np.full((3, 5), level, np.uint8)


def test_a_crash_raises_and_the_next_call_works(cpu):
    moody = lampwork.Filter(source=MOODY, device=cpu)
    with pytest.raises(lampwork.KernelFault, match="segmentation fault"):
        moody(mood(1))
    results = moody.map(map(mood, [3, 4, 1, 5]))
    assert [next(results)[0, 0], next(results)[0, 0]] == [3, 4]
    with pytest.raises(lampwork.KernelFault):
        next(results)
    assert_same(moody(mood(6)), mood(6))


def test_ctrl_c_and_a_timeout_end_an_endless_kernel(cpu):
    moody = lampwork.Filter(source=MOODY, device=cpu)
    moody(mood(0))
    # The timer's thread runs only because the GIL is free.
    threading.Timer(0.3, os.kill, (os.getpid(), signal.SIGINT)).start()
    with pytest.raises(KeyboardInterrupt):
        moody(mood(2))
    assert_same(moody(mood(6)), mood(6))
    with pytest.raises(lampwork.KernelTimeout):
        lampwork.Filter(source=MOODY, device=cpu, timeout=0.3)(mood(2))


def test_map_reads_a_little_ahead_and_copies_what_it_takes(backend):
    shift, buffer, taken = lampwork.Filter(source=SHIFT, backend=backend), np.empty((13, 17), np.uint8), []

    def camera():
        for grey in GREYS:
            buffer[...] = grey[:, :17]
            taken.append(grey)
            yield buffer
        yield "the end"

    results = shift.map(camera(), by=2)
    for index, grey in enumerate(GREYS):
        assert_same(next(results), shifted(grey[:, :17], 2))
        assert len(taken) == min(index + 4, len(GREYS))
    with pytest.raises(lampwork.ArrayError):
        next(results)

    # One that is left half done gives nothing to a later call.
    next(shift.map(GREYS))
    assert_same(shift(GREYS[5]), shifted(GREYS[5]))


def test_map_carries_a_state_from_image_to_image(backend):
    source = "float4 filter(Image src, int2 p, Image last) // @previous\n{ return read(src, p) + read(last, p); }"
    total = lampwork.Filter(source=source, backend=backend)
    for _ in range(2):
        assert [each[0, 0] for each in total.map(map(mood, [1, 2, 3, 4, 5]))] == [1, 3, 6, 10, 15]
    with pytest.raises(lampwork.Error, match="one size"):
        list(total.map(GREYS))


def test_threads_and_processes_share_a_filter(backend):
    shift = lampwork.Filter(source=SHIFT, backend=backend)
    half_done = shift.map(GREYS)
    next(half_done)
    shift(GREYS[0])
    pools = [
        concurrent.futures.ProcessPoolExecutor(2, multiprocessing.get_context("fork")),
        concurrent.futures.ProcessPoolExecutor(1, multiprocessing.get_context("spawn")),
        concurrent.futures.ThreadPoolExecutor(6),
    ]
    for pool in pools:
        with pool:
            for result, grey in zip(pool.map(functools.partial(shift, by=2), GREYS), GREYS, strict=True):
                assert_same(result, shifted(grey, 2))
    for result, grey in zip(half_done, GREYS[1:], strict=True):
        assert_same(result, shifted(grey))


def children():
    return {each.pid for each in psutil.Process().children() if each.name() == "lampwork-worker"}


def test_release_ends_the_workers():
    lampwork.release()
    before = children()
    lampwork.Filter(source=SHIFT)(GREYS[0])
    assert len(children()) == len(before) + 1
    lampwork.release()
    assert children() == before


@pytest.mark.parametrize("order", ["lampwork, PySide6.QtCore as qt", "PyQt6.QtCore as qt, lampwork"])
def test_a_copy_of_the_package_runs_anywhere_beside_another_qt(tmp_path, order):
    shutil.copytree(lampwork.__path__[0], tmp_path / "lampwork", symlinks=True)
    assert not [each for each in tmp_path.rglob("*") if each.is_symlink()]
    script = f"""
import numpy, {order}
application = qt.QCoreApplication([])
assert lampwork.apply(numpy.zeros((3, 5), "u1"), "invert").min() == 255
qt.QTimer.singleShot(0, application.quit)
application.exec()
assert lampwork.__file__.startswith({str(tmp_path)!r})
print(*{{line.split("/")[-1].strip() for line in open("/proc/self/maps")}})
"""
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    ended = subprocess.run(
        [sys.executable, "-c", script], cwd=tmp_path, env=environment, capture_output=True, text=True, check=False
    )
    assert ended.returncode == 0, ended.stderr
    libraries = ended.stdout.split()
    assert {"libQt6Core.so.6", "libQt6Core-lampwork.so.6"} <= set(libraries)
    assert not [
        each for each in libraries if any(word in each for word in ("Gui", "vips", "tiff", "png", "jpeg", "exiv"))
    ]


def test_show_hands_the_program_the_array_and_the_stack(tmp_path, monkeypatch):
    # In place of the window, the same program applies what it was given.
    program = tmp_path / "lampwork"
    program.write_text(f'#!/bin/sh\nexec "{os.environ["LAMPWORK"]}" apply "$@" -o "{tmp_path}/shown.npy"\n')
    program.chmod(0o755)
    monkeypatch.setenv("LAMPWORK", str(program))
    grey, mask = GREYS[0], noise((13, 17), bool)
    lampwork.show(grey, lampwork.Filter(source=SHIFT), by=2, mask=mask)
    assert_same(np.load(tmp_path / "shown.npy"), np.where(mask, shifted(grey, 2), grey))
    monkeypatch.setenv("LAMPWORK", str(tmp_path / "nothing"))
    with pytest.raises(lampwork.Error, match="not installed"):
        lampwork.show(grey)
