import dask.array as da
import lampwork
import numpy as np
import pytest
from dask.distributed import Client
from references import SHIFT, assert_same, noise, shifted

IMAGE = noise((201, 263))

# Each pixel depends on its place, the whole size, a far neighbour and a second image.
PLACED = """// @reach 45
// @edge wrap
float4 filter(Image src, int2 p, Image other)
{ return read(src, p + (int2)(45, -3)) / 2 + read(other, p) / 4 + (float)(p.x + p.y) / (size(src).x + size(src).y) / 4; }
"""


@pytest.fixture(scope="module", autouse=True)
def cluster():
    with Client(n_workers=2, threads_per_worker=1, dashboard_address=None) as client:
        yield client


def test_chunks_give_the_bits_of_the_whole_image(backend, cluster):
    placed, other = lampwork.Filter(source=PLACED, backend=backend), noise(IMAGE.shape, seed=2)
    whole = placed(IMAGE, other=other)
    places = np.add.outer(np.arange(201), np.arange(263)) * 255 / (201 + 263)
    np.testing.assert_allclose(whole, np.roll(IMAGE, (3, -45), (0, 1)) / 2 + other / 4 + places / 4, atol=0.51)
    for each in (other, da.from_array(other, 90)):
        lazy = placed(da.from_array(IMAGE, (67, 40)), other=each)
        assert (lazy.shape, lazy.chunksize) == (whole.shape, (67, 40))
        assert_same(lazy.compute(), whole)
    assert len(cluster.nthreads()) == 2


def test_a_result_of_another_size_and_bands(backend):
    bands = noise((201, 263, 5))
    steps = [
        {"name": "shift.cl", "text": SHIFT},
        {"filter": "crop", "parameters": {"x": 70, "y": 0, "width": 150, "height": 201}},
    ]
    lazy = lampwork.Recipe(steps, backend=backend)(da.from_array(bands, (100, 64, 2)))
    assert_same(lazy.compute(), shifted(bands)[:, 70:220])


def test_a_filter_that_works_out_a_table(backend):
    resize = lampwork.Filter("resize", backend=backend)
    assert_same(resize(da.from_array(IMAGE, 64), width=150).compute(), resize(IMAGE, width=150))


def test_what_cannot_be_right_is_refused(backend):
    chunks = da.from_array(IMAGE, 64)
    with pytest.raises(lampwork.Error, match="needs the whole image"):
        lampwork.apply(chunks, "equalize")
    with pytest.raises(lampwork.KernelError, match="@reach"):
        lampwork.Filter(source=SHIFT.partition("\n")[2])(chunks)
    too_short = lampwork.Filter(source=SHIFT.replace("abs(by)", "1"), backend=backend)
    with pytest.raises(lampwork.Error, match="Raise its reach"):
        too_short(chunks, by=60).compute()
