"""History, saving, and living with other writers."""

from contextlib import closing

import pytest
from studios import YARD

from crowdwright.errors import InputError
from crowdwright.studio.document import Document
from crowdwright.studio.edits import Change, ConflictError
from crowdwright.studio.folder import Folder

MIXED = "\ufeff" + YARD.replace("\n", "\r\n", 3)


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "a.yaml").write_bytes(MIXED.encode())
    with closing(Folder(tmp_path)) as folder:
        yield folder


@pytest.fixture
def document(folder):
    return Document(folder, "a.yaml", "")


def put(document, path, value, *, base=None, author="one", gesture=None, act="set"):
    document.edit([Change(act=act, path=path, value=value)], base or document.revision, author, gesture)


def test_a_drag_is_one_step_and_undoing_everything_gives_back_the_bytes(document, tmp_path):
    put(document, ["seed"], 3)
    for count in (20, 21, 22):
        put(document, ["groups", 0, "count"], count, gesture="drag")
    document.save()
    document.undo()
    assert document.now.data["groups"][0]["count"] == "12"
    document.undo()
    document.save()
    assert (tmp_path / "a.yaml").read_bytes() == MIXED.encode()
    document.redo()
    assert document.now.data["seed"] == "3" and not document.describe()["isSaved"]


def test_an_edit_that_has_not_seen_its_own_tabs_undo_is_refused_if_that_changes_its_meaning(document):
    put(document, ["markers"], {"first": {}})
    seen = document.revision
    document.undo()
    with pytest.raises(ConflictError):
        put(document, ["markers", "second"], {}, base=seen)
    assert document.now.text == MIXED
    put(document, ["seed"], 3, base=seen)
    assert document.now.data["seed"] == "3"


def test_saving_keeps_the_files_permissions_and_leaves_nothing_beside_it(document, tmp_path):
    (tmp_path / "a.yaml").chmod(0o640)
    put(document, ["seed"], 3)
    document.save()
    assert (tmp_path / "a.yaml").stat().st_mode & 0o777 == 0o640
    assert sorted(path.name for path in tmp_path.iterdir()) == [".crowdwright-studio", "a.yaml"]


def test_a_change_on_disk_is_loaded_if_nothing_is_unsaved(document, tmp_path):
    (tmp_path / "a.yaml").write_text(YARD + "seed: 5\n")
    document.look_at_disk()
    assert document.now.data["seed"] == "5" and document.describe()["isSaved"]


def test_a_change_on_disk_is_never_overwritten_unasked_and_neither_side_is_lost(document, tmp_path):
    put(document, ["seed"], 3)
    (tmp_path / "a.yaml").write_text(YARD + "seed: 5\n")
    with pytest.raises(ConflictError, match="changed on disk"):
        document.save()
    assert (tmp_path / "a.yaml").read_text().endswith("seed: 5\n") and document.now.data["seed"] == "3"
    document.take_theirs()
    assert document.now.data["seed"] == "5"
    document.undo()
    document.save()
    assert "seed: 3" in (tmp_path / "a.yaml").read_text(encoding="utf-8")


@pytest.mark.parametrize("meanwhile", ["", "fps: 30\n"])
def test_unsaved_work_outlives_the_studio(document, folder, tmp_path, meanwhile):
    put(document, ["seed"], 3)
    (tmp_path / "a.yaml").write_bytes((MIXED + meanwhile).encode())
    again = Document(folder, "a.yaml", "")
    assert again.now.data["seed"] == "3" and again.describe()["inConflict"] == bool(meanwhile)
    again.undo()
    assert again.now.text == MIXED + meanwhile


def test_an_edit_that_waited_for_a_restart_is_taken(document, folder):
    put(document, ["seed"], 3)
    again = Document(folder, "a.yaml", "")
    put(again, ["seed"], 4, base=document.revision)
    assert again.now.data["seed"] == "4"


def test_a_deleted_file_is_unsaved_and_can_be_saved_again(document, tmp_path):
    (tmp_path / "a.yaml").unlink()
    document.look_at_disk()
    assert not document.describe()["isSaved"]
    document.save()
    assert (tmp_path / "a.yaml").read_bytes() == MIXED.encode()


def test_a_tab_that_lags_may_edit_only_what_nobody_else_has_touched(document):
    put(document, ["obstacles"], {"circle": [1, 1, 1]}, act="add")
    base = document.revision
    put(document, ["obstacles", 0], None, act="remove", author="two")
    put(document, ["duration"], 9, base=base)
    put(document, ["obstacles"], {"circle": [2, 2, 1]}, act="add", base=base)
    with pytest.raises(ConflictError):
        put(document, ["obstacles", 0, "height"], 3, base=base)
    assert document.now.data["duration"] == "9" and len(document.now.data["obstacles"]) == 2


def test_an_edit_that_would_break_the_text_changes_nothing(document):
    document.replace("a: &x 1\nb: *x\n", document.revision, "one")
    with pytest.raises(InputError, match="anchor"):
        put(document, ["a"], None, act="remove")
    assert document.now.data == {"a": "1", "b": "1"}


@pytest.mark.parametrize(
    "name", ["../b.yaml", "/b.yaml", "..\\b.yaml", "b.py", ".b.yaml", "b\0.yaml", "b.json", "c.yaml"]
)
def test_save_as_takes_only_a_free_name_of_a_scene_in_the_folder(document, tmp_path, name):
    (tmp_path / "c.yaml").write_text("mine")
    with pytest.raises(InputError):
        document.save_as(name)
    assert (tmp_path / "c.yaml").read_text() == "mine" and not (tmp_path.parent / "b.yaml").exists()


def test_a_link_out_of_the_folder_is_neither_read_nor_written(folder, tmp_path, tmp_path_factory):
    outside = tmp_path_factory.mktemp("outside") / "b.yaml"
    outside.write_text(YARD)
    (tmp_path / "b.yaml").symlink_to(outside)
    with pytest.raises(InputError, match="leads out"):
        Document(folder, "b.yaml", "")
