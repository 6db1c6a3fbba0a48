import csv
import errno
import os
from decimal import Decimal

import numpy as np
import pyarrow.parquet as pq
import pytest
from drifting import before_each_write, contents
from hypothesis import given, settings
from hypothesis import strategies as st
from made_takes import make_rows, make_take

from crowdwright.errors import InputError
from crowdwright.export import export_take, table
from crowdwright.take import AGENT

HEADER = "frame,id,group,x,y,z,heading,speed,state"


def exported(take, name):
    path = take.path.with_name(name)
    export_take(take, path)
    if name.endswith(".parquet"):
        return pq.read_table(path).to_pylist()
    with path.open(newline="", encoding="utf-8") as file:
        return list(csv.DictReader(file))


def named(folder, names):
    rows = make_rows(np.zeros((len(names), 2)))
    return make_take(folder / "a.take", [rows], groups=[(n, "#000000") for n in names], group_of=range(len(names)))


@pytest.fixture
def take(tmp_path):
    frames = [
        make_rows([[1.5, -0.000001], [-0.00002, 2]], heading=[-179.5, 90], speed=[1.34, 0], state=[0, 1]),
        make_rows([]),
        make_rows([[0.123456, 0, 7]], ids=[1], state=3),
    ]
    groups = [("red", "#ff0000"), ("blue", "#0000ff")]
    return make_take(tmp_path / "a.take", frames, groups=groups, group_of=[1, 0], start_frame=-1)


def test_the_csv_to_the_byte(take, tmp_path):
    export_take(take, tmp_path / "A.CSV")
    assert (tmp_path / "A.CSV").read_bytes().decode().split("\n") == [
        HEADER,
        "-1,0,blue,1.50000,0.00000,0.00000,-179.500,1.3400,walk",
        "-1,1,red,-0.00002,2.00000,0.00000,90.000,0.0000,stand",
        "1,1,red,0.12346,0.00000,7.00000,0.000,0.0000,fly",
        "",
    ]


@pytest.mark.parametrize("name", ["a.csv", "a.parquet"])
def test_late_and_absent_agents_have_rows_only_while_present(tmp_path, name):
    frames = [make_rows([])] * 40 + [make_rows([[1, 2, 30]], ids=[1], state=3, pitch=10, bank=20)]
    [row] = exported(make_take(tmp_path / "a.take", frames, agents=np.zeros(3, AGENT)), name)
    assert ",".join(row) == HEADER
    assert (int(row["frame"]), int(row["id"]), float(row["z"]), row["state"]) == (40, 1, 30, "fly")


def test_parquet_holds_the_same_table(take):
    kinds = dict(zip(HEADER.split(","), (int, int, str, float, float, float, float, float, str), strict=True))
    rows = exported(take, "a.parquet")
    assert list(rows[0]) == list(kinds)
    assert rows == [{key: kinds[key](text) for key, text in row.items()} for row in exported(take, "a.csv")]


@settings(derandomize=True, max_examples=25, deadline=None, database=None)
@given(origin=st.floats(-4e7, 4e7), offsets=st.lists(st.floats(-4096, 4096, width=32), min_size=1, max_size=9))
def test_positions_are_plain_decimals_to_a_hundredth_of_a_millimetre(tmp_path_factory, origin, offsets):
    rows = make_rows([[offset, 0] for offset in offsets])
    take = make_take(tmp_path_factory.mktemp("far") / "a.take", [rows], origin=(origin, 0, 0))
    for row, offset in zip(exported(take, "a.csv"), offsets, strict=True):
        assert row["x"] == f"{Decimal(row['x']):.5f}" != "-0.00000"
        assert abs(Decimal(row["x"]) - Decimal(origin) - Decimal(offset)) < Decimal("0.0000051")


def test_awkward_names_survive(tmp_path):
    names = ["a,b", 'the "best"', "two\nlines", "cr\r\nlf", " padded ", "群衆 🎉", "a-b=c", "007", "NA", "'tis", "a;b"]
    take = named(tmp_path, names)
    for name in ("a.csv", "a.parquet"):
        assert [row["group"] for row in exported(take, name)] == names


def test_formulas_stay_text_in_the_csv(tmp_path):
    names = ["=1+1", "+A1", "-A1", "@SUM(A1)", " =1", "\t1", '=A1&",x"', "'=1+1", "\uff1d1"]
    take = named(tmp_path, names)
    assert [row["group"] for row in exported(take, "a.csv")] == ["'" + name for name in names]
    assert [row["group"] for row in exported(take, "a.parquet")] == names


@pytest.mark.parametrize("name", ["a.csv", "a.parquet"])
def test_batches_split_large_frames_and_join_small_ones(tmp_path, monkeypatch, name):
    take = make_take(tmp_path / "a.take", [make_rows(np.full((n, 2), n)) for n in (1, 0, 300, 2, 3, 4, 5, 128, 1)])
    whole = exported(take, name)
    monkeypatch.setattr(table, "BATCH_ROWS", 128)
    assert exported(take, name) == whole
    assert len(whole) == 444


def test_a_take_with_no_frames_gives_the_columns(tmp_path):
    take = make_take(tmp_path / "a.take", [], planned_frames=9)
    assert exported(take, "a.csv") == exported(take, "a.parquet") == []
    assert (tmp_path / "a.csv").read_text() == HEADER + "\n"
    assert pq.read_schema(tmp_path / "a.parquet").names == HEADER.split(",")


def test_a_number_that_is_not_finite_is_not_printed_as_one(tmp_path):
    with pytest.raises(InputError, match=r"frame 0.*not finite"):
        exported(make_take(tmp_path / "a.take", [make_rows([[np.nan, 0]])]), "a.csv")


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("a.xlsx", r"ending \.xlsx.*\.csv"),
        ("a", "no ending"),
        ("nowhere/a.csv", "no folder"),
        ("folder.csv", "is a folder"),
    ],
)
def test_bad_targets_are_refused(take, tmp_path, name, message):
    (tmp_path / "folder.csv").mkdir()
    before = contents(tmp_path)
    with pytest.raises(InputError, match=message):
        export_take(take, tmp_path / name)
    assert contents(tmp_path) == before


@pytest.mark.parametrize("name", ["a.csv", "a.parquet"])
@pytest.mark.parametrize("failing", ["open", "write", "fsync", "replace"])
def test_a_full_disk_leaves_the_earlier_file_whole(take, tmp_path, name, failing):
    def fail(action, path):
        if action == failing:
            raise OSError(errno.ENOSPC, "No space left on device")

    (tmp_path / name).write_text("earlier")
    before = contents(tmp_path)
    with pytest.raises(OSError, match="No space") as caught, before_each_write(fail):
        export_take(take, tmp_path / name)
    assert caught.value.filename == str(tmp_path / name)
    assert contents(tmp_path) == before


@pytest.mark.parametrize("name", ["a.csv", "a.parquet"])
def test_a_damaged_take_leaves_the_earlier_file_whole(take, tmp_path, name):
    (tmp_path / name).write_text("earlier")
    os.truncate(take.path / "chunks/000000.rows.npy", 200)
    before = contents(tmp_path)
    with pytest.raises(InputError, match="damaged"):
        export_take(take, tmp_path / name)
    assert contents(tmp_path) == before
