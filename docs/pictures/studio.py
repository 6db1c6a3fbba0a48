"""Takes the manual's screenshot of the studio. It needs the development dependencies, and `chromium` on PATH."""

import io
import shutil
import sys
import tempfile
from pathlib import Path

from PIL import Image
from playwright.sync_api import sync_playwright

sys.path.insert(0, str(Path(__file__).parents[2] / "tests"))
from editors import Editor
from studios import PATIENCE, Served


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, Served(folder) as served, sync_playwright() as playwright:
        served.do("begin", example="guided")
        browser = playwright.chromium.launch(
            executable_path=shutil.which("chromium"), args=["--enable-unsafe-swiftshader"]
        )
        page = browser.new_page(viewport={"width": 1440, "height": 810})
        page.set_default_timeout(1000 * PATIENCE)
        page.goto(served.address)
        editor = Editor(page, served)
        editor.settle()
        page.click('#outliner [aria-label="snake"]')
        editor.mouse.click(*editor.on_ruler(0.25))
        editor.press("2")
        editor.mouse.move(*editor.pixel((40, 25)))
        editor.mouse.wheel(0, -250)
        editor.mouse.move(0, 0)
        editor.settle()
        picture = Image.open(io.BytesIO(page.screenshot())).convert("RGB")
        picture.save(Path(__file__).with_suffix(".jpg"), quality=82, optimize=True, subsampling="4:4:4")


if __name__ == "__main__":
    main()
