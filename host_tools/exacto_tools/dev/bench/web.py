"""The site in headless Chromium: its size, its start, and the reveal's frame rate."""

import statistics
import tempfile
from collections.abc import Iterator
from itertools import pairwise, takewhile
from pathlib import Path

from playwright.sync_api import Browser, Page

from exacto_tools.dev import browsers
from exacto_tools.web import site
from exacto_tools.web.folder import Folder
from exacto_tools.web.server import Server
from exacto_tools.web.views import FIRST_HANDHELD, TABLE

VISITS = 5
SLOWDOWN = 4  # of the processor, to stand for an old phone
SETTLE_MS = 2000  # for Chromium to finish opening a window, which is no part of the site's start
GLIDE_FRAMES = 13
REST_MS = 95  # once the rings have landed, the game itself waits a little longer than this
# Width, height and density. The more pixels a window has, the more there is to enlarge.
WINDOWS = {"phone": (844, 390, 3), "tablet": (1180, 820, 2), "desktop": (1920, 950, 1)}
# Notes when each new picture is put on the canvas, and logs when the first, the title, is drawn.
WATCH = """
window.shownAt = [];
const put = CanvasRenderingContext2D.prototype.putImageData;
let isFirst = true;
CanvasRenderingContext2D.prototype.putImageData = function (...picture) {
  put.apply(this, picture);
  shownAt.push(performance.now());
  if (isFirst) requestAnimationFrame(() => setTimeout(() => console.log(performance.now())));
  isFirst = false;
};
"""


def measure() -> Iterator[str]:
    if not browsers.program():
        yield "The part 'web' was not measured. Install Chromium."
        return
    built = site.build()
    yield f"The site (target 1.5 MB): {built.size / 1e6:.2f} MB."
    with tempfile.TemporaryDirectory() as folder, browsers.headless() as browser:
        Folder(Path(folder)).write(built)
        with Server(Path(folder), 0).in_the_background() as server:
            yield "Its title (target 1000 ms), and its reveal (target 30 frames a second):"
            for slowdown in (1, SLOWDOWN):
                for window in WINDOWS:
                    yield _figures(browser, server.address, TABLE, window, slowdown)
                yield _figures(browser, server.address, FIRST_HANDHELD, "phone", slowdown)


def _figures(browser: Browser, address: str, view: str, window: str, slowdown: int) -> str:
    width, height, density = WINDOWS[window]
    titles, gaps = [], []
    for _ in range(VISITS):
        with browser.new_context(  # with nothing cached
            viewport={"width": width, "height": height}, device_scale_factor=density
        ) as context:
            page = context.new_page()
            context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
            page.add_init_script(f"{WATCH}; localStorage['exacto/2/view'] = '{view}'")
            page.wait_for_timeout(SETTLE_MS)
            with page.expect_console_message() as logged:
                page.goto(address, wait_until="commit")
            titles.append(float(logged.value.text))
            gaps += _gaps_in_a_reveal(page)
    return (
        f"  {view} on a {window}{f', {slowdown} times slower' * (slowdown > 1)}: "
        f"title in {statistics.median(titles):.0f} ms (slowest {max(titles):.0f}), "
        f"{1000 / statistics.mean(gaps):.1f} frames a second (longest gap {max(gaps):.0f} ms)"
    )


def _gaps_in_a_reveal(page: Page) -> list[float]:
    """The slowest run of frames as long as the rings' glide, from the press until they land."""
    for key in ("Enter", "Enter", "Enter", "Enter", "."):
        page.keyboard.press(key)
        page.wait_for_timeout(800)
    page.evaluate("shownAt.length = 0")
    page.keyboard.press("Enter")
    page.wait_for_timeout(2000)
    every = (later - sooner for sooner, later in pairwise(page.evaluate("shownAt")))
    gaps = list(takewhile(lambda gap: gap < REST_MS, every))
    if len(gaps) < GLIDE_FRAMES:
        raise RuntimeError("The presses did not lead to a reveal, or it stood still.")
    runs = (gaps[at : at + GLIDE_FRAMES] for at in range(len(gaps) - GLIDE_FRAMES + 1))
    return max(runs, key=sum)
