"""CuPy's and PyTorch's arrays. They are no dependencies, so each runs only where it is installed."""

import concurrent.futures
import types

import lampwork
import numpy as np
import pytest
from references import SHIFT, assert_same, noise, shifted


@pytest.fixture(scope="module", params=["cupy", "torch"])
def library(request, devices):
    if not any(each.backend == "cuda" for each in devices):
        pytest.skip("there is no device for CUDA")
    module = pytest.importorskip(request.param)
    if request.param == "cupy":
        return types.SimpleNamespace(put=module.asarray, get=module.asnumpy, stream=module.cuda.Stream)
    return types.SimpleNamespace(
        put=lambda array: module.from_numpy(array.copy()).cuda(),
        get=lambda tensor: tensor.cpu().numpy(),
        stream=lambda non_blocking: module.cuda.stream(module.cuda.Stream()),
    )


@pytest.fixture(scope="module")
def shift():
    return lampwork.Filter(source=SHIFT)


@pytest.mark.parametrize("dtype", [np.uint8, np.int16, np.float32, np.float64, bool])
@pytest.mark.parametrize("shape", [(16, 32), (13, 17), (13, 17, 2), (13, 17, 3), (16, 20, 4), (13, 17, 6)])
def test_each_kind_comes_back_planned_and_repeated(library, dtype, shape):
    shift = lampwork.Filter(source=SHIFT, bands=dtype is np.int16)
    kept = []
    for seed in range(4):
        image = noise(shape, dtype, seed)
        given = library.put(image)
        kept.append((image, given, shift(given), shift(given[1:, ::2].swapaxes(0, 1), by=2)))
    for image, given, result, of_view in kept:
        assert type(result) is type(given)
        assert_same(library.get(given), image)
        assert_same(library.get(result), shifted(image))
        assert_same(library.get(of_view), shifted(image[1:, ::2].swapaxes(0, 1), 2))


def test_out_is_written_and_nothing_beside_it(library, shift):
    for seed in range(4):
        image, room = noise((16, 20, 4), seed=seed), library.put(np.zeros((50, 20, 4), np.uint8))
        for rows in (slice(1, 17), slice(18, 50, 2)):
            out = room[rows]
            assert shift(library.put(image), out=out) is out
            assert_same(library.get(out), shifted(image))
        assert not library.get(room)[[0, 17, 19, 49]].any()


@pytest.mark.parametrize(
    ("name", "values"),
    [
        ("gaussian", {"sigma": 2}),
        ("gaussian", {"sigma": 20}),
        ("bloom", {}),
        ("equalize", {}),
        ("label", {}),
        ("rotate", {}),
        ("gradient-map", {}),
        ("resize", {"width": 40}),
        ("convolve", {"matrix": np.eye(3)}),
        ("deconvolve", {}),
    ],
)
def test_presets_give_the_bits_of_the_worker(library, name, values):
    preset = lampwork.Filter(name, backend="cuda")
    for shape in ((64, 96), (64, 96, 3), (64, 96, 4)):
        images = [noise(shape, seed=seed) for seed in range(4)] + [np.zeros(shape, np.uint8)]
        results = [preset(library.put(image), **values) for image in images]
        for image, result in zip(images, results, strict=True):
            assert_same(library.get(result), preset(image, **values))


