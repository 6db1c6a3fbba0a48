"""Pictures as an H.264 film in MP4."""

from collections.abc import Iterable
from fractions import Fraction
from pathlib import Path

import av
import numpy as np
from av.video.reformatter import ColorRange, Colorspace

BT709 = 1  # The code of its primaries, its transfer curve and its matrix alike.
QUALITY = {"crf": "18", "preset": "faster"}
ENCODER_THREADS = 4  # Fixed, because their number changes the encoder's output.


def write_film(path: Path, pictures: Iterable[np.ndarray], size: tuple[int, int], fps: Fraction) -> None:
    # An absolute path cannot be mistaken for an address, whatever colons its name has.
    with av.open(str(path.absolute()), "w", format="mp4", options={"movflags": "+faststart"}) as film:
        stream = film.add_stream("libx264", rate=fps, options=QUALITY)
        stream.width, stream.height, stream.pix_fmt = *size, "yuv420p"
        codec = stream.codec_context
        codec.thread_type, codec.thread_count = "FRAME", ENCODER_THREADS
        codec.color_primaries = codec.color_trc = codec.colorspace = BT709
        codec.color_range = ColorRange.MPEG
        for index, picture in enumerate(pictures):
            frame = av.VideoFrame.from_ndarray(picture, format="rgb24").reformat(
                format="yuv420p", dst_colorspace=Colorspace.ITU709, dst_color_range=ColorRange.MPEG
            )
            frame.pts, frame.time_base = index, 1 / fps
            film.mux(stream.encode(frame))
        film.mux(stream.encode())
