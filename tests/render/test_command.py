"""The files that `render` writes, and what it refuses."""

from fractions import Fraction
from pathlib import Path

import av
import numpy as np
import pytest
from filmed import picture, shot, still
from PIL import Image

from crowdwright.cli import main
from crowdwright.errors import InputError
from crowdwright.render import render_take
from crowdwright.render.film import write_film

FPS = Fraction(24000, 1001)


@pytest.fixture(scope="module")
def take(tmp_path_factory):
    frames = [[[frame / 20, 0], [1, 2]] if frame > 5 else [] for frame in range(10)]
    return shot(tmp_path_factory.mktemp("take"), frames, fps=FPS, start_frame=1001)[0]


@pytest.fixture
def render(take, capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(words, status=0):
        assert main(["render", str(take.path), "--size", "160x90", *words.split()]) == status
        return capsys.readouterr()

    return run


def read(path):
    with Image.open(path) as image:
        return np.array(image)


def decoded(path):
    with av.open(str(Path(path).absolute())) as film:
        return [(frame.time, frame.to_ndarray(format="rgb24").astype(int)) for frame in film.decode(video=0)]


def test_a_film_has_the_take_s_frames_at_its_rate_in_a_form_that_players_open(render, take):
    out, err = render("12:30.MP4")
    assert out == "Wrote 12:30.MP4, 10 frames.\n"
    assert "Rendering: 10/10 frames" in err
    data = Path("12:30.MP4").read_bytes()
    assert data.index(b"moov") < data.index(b"mdat")
    with Path("12:30.MP4").open("rb") as file, av.open(file) as film:
        (stream,) = film.streams
        codec = stream.codec_context
        assert (codec.name, codec.profile, codec.pix_fmt, stream.average_rate) == ("h264", "High", "yuv420p", FPS)
        assert (codec.color_primaries, codec.colorspace, codec.color_range) == (1, 1, 1)
    times, frames = zip(*decoded("12:30.MP4"), strict=True)
    assert times == pytest.approx(np.arange(10) / float(FPS))
    assert np.abs(frames[8] - picture(take, frame=1009)).mean() < 3


def test_a_film_s_colours_are_those_of_bt709(tmp_path):
    colours = np.array([[255, 0, 0], [0, 255, 0], [0, 0, 255], [255, 255, 255], [0, 0, 0], [200, 120, 40]], np.uint8)
    write_film(tmp_path / "bars.mp4", [np.tile(each, (32, 32, 1)) for each in colours], (32, 32), FPS)
    with av.open(str(tmp_path / "bars.mp4")) as film:
        found = [[bytes(plane)[0] for plane in frame.planes] for frame in film.decode(video=0)]
    red, _, blue = colours.T / 255
    luma = colours / 255 @ (0.2126, 0.7152, 0.0722)
    wanted = np.c_[16 + 219 * luma, 128 + 224 * (blue - luma) / 1.8556, 128 + 224 * (red - luma) / 1.5748]
    assert np.array(found) == pytest.approx(wanted, abs=2)


def test_a_film_s_bytes_do_not_depend_on_the_threads(render):
    for threads in (1, 3):
        render(f"{threads}.mp4 --frames 1005-1010 --threads {threads}")
    assert Path("1.mp4").read_bytes() == Path("3.mp4").read_bytes()
    assert len(decoded("1.mp4")) == 6


def test_a_picture_may_have_odd_sides_and_by_default_has_people_in_it(render, take):
    assert render("a.png --size 97X41").out == "Wrote a.png, frame 1007.\n"
    assert (read("a.png") == picture(take, frame=1007, size=(97, 41))).all()


def test_a_camera_may_come_from_flags_or_from_a_file(render, take):
    keys = "camera:\r\n  keys:\r\n    - {t: 0, position: [-5, -4, 3], target: [0, 0, 1], lens: 30}\r\n"
    Path("keys.yaml").write_bytes(keys.encode("utf-8-sig"))
    render("flags.png --frame 1008 --eye -5,-4,3 --target 0,0,1 --lens 30")
    render("file.png --frame 1008 --camera keys.yaml")
    wanted = picture(take, still((-5, -4, 3), (0, 0, 1), 30), 1008)
    assert (read("flags.png") == wanted).all()
    assert (read("file.png") == wanted).all()


@pytest.mark.parametrize(
    ("words", "said"),
    [
        ("a.gif", ".mp4 for a film"),
        ("a", "no ending"),
        ("nowhere/a.png", "no folder"),
        ("a.png --frame 3", "holds frames 1001 to 1010"),
        ("a.png --frames 1001-1002", "Use --frame N"),
        ("a.mp4 --frame 1001", "--frame is for a picture"),
        ("a.mp4 --frames 1005-1002", "earlier one first"),
        ("a.mp4 --size 161x90", "Use 162x90"),
        ("a.png --size big", "as in 1920x1080"),
        ("a.png --size 99999x90", "out of range"),
        ("a.png --size 0x0", "out of range"),
        ("a.png --eye 1,2", "three numbers"),
        ("a.png --eye nan,0,0", "--eye"),
        ("a.png --eye 1,2,3 --target 1,2,3", "its own target"),
        ("a.png --lens 0", "--lens"),
        ("a.png --view side", "auto or top"),
        ("a.png --view top --eye 1,2,3", "Give one of them"),
        ("a.png --camera missing.yaml", "missing.yaml"),
    ],
)
def test_a_faulty_request_is_refused_and_leaves_nothing(render, words, said):
    assert said in render(words, status=2).err
    assert not list(Path().iterdir())


@pytest.mark.parametrize("option", [{"camera": "side"}, {"threads": 0}, {"size": (1.5, 2)}, {"frame": "1001-1002"}])
def test_faulty_arguments_are_input_errors(take, tmp_path, option):
    with pytest.raises(InputError, match=next(iter(option))):
        render_take(take, tmp_path / "a.png", **option)


def test_an_interrupted_film_leaves_the_old_file(take, tmp_path):
    def interrupt(done, total):
        if done == 4:
            raise KeyboardInterrupt

    (tmp_path / "a.mp4").write_text("old")
    with pytest.raises(KeyboardInterrupt):
        render_take(take, tmp_path / "a.mp4", size=(32, 32), progress=interrupt)
    assert [each.read_text() for each in tmp_path.iterdir()] == ["old"]
