import json
import os
import pickle
import subprocess
import sys

import lampwork
import numpy as np
import pytest
from references import SHIFT, assert_same, noise, shifted

IMAGE = noise((13, 17, 3), np.float32)

EVERY_KIND = """
typedef struct { float2 at; int power; } Light;
typedef enum { Add, Take } Mode;
float4 filter(Image src, int2 p, Light lights[2], Mode mode, bool twice, ulong big,
              Image weights, // @matrix @default 0
              Image other)   // @data
{
    float sum = lights[0].at.y + lights[1].power + read(weights, (int2)(1, 0)).x + (big & 3) + read(other, p).x;
    return read(src, p) + (mode == Take ? -sum : sum) * (twice ? 2 : 1);
}"""


def test_values_of_every_kind_arrive(backend):
    every = lampwork.Filter(source=EVERY_KIND, backend=backend)
    other = noise((13, 17), np.float32, seed=2)
    lights = np.array([((0, 0.5), 0), ((0, 0), 3)], [("at", "f4", 2), ("power", "i4")])
    values = {"mode": "Take", "twice": True, "big": 2**63 + 1, "weights": np.array([[1, 0.25], [7, 9]]), "other": other}
    expected = IMAGE - 2 * (0.5 + 3 + 0.25 + 1 + other[..., None])
    for each in (lights, [{"at": (0, np.float32(0.5))}, {"power": np.int64(3)}]):
        np.testing.assert_allclose(every(IMAGE, lights=each, **values), expected, rtol=1e-6)
    assert every.parameters["mode"].choices == ("Add", "Take")


def test_a_cube_is_indexed_by_red_green_and_blue(backend):
    steps = np.linspace(0, 1, 3)
    red, green, blue = np.meshgrid(steps, steps, steps, indexing="ij")
    grade = lampwork.Filter("lut3d", backend=backend, linear=False)
    name = next(each.name for each in grade.parameters.values() if each.kind == "cube")
    result = grade(IMAGE, **{name: np.stack([green, blue / 2, red], -1)})
    np.testing.assert_allclose(result, IMAGE[..., [1, 2, 0]] * [1, 0.5, 1], atol=1e-6)


def test_a_native_pipeline_gives_its_outputs_and_rows(backend, tmp_path):
    (tmp_path / "two.cl").write_text("""// @pipeline halve list
        typedef struct { int place; float2 half_and_whole; } Row;
        __kernel void halve(__global const float* src, __global float* halves, int width, int height)
        {
            int x = get_global_id(0), y = get_global_id(1);
            if (x < width && y < height) halves[y * width + x] = src[y * width + x] / 2;
        }
        __kernel void list(__global const float* halves, __global float* dst, int width, int height, float limit,
                           __global uint* count, // @output
                           __global Row* rows)   // @count width * height @csv count
        {
            int x = get_global_id(0), y = get_global_id(1), i = y * width + x;
            if (x >= width || y >= height) return;
            dst[i] = halves[i];
            if (halves[i] > limit) {
                Row row = {i, (float2)(halves[i], 2 * halves[i])};
                rows[atomic_inc(count)] = row;
            }
        }""")
    pipeline = lampwork.Filter(tmp_path / "two.cl", backend=backend)
    grey = IMAGE[..., 0]
    result = pipeline.run(grey, limit=0.25)
    assert_same(result.image, grey / 2)
    assert result.outputs == {"count": np.count_nonzero(grey > 0.5)}
    rows = np.sort(result.rows)
    assert_same(rows["place"], np.flatnonzero(grey > 0.5).astype(np.int32))
    assert_same(rows["half_and_whole_1"], grey[grey > 0.5])
    assert pipeline.run(grey, limit=2).rows.dtype == rows.dtype


def native(backend, takes, gives, expression):
    source = f"""__kernel void k(__global const {takes}* src, __global {gives}* dst, int width, int height)
    {{
        int x = get_global_id(0), y = get_global_id(1), i = y * width + x;
        if (x < width && y < height) dst[i] = {expression};
    }}"""
    return lampwork.Filter(source=source, backend=backend)


