import os
import tempfile

import pytest

# Tests never touch the user's own kernels or caches. PoCL's is shared with the other tests.
_home = tempfile.TemporaryDirectory()
for _variable in ("XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME", "XDG_STATE_HOME"):
    os.environ[_variable] = os.path.join(_home.name, _variable)

import lampwork

os.environ["POCL_CACHE_DIR"] = os.path.join(lampwork.__path__[0], "../../pocl-cache")


@pytest.fixture(scope="session")
def devices():
    return lampwork.devices()


@pytest.fixture(scope="session", params=["cuda", "opencl"])
def backend(request, devices):
    if not any(each.backend == request.param for each in devices):
        pytest.skip(f"there is no device for {request.param}")
    return request.param


@pytest.fixture(scope="session")
def cpu(devices):
    """Kernels that fault or never end run on nothing else."""
    ids = [each.id for each in devices if not each.is_gpu]
    if not ids:
        pytest.skip("there is no CPU device")
    return ids[0]
