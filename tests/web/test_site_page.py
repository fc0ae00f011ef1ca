"""How the page looks, and what it says."""

import io
from itertools import product

import numpy as np
import pytest
from PIL import Image
from slow import sampled
from web.visitor import canvas_of

from exacto_tools.devices import catalogue
from exacto_tools.simulator.player import Player

# Width, height and density, less what a phone's browser takes.
WINDOWS = [(320, 480, 2), (412, 780, 2.625), (568, 260, 2), (844, 340, 3), (1366, 657, 1.25)]
BOXES = """() => [...document.querySelectorAll('canvas, [data-button], .more')].map((part) => {
  const { left, top, right, bottom } = part.getBoundingClientRect();
  return [left, top, right, bottom];
})"""
FINGERTIP = 44


def enlargement(page, density):
    """How many times each pixel of the canvas is repeated, if all are alike."""
    canvas, (left, top, right, _) = np.asarray(canvas_of(page)), page.evaluate(BOXES)[0]
    scale = round((right - left) * density / canvas.shape[1])
    # The outermost of the display's pixels may be blended with the bezel.
    wanted = canvas.repeat(scale, 0).repeat(scale, 1)[1:-1, 1:-1]
    shot = np.asarray(Image.open(io.BytesIO(page.screenshot())).convert("RGB"))
    corners = product(*(range(int(at * density), int(at * density) + 4) for at in (left, top)))
    seen = (shot[y : y + wanted.shape[0], x : x + wanted.shape[1]] for x, y in corners)
    return scale if any(np.array_equal(one, wanted) for one in seen) else None


def overlap(one, other):
    return min(min(one[n + 2], other[n + 2]) - max(one[n], other[n]) for n in (0, 1)) > 0.1


@pytest.mark.parametrize(("width", "height", "density"), sampled(WINDOWS))
def test_every_size_fits_with_even_pixels(visit, width, height, density):
    page = visit(viewport={"width": width, "height": height}, device_scale_factor=density).page
    for size in catalogue.by_size():
        page.locator(f'[data-size="{size}"]').evaluate("choice => choice.click()")
        boxes = page.evaluate(BOXES)
        for at, (left, top, right, bottom) in enumerate(boxes):
            assert left >= 0 and top >= 0 and right <= width and bottom <= height
            assert min(right - left, bottom - top) >= FINGERTIP - 0.1
            assert not any(overlap(boxes[at], other) for other in boxes[:at])
        if size == "240x135":  # stretched, as on the glass
            left, top, right, bottom = boxes[0]
            assert (right - left) / (bottom - top) == pytest.approx(24.912 / 14.864, abs=0.002)
        else:
            assert enlargement(page, density), size
    assert page.evaluate("document.documentElement.scrollWidth") == width


def test_turning_a_phone_keeps_the_game_and_fills_the_room(visit):
    visitor = visit(viewport={"width": 390, "height": 664}, device_scale_factor=3)
    visitor.press("ok ok ok")
    assert enlargement(visitor.page, 3) == 4
    visitor.page.set_viewport_size({"width": 750, "height": 290})
    visitor.page.wait_for_function("glass.clientWidth === 240")
    visitor.tap(visitor.circle(0))
    visitor.expect("play.turn")
    assert enlargement(visitor.page, 3) == 3


@pytest.mark.parametrize(
    ("wanted", "language", "heading"),
    [
        (["pt-BR", "ES", "en"], "es", "Pantallas, y qué comprar"),
        (["ja"], "en", "Screens, and what to buy"),
    ],
)
def test_it_starts_in_the_browsers_language(visit, wanted, language, heading):
    languages = f"Object.defineProperty(navigator, 'languages', {{ value: {wanted} }})"
    visitor = visit(language=language, before=languages)
    visitor.expect("menus.title")
    assert visitor.page.inner_text("h2") == heading


def test_the_page_follows_the_globe(visit):
    visitor = visit(locale="de-AT", language="de")
    visitor.expect("menus.title")
    Player(visitor).open("language")
    Player(visitor).open("it")
    for _ in range(2):
        visitor.expect("menus.title")
        assert visitor.page.inner_text("h2") == "Gli schermi, e cosa comprare"
        visitor.reload()


def test_it_says_what_to_buy_for_each_size(visit):
    page = visit().page
    for device in catalogue.devices().values():
        offer = page.locator(".sizes > li", has=page.locator(f'[data-size="{device.size}"]'))
        assert device.hardware.split()[-1] in offer.inner_text()
    complete = page.locator(".sizes li li", has=page.locator("em")).locator("p")
    assert [name.split()[1] for name in complete.all_inner_texts()] == [
        "PyBadge",
        "PyGamer",
        "PicoSystem",
    ]


@pytest.mark.parametrize("lost", ["speaker.js", "micropython.wasm"])
def test_a_file_that_does_not_arrive_is_reported(chromium, address, lost):
    with chromium.new_context() as context:
        context.route(f"**/{lost}", lambda route: route.fulfill(status=404))
        page = context.new_page()
        page.goto(address)
        page.wait_for_selector("html.failed")
        assert "could not start" in page.get_by_role("alert").inner_text()


def test_opened_as_a_file_it_says_what_to_do(chromium, site_folder):
    with chromium.new_page() as page:
        page.goto((site_folder / "index.html").as_uri())
        assert "run make web" in page.get_by_role("alert").inner_text()
