"""Opens exported pages in the Chromium on PATH. Every page must stay off the network and keep its console clean."""

import io
import os
import shutil

import numpy as np
import pytest
from matplotlib.image import imread
from playwright.sync_api import sync_playwright

FLAGS = ["--enable-unsafe-swiftshader", "--disable-background-networking", "--disable-quic"]
PATIENCE_MS = 90_000  # WebGL in software is slow on a busy machine.


class Player:
    """A page that holds a take."""

    def __init__(self, page):
        self.page = page

    @property
    def state(self):
        """The state once every change so far has been drawn. A playing page is always between pictures."""
        self.wait_until("state.drawn || state.playing")
        return self.page.evaluate("crowdwright.state()")

    def wait_until(self, condition):
        self.page.wait_for_function(f"() => {{ const state = crowdwright.state(); return {condition}; }}")

    def seek(self, frame):
        """Pause on a frame, and return the agents there."""
        return self.page.evaluate("frame => { crowdwright.seek(frame); return crowdwright.agents(); }", frame)

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)
        return self.state

    def project(self, *point):
        return self.page.evaluate("point => crowdwright.project(point)", list(point))

    def picture(self):
        """The paused page as rows of RGB pixels, from 0 to 1."""
        self.wait_until("state.drawn")
        return imread(io.BytesIO(self.page.screenshot()))[..., :3]

    def colours_at(self, *points):
        picture = self.picture()
        return np.array([picture[int(y), int(x)] for x, y in (self.project(*point) for point in points)])


@pytest.fixture(scope="session")
def browser():
    program = shutil.which("chromium") or shutil.which("chromium-browser")
    if program is None:
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)("there is no chromium on PATH")
    with sync_playwright() as playwright, playwright.chromium.launch(executable_path=program, args=FLAGS) as browser:
        yield browser


@pytest.fixture
def open_page(browser):
    """`open_page(path)` gives a `Player`. `before` is a script to run ahead of the page's own."""
    problems = []
    with browser.new_context(viewport={"width": 800, "height": 500}) as context:
        context.set_default_timeout(PATIENCE_MS)

        def open_page(path, before=""):
            page, address = context.new_page(), path.as_uri()
            page.on("pageerror", problems.append)
            page.on("console", lambda message: message.type == "error" and problems.append(message.text))
            page.on("request", lambda request: request.url != address and problems.append(request.url))
            page.add_init_script(before)
            page.goto(address)
            return Player(page)

        yield open_page
    assert problems == []
