"""The site in Chromium, with a simulator that gets the same presses and so knows what must show."""

import base64
import io
import json
from contextlib import contextmanager
from datetime import datetime, timedelta, timezone
from urllib.parse import urljoin, urlsplit

import numpy as np
from PIL import Image
from places import SAMPLES
from web.tandems import SEED, LikeTheBrowser

from exacto_tools.devices import keys
from exacto_tools.simulator.machine import Drawing
from exacto_tools.web.views import TABLE

KEYS = {"ok": "Enter", "back": "Escape", "prev": ",", "next": "."}
KEYS |= {way: f"Arrow{way.title()}" for way in ("up", "down", "left", "right")}
NOON = datetime(2027, 1, 1, 12, 0, 1, tzinfo=timezone.utc)  # the simulator's minute
SAVES = "exacto/2/saves"
FRAME_MS = 80  # long ones, to save time
BUTTONS = {"prev": "left", "next": "right"}  # the shell has only a pad
PHONE = {"viewport": {"width": 390, "height": 664}, "device_scale_factor": 3}
PHONE |= {"has_touch": True, "is_mobile": True}
SEEDED = f"crypto.getRandomValues = (numbers) => numbers.fill({SEED})"
HIDE = """(value) => {
  Object.defineProperty(document, 'hidden', { value, configurable: true });
  document.dispatchEvent(new Event('visibilitychange'));
}"""


class Visitor(LikeTheBrowser):
    """The page's clock moves only when the simulator's does. With a touch screen, it uses that."""

    def __init__(self, page, view, has_touch, **settings):
        super().__init__(view, Drawing.ON_DEMAND, **settings)
        self.page = page
        self.has_touch = has_touch

    def open(self, address):
        self.page.goto(address)
        return self._wait_for_the_title()

    def reload(self):
        self.page.reload()
        return self._wait_for_the_title()

    def choose(self, view):
        """Another view, and so another simulator, which starts from what the page has stored."""
        self.page.locator(f'[data-view="{view}"]').evaluate("choice => choice.click()")
        return self.in_view(view)

    def in_view(self, view):
        tandem = Visitor(self.page, view, self.has_touch)
        (tandem.drive / "settings.toml").write_bytes((self.drive / "settings.toml").read_bytes())
        tandem.load(self.in_storage())
        return tandem._wait_for_the_title()

    def in_storage(self):
        return self.page.evaluate("key => localStorage[key] ?? ''", SAVES)

    def run(self, ms):
        super().run(ms)
        for done in range(0, ms, FRAME_MS):
            self.page.clock.fast_forward(min(FRAME_MS, ms - done))

    def play(self, steps, shots=None):
        for step in steps:
            if isinstance(step, keys.Hold):
                self.push(step.button)
            elif isinstance(step, keys.Tap):
                width, height = self.info.screen
                self.touch("canvas", (step.x + 0.5) / width, (step.y + 0.5) / height)
            super().play([step])

    def push(self, button):
        """On the page alone."""
        if self.has_touch and self.info.labels:
            self.touch(f"[data-button={BUTTONS.get(button, button)}]")
        else:
            self.page.keyboard.press(KEYS[button])

    def alone(self, script):
        """On the simulator alone."""
        super().play(keys.parse(script))

    def hide(self, hidden):
        """A headless browser hides no tab, so the page is only told that it has."""
        self.page.evaluate(HIDE, hidden)

    def touch(self, selector, across=0.5, down=0.5):
        box = self.page.locator(selector).bounding_box()
        hand = self.page.touchscreen.tap if self.has_touch else self.page.mouse.click
        hand(box["x"] + box["width"] * across, box["y"] + box["height"] * down)

    def expect(self, screen_name):
        """Once all has come to rest."""
        while self.app.animation.running() and screen_name != "menus.today":  # its clock runs on
            self.run(200)
        self.run(200)
        assert self.screen_name == screen_name
        assert np.array_equal(canvas_of(self.page, self.info.screen), self.picture()), (
            f"{screen_name} differs"
        )

    def _wait_for_the_title(self):
        self.page.wait_for_selector("html.running")
        self.device.next_seed = SEED
        return self.power_on()


def canvas_of(page, screen):
    return picture_in(page.evaluate("document.querySelector('canvas').toDataURL()"), screen)


def picture_in(address, screen):
    """The canvas holds it enlarged, by the same whole number both ways."""
    large = np.asarray(Image.open(io.BytesIO(base64.b64decode(address.partition(",")[2]))))
    zoom = large.shape[1] // screen[0]
    small = large[::zoom, ::zoom]
    assert np.array_equal(small.repeat(zoom, 0).repeat(zoom, 1), large)
    return small[..., :3]


def sample(name):
    return json.loads((SAMPLES / name).read_text(encoding="utf-8"))


def holding(items):
    """A script that fills the storage before the first visit."""
    items = json.dumps(items)
    return f"localStorage.length || Object.assign(localStorage, {items})"


@contextmanager
def visiting(chromium, address, view=TABLE, language="en", before="", faults=(), **options):
    """`before` is a script to run first, and `faults` are parts of the complaints to allow."""
    complaints, faults = [], (*faults, "blocked by Playwright")
    folder = urljoin(address, ".")
    before += "" if view == TABLE else f"; {holding({'exacto/2/view': view})}"
    with chromium.new_context(
        **{"service_workers": "block", "timezone_id": "UTC"} | options
    ) as context:
        context.on("console", lambda message: complaints.append(message.text))
        context.on("weberror", lambda fault: complaints.append(str(fault.error)))
        context.on("request", lambda asked: complaints.extend(_elsewhere(asked.url, folder)))
        context.clock.install(time=NOON - timedelta(seconds=10))
        context.clock.pause_at(NOON)
        context.add_init_script(f"if (location.host) {{ {SEEDED}; {before} }}")
        page = context.new_page()
        with Visitor(page, view, options.get("has_touch"), language=language) as visitor:
            yield visitor.open(address)
    unexpected = [one for one in complaints if not any(fault in one for fault in faults)]
    assert not unexpected, unexpected


def _elsewhere(asked, address):
    return [] if asked.startswith(address) or urlsplit(asked).scheme == "data" else [asked]
