"""Takes the manual's screenshot of a contact sheet. It needs the development dependencies, and `chromium` on PATH."""

import shutil
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

import crowdwright as cw
from crowdwright.examples import example_named


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        wedge = cw.run_wedge(str(example_named("circle")), folder, vary={"groups[0].speed.mean": "0.7..1.5:0.4"})
        with sync_playwright() as playwright:
            browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
            page = browser.new_page(viewport={"width": 1300, "height": 300})
            page.goto(wedge.sheet.as_uri())
            page.screenshot(path=Path(__file__).with_suffix(".jpg"), quality=82, full_page=True)


if __name__ == "__main__":
    main()