def test_further_images_native_kernels_outputs_and_rows(library):
    source = """__global__ void mean(const uchar4* src, const uchar4* other, uchar4* dst, int width, int height)
    {
        int x = blockIdx.x * blockDim.x + threadIdx.x, y = blockIdx.y * blockDim.y + threadIdx.y, i = y * width + x;
        if (x < width && y < height)
            dst[i] = make_uchar4((src[i].x + other[i].x) / 2, src[i].y, other[i].z, 255);
    }"""
    mean = lampwork.Filter(source=source, language="cu")
    for seed in range(4):
        image, other = noise((13, 17, 3), seed=seed), noise((13, 17, 3), seed=seed + 9)
        expected = np.dstack([(image[..., 0].astype(int) + other[..., 0]) // 2, image[..., 1], other[..., 2]])
        assert_same(library.get(mean(library.put(image), other=library.put(other))), expected.astype(np.uint8))
        grey = noise((13, 17), np.float32, seed)
        found = lampwork.Filter("select-pixels").run(library.put(grey), threshold=0.5)
        assert found.outputs["count"] == np.count_nonzero(grey > 0.5)
        assert_same(found.rows["r"], grey[grey > 0.5])


@pytest.mark.parametrize("shape", [(64, 96, 4), (64, 96)])
def test_it_runs_in_the_callers_stream_without_waiting(shape):
    cupy = pytest.importorskip("cupy")
    blur, large = lampwork.Filter("gaussian"), cupy.zeros(2**28, "f4")
    work = [
        (level, cupy.zeros(shape, "u1"), cupy.zeros(shape, "u1"), cupy.cuda.Stream(non_blocking=True))
        for level in (100, 200)
    ]
    were_behind = []
    # A call that loads a program or allocates may wait, so there are several rounds.
    for turn in range(5):
        for level, image, out, stream in work:
            with stream:
                # So that the stream is far behind.
                for _ in range(100):
                    large += 1
                image.fill(level + turn)
                blur(image, out=out, sigma=2)
                were_behind.append(not stream.done)
        for level, _, out, stream in work:
            stream.synchronize()
            assert (out.get() == level + turn).all()
    assert any(were_behind)


def test_negative_strides(shift):
    cupy = pytest.importorskip("cupy")
    for seed in range(3):
        image, out = noise((13, 17, 3), np.float32, seed), cupy.zeros((13, 17, 3), "f4")
        shift(cupy.asarray(image)[:, ::-1, ::-1], out=out[::-1])
        assert_same(out.get()[::-1], shifted(image[:, ::-1, ::-1]))


def test_map_carries_a_state(library):
    source = "float4 filter(Image src, int2 p, Image last) // @previous\n{ return read(src, p) + read(last, p); }"
    frames = [library.put(np.full((4, 8), level, np.uint8)) for level in range(1, 6)]
    assert [library.get(each)[0, 0] for each in lampwork.Filter(source=source).map(frames)] == [1, 3, 6, 10, 15]


def test_threads_take_turns(library, shift):
    def work(seed):
        with library.stream(non_blocking=True):
            return library.get(shift(library.put(noise((13, 17, 3), seed=seed))))

    with concurrent.futures.ThreadPoolExecutor(4) as pool:
        for seed, result in enumerate(pool.map(work, range(200))):
            assert_same(result, shifted(noise((13, 17, 3), seed=seed)))
    lampwork.release()
    assert_same(work(1), shifted(noise((13, 17, 3), seed=1)))


def test_what_is_wrong_is_named(library, shift):
    image = library.put(noise((16, 32)))
    for attempt, cause in [
        (lambda: shift(image, out=noise((16, 32))), "'out' is an array of NumPy"),
        (lambda: shift(noise((16, 32)), mask=image), "and the image one of NumPy"),
        (lambda: shift(image, out=image), "overlaps"),
        (lambda: shift(image, out=library.put(noise((16, 16)))), "'out' has the shape"),
        (lambda: lampwork.Filter("invert", backend="opencl")(image), "this filter is for OpenCL"),
    ]:
        with pytest.raises(lampwork.ArrayError, match=cause):
            attempt()
    with pytest.raises(lampwork.KernelError, match="nothing"):
        lampwork.Filter(source="float4 filter(Image src, int2 p) { return nothing; }")(image)
    assert_same(library.get(shift(image)), shifted(noise((16, 32))))


def test_a_tensor_on_the_cpu_comes_back(shift):
    torch = pytest.importorskip("torch")
    planes = torch.from_numpy(noise((3, 13, 17), np.float32))
    assert_same(shift(planes.permute(1, 2, 0)).numpy(), shifted(planes.numpy().transpose(1, 2, 0)))
    with pytest.raises(lampwork.ArrayError, match="detach"):
        shift(planes[0].requires_grad_())
