"""The studio's page, worked with real mouse and keyboard events."""

import os
from pathlib import Path

import numpy as np

SIZES = [(1280, 720), (1920, 1080)]


class Editor:
    def __init__(self, page, served):
        self.page, self.mouse, self.served = page, page.mouse, served

    @property
    def state(self):
        return self.page.evaluate("studio.state()")

    def until(self, condition):
        self.page.wait_for_function(f"() => {{ const state = window.studio?.state(); return state && ({condition}); }}")
        return self.state

    def settle(self):
        """Wait until the scene as it is has been simulated, and drawn at the playhead."""
        is_shown = "state.shownRun == state.run.id && state.run.stage == 'done'"
        has_ended = f"({is_shown}) || ['empty', 'fault'].includes(state.run.stage)"
        return self.until(f"state.isHeard && (state.playing || state.isDrawn) && ({has_ended})")

    def pixel(self, spot):
        return self.page.evaluate("spot => studio.project(spot)", [float(value) for value in spot])

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)

    def click(self, spot, **options):
        self.mouse.click(*self.pixel(spot), **options)

    def drag(self, *spots):
        """Along spots of the scene."""
        self.drag_pixels(*[self.pixel(spot) for spot in spots])

    def drag_pixels(self, first, *others):
        self.mouse.move(*first)
        self.mouse.down()
        for pixel in others:
            self.mouse.move(*pixel, steps=1 if len(others) > 3 else 3)
        self.mouse.up()

    def on_ruler(self, share):
        box = self.box(self.page.locator("#ruler"))
        return box["x"] + share * box["width"], box["y"] + box["height"] - 6

    def box(self, locator):
        while (box := locator.bounding_box()) is None:  # It was redrawn between being found and being measured.
            locator.wait_for()
        return box

    def middle(self, locator):
        box = self.box(locator)
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def field(self, path):
        return self.page.locator(f'#inspector [data-field="{path}"]')

    def photograph(self, name):
        """Only if STUDIO_PICTURES names a folder for them."""
        if folder := os.environ.get("STUDIO_PICTURES"):
            usual = self.page.viewport_size
            for width, height in SIZES:
                self.page.set_viewport_size({"width": width, "height": height})
                self.page.wait_for_timeout(500)
                self.until("state.isDrawn || state.playing")
                self.page.screenshot(path=Path(folder) / f"{name}-{width}.png")
            self.page.set_viewport_size(usual)
            self.page.wait_for_timeout(500)


def numbers(value):
    """From YAML they come as text."""
    return np.array(value, float)