def test_a_native_kernel_gets_pairs_and_signed_bytes_as_they_are(backend):
    flow = IMAGE[..., :2] * 20 - 10
    assert_same(native(backend, "float2", "float2", "src[i].yx * 2")(flow), flow[..., ::-1] * 2)
    lengths = native(backend, "float2", "float", "length(src[i])")(flow, out=np.empty((13, 17), np.float32))
    np.testing.assert_allclose(lengths, np.hypot(flow[..., 0], flow[..., 1]), rtol=1e-5)
    signed = noise((13, 17), np.int8)
    assert_same(native(backend, "char", "char", "src[i] >> 1")(signed), signed >> 1)


def test_a_matrix_keeps_its_shape(backend):
    grey, row = IMAGE[..., 0], np.eye(1, 9, 2)
    step = {"filter": "convolve", "parameters": {"matrix": row}}
    assert_same(lampwork.Filter("convolve", backend=backend)(grey, matrix=row), shifted(grey, 2))
    assert_same(lampwork.Recipe([step], backend=backend)(grey), shifted(grey, 2))


def write_pgm(path, grey):
    path.write_bytes(b"P5 %d %d 255\n" % grey.shape[::-1] + grey.tobytes())


def test_a_recipe_gives_the_picture_of_the_command_line_and_travels_whole(backend, tmp_path, monkeypatch):
    grey, mask = noise((13, 17)), noise((13, 17), seed=2)
    write_pgm(tmp_path / "in.pgm", grey)
    write_pgm(tmp_path / "mask.pgm", mask)
    (tmp_path / "shift.cl").write_text('// @reach abs(by)\n#include "body.h"\n')
    (tmp_path / "body.h").write_text(SHIFT.partition("\n")[2])
    (tmp_path / "weights.txt").write_text("# Half of it\n0 0 0\n0 0.5 0\n0 0 0")
    steps = [
        {"filter": "shift.cl", "as": "first", "parameters": {"by": 2}},
        {"filter": "convolve", "files": {"matrix": "weights.txt"}, "parameters": {"normalize": False}},
        {"filter": "shift.cl", "mask": "mask.pgm"},
    ]
    (tmp_path / "look.lwrecipe").write_text(json.dumps({"format": "lampwork-recipe", "version": 2, "stack": steps}))
    monkeypatch.chdir(tmp_path)
    arguments = ["apply", "in.pgm", "-o", "out.pgm", "--recipe", "look.lwrecipe", "--backend", backend]
    subprocess.run([os.environ["LAMPWORK"], *arguments], check=True)
    expected = np.frombuffer((tmp_path / "out.pgm").read_bytes()[-grey.size :], np.uint8).reshape(grey.shape)
    half = shifted(grey, 2) / 2
    np.testing.assert_allclose(expected, half + (shifted(half) - half) * mask / 255, atol=0.51)

    look, listed = lampwork.Recipe("look.lwrecipe", backend=backend), lampwork.Recipe(steps, backend=backend)
    monkeypatch.chdir("/")
    assert_same(look(grey), expected)
    assert_same(listed(shifted(grey), first={"by": 1})[:, 3:], expected[:, 3:])
    with pytest.raises(lampwork.ParameterError, match="not one step's alone"):
        look(grey, by=1)
    pickled = pickle.dumps(look)
    for file in tmp_path.iterdir():
        file.unlink()
    assert_same(pickle.loads(pickled)(grey), expected)


def test_mask_and_opacity_mix(backend):
    grey, mask = noise((13, 17)), noise((13, 17), bool)
    result = lampwork.Filter(source=SHIFT, backend=backend)(grey, mask=mask, opacity=0.5)
    np.testing.assert_allclose(result, np.where(mask, grey / 2 + shifted(grey) / 2, grey), atol=0.51)


