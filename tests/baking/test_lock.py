import os

import pytest
from filelock import FileLock

from crowdwright.baking.lock import exclusive
from crowdwright.errors import CrowdwrightError


@pytest.mark.skipif(os.name == "nt", reason="Windows cannot remove an open file")
def test_a_lock_on_a_file_that_its_last_holder_removed_does_not_count(tmp_path, monkeypatch):
    acquire = FileLock.acquire

    def acquire_as_another_run_ends(lock):
        acquire(lock)
        (tmp_path / ".a.take.lock").unlink()

    monkeypatch.setattr(FileLock, "acquire", acquire_as_another_run_ends)
    with pytest.raises(CrowdwrightError, match="another run"), exclusive(tmp_path / "a.take"):
        pass


def test_other_outputs_in_the_folder_are_not_held_up(tmp_path):
    with exclusive(tmp_path / "a.take"), exclusive(tmp_path / "b.take"):
        assert len(list(tmp_path.iterdir())) == 2
    assert not list(tmp_path.iterdir())
