"""How the page looks, and what it says."""

import io
import json
from urllib.parse import urljoin

import numpy as np
import pytest
from PIL import Image
from slow import sampled, slow
from tool_cache import need
from web.visitor import PHONE, canvas_of, visiting

from exacto_tools.dev import browsers
from exacto_tools.devices import catalogue
from exacto_tools.payload import words
from exacto_tools.simulator.player import Player
from exacto_tools.web import site
from exacto_tools.web.folder import Folder
from exacto_tools.web.server import Server
from exacto_tools.web.views import TABLE, name_for, views

# Width, height and density, less what a phone's browser takes.
WINDOWS = [(375, 553, 2), (1366, 585, 1.25), (980, 700, 1), (320, 480, 2), (412, 780, 2.625)]
WINDOWS += [(568, 260, 2), (844, 340, 3), (1180, 750, 2), (820, 1110, 2), (500, 400, 1)]
BOXES = """(selector) => [...document.querySelectorAll(selector)]
  .filter((part) => part.checkVisibility())
  .map((part) => {
    const { left, top, right, bottom } = part.getBoundingClientRect();
    return [left, top, right, bottom];
  })"""
CONTROLS = "[data-button], nav > *"
FINGERTIP = 44


def overlap(one, other):
    return min(min(one[n + 2], other[n + 2]) - max(one[n], other[n]) for n in (0, 1)) > 0.1


def size_of(box):
    return box[2] - box[0], box[3] - box[1]


def check_that_all_fits(page, width, height):
    boxes = page.evaluate(BOXES, f"canvas, #guide p, {CONTROLS}")
    for at, (left, top, right, bottom) in enumerate(boxes):
        assert left >= -0.1 and top >= -0.1 and right <= width + 0.1 and bottom <= height + 0.1
        assert not any(overlap(boxes[at], other) for other in boxes[:at])
    assert all(min(size_of(box)) >= FINGERTIP - 0.1 for box in page.evaluate(BOXES, CONTROLS))
    assert page.evaluate("document.documentElement.scrollWidth") == width


@pytest.mark.parametrize(("width", "height", "density"), sampled(WINDOWS))
def test_every_view_fills_its_room_in_its_true_shape(visit, width, height, density):
    page = visit(viewport={"width": width, "height": height}, device_scale_factor=density).page
    for name, view in views().items():
        page.locator(f'[data-view="{name}"]').evaluate("choice => choice.click()")
        for language in words.codes():
            page.evaluate("code => document.documentElement.lang = code", language)
            check_that_all_fits(page, width, height)
        across, down = size_of(page.evaluate(BOXES, "canvas")[0])
        shape = 24.912 / 14.864 if name == "240x135" else view.screen[0] / view.screen[1]
        assert across / down == pytest.approx(shape, abs=0.002)
        if view.labels:  # all that the pad and the keys leave
            assert across >= min(width - 490, (height - 60) * shape) or width < height
            assert across >= min(width - 60, (height - 300) * shape) or width > height
        else:
            assert across >= 0.85 * min(width, height * shape)
            assert page.is_visible(".rule")


def test_the_picture_is_sharp_and_its_pixels_are_even_at_any_scale(visit):
    """Against the ideal, in which each of the display's pixels has the mean of what it covers."""
    visitor = visit(viewport={"width": 375, "height": 553}, device_scale_factor=2)
    visitor.run(100)
    picture = Image.fromarray(canvas_of(visitor.page, (480, 320)))
    shot = Image.open(io.BytesIO(visitor.page.locator("canvas").screenshot())).convert("RGB")
    ideal = picture.resize((7680, 5120), Image.NEAREST).resize((750, 500), Image.BOX)

    def distance(one):
        return np.abs(np.asarray(one, int) - np.asarray(ideal, int)).mean()

    blurred, uneven = (picture.resize((750, 500), way) for way in (Image.BILINEAR, Image.NEAREST))
    seen = min(distance(shot.crop((0, top, 750, top + 500))) for top in (0, 1, 2))
    assert seen < min(distance(blurred), distance(uneven)) / 2


@slow("one more visit")
def test_a_phone_is_turned_and_given_the_whole_screen_in_the_middle_of_a_turn(visit):
    visitor = visit(**PHONE)
    page, player = visitor.page, Player(visitor)
    player.press("ok ok ok")
    page.set_viewport_size({"width": 750, "height": 290})
    assert size_of(page.evaluate(BOXES, "canvas")[0]) == (435, 290)
    player.pick(0)
    visitor.expect("play.turn")

    page.set_viewport_size(PHONE["viewport"])
    page.tap("#full-screen")
    page.wait_for_selector("html:fullscreen")
    assert size_of(page.evaluate(BOXES, "canvas")[0]) == pytest.approx((390, 585))
    x, y = visitor.circle(1)
    visitor.run(400)
    visitor.touch("canvas", 1 - y / 320, x / 480)  # it lies on its side
    visitor.alone(f"tap:{x},{y}")
    visitor.run(200)
    visitor.expect("play.reveal")
    page.tap("#full-screen")
    page.wait_for_selector("html:not(:fullscreen, .full)")


