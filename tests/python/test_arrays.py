import lampwork
import numpy as np
import pytest
from references import SHIFT, assert_same, blurred, noise, shifted


@pytest.fixture(scope="module")
def shift(backend):
    return lampwork.Filter(source=SHIFT, backend=backend)


def test_a_preset_gives_what_its_definition_does(backend):
    grey = noise((37, 53), np.float32)
    np.testing.assert_allclose(lampwork.Filter("gaussian", backend=backend)(grey, sigma=2), blurred(grey, 2), atol=1e-4)


@pytest.mark.parametrize("dtype", ["u1", "u2", "i1", "i2", "i4", "u4", "i8", "u8", "f2", "f4", "f8"])
def test_each_type_comes_back(shift, dtype):
    image = noise((13, 17), dtype)
    assert_same(shift(image), shifted(image))


def test_bools_and_foreign_bytes_come_back(shift):
    assert_same(shift(noise((13, 17), bool)), shifted(noise((13, 17), bool)))
    words = noise((13, 17), np.uint16)
    assert_same(shift(words.astype(">u2")), shifted(words))
    unaligned = np.frombuffer(b"x" + words.tobytes(), np.uint16, offset=1).reshape(13, 17)
    assert_same(shift(unaligned), shifted(words))


@pytest.mark.parametrize("channels", [1, 2, 3, 4, 7])
def test_any_channels_and_strides_come_back(shift, channels):
    whole = noise((26, 34, channels))
    planar = np.ascontiguousarray(whole.transpose(2, 0, 1)).transpose(1, 2, 0)
    views = [whole, whole[::2, 1::2], whole[::-1, ::-1, ::-1], whole.swapaxes(0, 1), planar, whole[:2, :1]]
    for image in [*views, np.broadcast_to(whole[:1], whole.shape)]:
        assert_same(shift(image, by=2), shifted(image, 2))
        out = np.zeros((image.shape[0], 2 * image.shape[1], channels), np.uint8)
        view = out[::-1, ::2]
        assert shift(image, out=view) is view
        assert_same(view, shifted(image))
        assert not out[:, 1::2].any()


def test_colour_and_alpha_are_gained_only_where_a_pixel_needs_them(backend):
    source = """// @alpha write
                float4 filter(Image src, int2 p, float4 corner) // @default 0 0 0 1
                { return p.x + p.y == 0 ? corner : read(src, p); }"""
    mark = lampwork.Filter(source=source, backend=backend)
    grey = np.full((5, 7), 9, np.uint8)
    for corner, expected in [((1, 0, 0, 1), [255, 0, 0]), ((1, 1, 1, 0), [255, 0]), ((1, 0, 0, 0), [255, 0, 0, 0])]:
        result = mark(grey, corner=corner)
        assert result[0, 0].tolist() == expected and result[4, 6, 0] == 9
    assert mark(grey).shape == (5, 7)
    assert mark(grey, out=np.empty((5, 7, 4), np.uint8))[1, 1].tolist() == [9, 9, 9, 255]
    with pytest.raises(lampwork.ArrayError, match="result is RGB"):
        mark(grey, corner=(1, 0, 0, 1), out=np.empty_like(grey))


def test_dtype_and_channels_choose_the_result(backend):
    grey = noise((5, 7))
    result = lampwork.Filter(source=SHIFT, backend=backend, dtype=np.float64, channels=3)(grey)
    assert result.dtype == np.float64
    np.testing.assert_allclose(result, np.dstack([shifted(grey) / 255] * 3), rtol=1e-6)


def test_vectors_are_bands_and_never_silently_alpha(backend, shift):
    flow = noise((37, 53, 2), np.float32) * 20 - 10
    smooth = lampwork.Filter("gaussian", backend=backend, bands=True)(flow, sigma=2)
    np.testing.assert_allclose(smooth, np.dstack([blurred(flow[..., band], 2) for band in (0, 1)]), atol=1e-3)
    with pytest.raises(lampwork.KernelWarning, match="bands=True"):
        shift(flow)
    with pytest.raises(lampwork.ArrayError, match="bands=True"):
        shift(flow.astype(np.int16))


def test_a_result_is_its_own_memory(shift):
    first = shift(noise((13, 17), seed=1))
    shift(noise((13, 17), seed=2))
    assert first.flags.owndata
    assert_same(first, shifted(noise((13, 17), seed=1)))


def test_out_may_lie_beside_the_image(shift):
    whole = noise((13, 34, 2))
    for image, out in [(whole[:, :17], whole[:, 17:]), (whole[..., 0], whole[..., 1]), (whole[::2][:6], whole[1::2])]:
        expected = shifted(image)
        assert_same(shift(image, out=out), expected)


def test_overlaps_are_never_missed():
    random = np.random.default_rng(3)
    whole = np.zeros((12, 12, 4), np.uint8)

    def view():
        top, left, first = random.integers(0, 6), random.integers(0, 6), random.integers(0, 3)
        part = whole[top :: random.integers(1, 3), left :: random.integers(1, 3), first:][:3, :3, :2]
        return part[:: random.choice([1, -1])].swapaxes(0, random.integers(0, 2))

    shared = [(a, b) for a, b in ((view(), view()) for _ in range(2000)) if np.shares_memory(a, b)]
    assert len(shared) > 100
    for image, out in shared:
        with pytest.raises(lampwork.ArrayError, match="overlaps an input"):
            lampwork.apply(image, "invert", out=out)


GREY = np.zeros((5, 7), np.uint8)


@pytest.mark.parametrize(
    ("image", "out", "cause"),
    [
        (np.zeros(5), None, r"shape \(5,\)"),
        (np.zeros((2, 3, 4, 5)), None, r"shape \(2, 3, 4, 5\)"),
        (np.zeros((0, 5)), None, "empty"),
        (np.zeros((5, 5), complex), None, "complex128"),
        (np.zeros((5, 5), object), None, "object"),
        (np.full((5, 5), 2**40), None, "beyond the range of int32"),
        (np.broadcast_to(GREY[0, 0], (2, 10**7)), None, "ten million"),
        (np.zeros((3, 20, 30)), None, "channels last"),
        ([[1, 2]], None, "a list"),
        (np.ma.masked_equal(GREY, 0), None, "masked"),
        (GREY, [[0]], "'out' is a list"),
        (GREY, np.zeros((5, 7), np.float32), "'out' holds float32"),
        (GREY, np.zeros((7, 5), np.uint8), r"'out' has the shape \(7, 5\)"),
        (GREY, np.zeros((5, 7, 6), np.uint8), "6 channels"),
        (GREY, np.frombuffer(bytes(35), np.uint8).reshape(5, 7), "read-only"),
        (GREY, GREY, "overlaps an input"),
        (GREY, np.lib.stride_tricks.as_strided(GREY.copy(), (5, 7), (1, 1)), "overlaps itself"),
        (*[np.zeros((5, 7))] * 2, "overlaps an input"),
    ],
)
def test_a_wrong_array_is_named(shift, image, out, cause):
    with pytest.raises(lampwork.ArrayError, match=cause):
        shift(image, out=out)
