import gc
from pathlib import Path

import pytest
from hypothesis import settings
from studios import Served

settings.register_profile("quick", derandomize=True, deadline=None, database=None, max_examples=40)
settings.load_profile("quick")


def pytest_collection_finish():
    """What has been imported by now stays, and walking it again and again costs seconds."""
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.fixture
def shared():
    folder = Path(__file__).parents[2] / "shared"
    if not folder.is_dir():
        pytest.skip("needs the shared folder beside the checkout")
    return folder


@pytest.fixture(scope="session")
def served(tmp_path_factory):
    """One studio for all the tests of a process. Each opens a scene of its own in it."""
    with Served(tmp_path_factory.mktemp("studio")) as studio:
        yield studio