def test_a_canvas_that_was_emptied_out_of_sight_is_painted_again(visit):
    visitor = visit()
    visitor.run(100)
    visitor.hide(True)
    visitor.page.evaluate("document.querySelector('canvas').getContext('2d').reset()")
    visitor.hide(False)
    visitor.expect("menus.title")


def test_a_handheld_is_one_tap_away_and_so_is_the_table(visit):
    visitor = visit(**PHONE)
    for view in ("240x240", TABLE):
        visitor.page.tap("#swap")
        tandem = visitor.in_view(view)
        tandem.expect("menus.title")
        assert ("today" in tandem.menu.keys) == (view == TABLE)


@slow("starts one more browser")
def test_chromium_finds_it_fit_to_install_and_the_page_offers_that(chromium, address, tmp_path):
    profile = chromium.browser_type.launch_persistent_context  # a private window installs nothing
    with profile(tmp_path, executable_path=browsers.program()) as context:
        page = context.new_page()
        page.goto(address)
        page.wait_for_selector("html.running")
        devtools = context.new_cdp_session(page)
        assert devtools.send("Page.getInstallabilityErrors")["installabilityErrors"] == []
        found = devtools.send("Page.getAppManifest")
        assert urljoin(found["url"], json.loads(found["data"])["start_url"]) == address
        page.wait_for_selector("#install")


@slow("builds the site again")
def test_a_shared_link_has_a_title_a_line_and_a_picture(chromium, tmp_path):
    need("npm")
    public = "https://games.example.org/exacto/"
    Folder(tmp_path).write(site.build(public))
    with (
        Server(tmp_path, 0).in_the_background() as server,
        visiting(chromium, server.address) as visitor,  # who must ask nothing of the public address
    ):
        title, line, picture, link = (
            visitor.page.get_attribute(f'meta[property="og:{name}"]', "content")
            for name in ("title", "description", "image", "url")
        )
    assert "Exacto" in title and "two holes" in line and link == public
    assert Image.open(tmp_path / picture.removeprefix(public)).size == (1200, 630)


@pytest.mark.parametrize(
    ("wanted", "language", "heading"),
    sampled(
        [
            (["ja-JP", "ES", "en"], "es", "Pantallas, y qué comprar"),
            (["ja"], "en", "Screens, and what to buy"),
        ]
    ),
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
    for is_reloaded in (False, True):
        if is_reloaded:
            visitor.reload()
        visitor.expect("menus.title")
        assert visitor.page.inner_text("h2") == "Gli schermi, e cosa comprare"


def test_it_says_what_to_buy_for_each_size(visit):
    page = visit().page
    for device in catalogue.devices().values():
        offer = page.locator(".sizes > li", has=page.locator(f'[data-view="{name_for(device)}"]'))
        assert (device.hardware.split()[-1] in offer.inner_text()) == (device.name != "cyd")
    complete = page.locator(".sizes li li", has=page.locator("em")).locator("p")
    assert [name.split()[1] for name in complete.all_inner_texts()] == [
        "PyBadge",
        "PyGamer",
        "PicoSystem",
    ]


@pytest.mark.parametrize("lost", sampled(["drive.bin", "speaker.js", "micropython.wasm"]))
def test_a_file_that_does_not_arrive_is_reported(chromium, address, lost):
    with chromium.new_context() as context:
        context.route(f"**/{lost}", lambda route: route.fulfill(status=404))
        page = context.new_page()
        page.goto(address)
        page.wait_for_selector("html.failed")
        assert "cannot run" in page.get_by_role("alert").inner_text()


@slow("one more visit")
def test_a_crash_outside_the_game_says_to_reload(visit):
    visitor = visit(faults=["out of order"])
    visitor.page.evaluate("ImageData = class { constructor() { throw Error('out of order') } }; 0")
    visitor.press("next")
    assert "load the page again" in visitor.page.get_by_role("alert").inner_text()


def test_opened_as_a_file_it_says_what_to_do(chromium, site_folder):
    with chromium.new_page() as page:
        page.goto((site_folder / "index.html").as_uri())
        assert "run make web" in page.get_by_role("alert").inner_text()