def test_apply_follows_its_file_and_a_filter_does_not(tmp_path):
    path = tmp_path / "shift.cl"
    path.write_text(SHIFT)
    grey, kept = noise((13, 17)), lampwork.Filter(path)
    assert_same(lampwork.apply(grey, path), shifted(grey))
    path.write_text(SHIFT.replace("@default 1", "@default 3"))
    assert_same(lampwork.apply(grey, path), shifted(grey, 3))
    assert_same(kept(grey), shifted(grey))


def test_a_filter_compiles_once_and_prints(backend, capsys):
    source = 'float4 filter(Image src, int2 p, int n) { if (p.x + p.y == 0) printf("n is %d\\n", n); return n; }'
    talk = lampwork.Filter(source=source, backend=backend)
    assert [talk.run(noise((5 + n, 7)), n=n).compiled for n in range(3)] == [1, 0, 0]
    assert capsys.readouterr().out == "n is 0\nn is 1\nn is 2\n"


def test_errors_have_the_authors_line(backend, tmp_path):
    (tmp_path / "bad.cl").write_text("float4 filter(Image src, int2 p)\n{\n    return nothing;\n}")
    bad = lampwork.Filter(tmp_path / "bad.cl", backend=backend)
    for attempt in (lambda: bad(IMAGE), bad.check, lambda: next(bad.map([IMAGE]))):
        with pytest.raises(lampwork.KernelError, match=r"bad.cl:3:\d+: .*nothing") as caught:
            attempt()
        assert (caught.value.file, caught.value.line) == (str(tmp_path / "bad.cl"), 3)
    assert pickle.loads(pickle.dumps(caught.value)).diagnostics == caught.value.diagnostics

    line = sys._getframe().f_lineno
    inline = """float4 filter(Image src, int2 p)
                { return nowhere; }"""
    with pytest.raises(lampwork.KernelError) as caught:
        lampwork.Filter(source=inline, backend=backend)(IMAGE)
    assert (caught.value.file, caught.value.line) == (__file__, line + 2)


@pytest.mark.parametrize(
    ("attempt", "cause"),
    [
        (lambda: lampwork.apply(IMAGE, "gausian"), "Did you mean 'gaussian'"),
        (lambda: lampwork.apply(IMAGE, "gaussian", sigam=2), "Did you mean 'sigma'"),
        (lambda: lampwork.apply(IMAGE, "gaussian", sigma=-2), "out of range"),
        (lambda: lampwork.apply(IMAGE, "gaussian", sigma=float("nan")), "takes a number"),
        (lambda: lampwork.apply(IMAGE, "gaussian", sigma=object()), "cannot be a object"),
        (lambda: lampwork.apply(IMAGE, "gaussian", opacity=2), "out of range"),
        (lambda: lampwork.apply(IMAGE, "convolve", matrix=[[1, 2], [3]]), "equally long"),
        (lambda: lampwork.Filter("gaussian", timeuot=2), "Did you mean 'timeout'"),
        (lambda: lampwork.Filter(SHIFT), "source="),
        (lambda: lampwork.Filter("invert", device=0), r"devices\(\)"),
        (lambda: lampwork.apply("invert", IMAGE), "image comes first"),
        (lambda: lampwork.apply(IMAGE, "invert", dtype="f4"), r"Filter\(..., dtype="),
        (lambda: lampwork.Recipe([{"filter": "invert", "paramters": {}}]), "Did you mean 'parameters'"),
        (lambda: lampwork.Recipe([{"filter": "invert"}, {"filter": "box"}])(IMAGE, radus=1), "Did you mean 'radius'"),
        (lambda: lampwork.Recipe([]), "needs a step"),
    ],
)
def test_a_wrong_name_or_value_is_named(attempt, cause):
    with pytest.raises(lampwork.ParameterError, match=cause):
        attempt()


def test_a_missing_device_is_named():
    with pytest.raises(lampwork.DeviceError, match="opencl:nothing"):
        lampwork.Filter("invert", device="opencl:nothing")(IMAGE)
