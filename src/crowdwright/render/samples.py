"""A tile's samples, sixteen to a pixel. Each holds how near its surface is, and the number of its spot's colour."""

import math
from typing import Any, NamedTuple

import numpy as np

from crowdwright.kernels.compiling import helper, subroutine
from crowdwright.kernels.lanes import WIDTH, lane, load, size, spread, store, total
from crowdwright.render.heights import STEPS
from crowdwright.render.light import BRIGHTEST, FIELDS, QUEUE, light_spots, sky_colours
from crowdwright.render.records import Lighting
from crowdwright.render.simd import CHANNEL_BITS, any_less, channel, gather

TILE = 5 * WIDTH  # pixels each way: the samples then stay in a core's own cache
SAMPLES = TILE * TILE * WIDTH
MOST_COLOURS = 2 * SAMPLES  # Then those that no sample holds are dropped.

# Sixteen places in a pixel, no two in one row or column, the nearest to its middle first.
_PLACES = (np.c_[np.arange(WIDTH), (np.arange(WIDTH) * 7 + 1) % WIDTH] + 0.5) / WIDTH - 0.5
SAMPLE_X, SAMPLE_Y = _PLACES[np.argsort(np.hypot(*_PLACES.T), kind="stable")].T.astype(np.float32, order="C")

_LINEAR = (np.arange(BRIGHTEST + 1) / BRIGHTEST) ** 2
_ENCODED = np.where(_LINEAR <= 0.0031308, 12.92 * _LINEAR, 1.055 * _LINEAR ** (1 / 2.4) - 0.055)
SRGB = np.rint(255 * _ENCODED).astype(np.uint8)  # For each packed square root.

LIT, WAITING = 0, 1  # In `counts`: colours that are known, and spots in the queue, whose numbers follow on.


class Tile(NamedTuple):
    """What one thread draws in."""

    nearness: np.ndarray  # float32: one over each sample's depth, or 0 for the sky
    numbers: np.ndarray  # float32
    colours: np.ndarray  # int32, packed
    spots: np.ndarray  # (FIELDS, QUEUE) float32
    counts: np.ndarray


def new_tile() -> Tile:
    room = np.empty(2 * SAMPLES + WIDTH, np.float32)
    first = -room.ctypes.data % (WIDTH * room.itemsize) // room.itemsize  # A pixel is then one cache line.
    nearness, numbers = room[first : first + 2 * SAMPLES].reshape(2, -1)
    colours, spots = np.empty(MOST_COLOURS + QUEUE, np.int32), np.empty((FIELDS, QUEUE), np.float32)
    return Tile(nearness, numbers, colours, spots, np.zeros(2, np.int64))


@helper
def clear(tile: Tile, setting: Any, x: float, y: float) -> None:
    """To the sky, for a first pixel that is so far to the right of the picture's middle and above it."""
    for pixel in range(TILE * TILE):
        store(tile.nearness, pixel * WIDTH, spread(0.0))
        store(tile.numbers, pixel * WIDTH, spread(pixel))
    for row in range(TILE):
        for column in range(0, TILE, WIDTH):
            store(tile.colours, row * TILE + column, sky_colours(setting, load(STEPS, 0) + (x + column), y - row))
    tile.counts[LIT], tile.counts[WAITING] = TILE * TILE, 0


@subroutine
def flush(tile: Tile, setting: Any, lighting: Lighting) -> None:
    light_spots(setting, lighting, tile.spots, tile.counts[WAITING], tile.colours, tile.counts[LIT])
    tile.counts[LIT] += tile.counts[WAITING]
    tile.counts[WAITING] = 0
    if tile.counts[LIT] > MOST_COLOURS:
        for at in range(0, SAMPLES, WIDTH):
            store(tile.numbers, at, gather(tile.colours, load(tile.numbers, at)))
        for at in range(0, SAMPLES, WIDTH):
            store(tile.colours, at, load(tile.numbers, at))
            store(tile.numbers, at, load(STEPS, 0) + at)
        tile.counts[LIT] = SAMPLES


@helper
def resolve(tile: Tile, pixels: np.ndarray) -> None:
    """The mean of each pixel's samples, in linear light."""
    for row in range(pixels.shape[0]):
        for column in range(pixels.shape[1]):
            numbers = load(tile.numbers, (row * TILE + column) * WIDTH)
            first = lane(numbers, 0)
            if any_less(0.0, size(numbers - first)):
                colours = gather(tile.colours, numbers)
                for each in range(3):
                    roots = channel(colours, each)
                    pixels[row, column, each] = SRGB[np.uint16(math.sqrt(total(roots * roots) * (1 / WIDTH)) + 0.5)]
            else:
                colour = tile.colours[np.uint32(first)]
                for each in range(3):
                    pixels[row, column, each] = SRGB[colour >> each * CHANNEL_BITS & BRIGHTEST]
