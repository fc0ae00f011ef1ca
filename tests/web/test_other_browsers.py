"""One whole visit in Firefox, and one in WebKit, in real time."""

import json

import numpy as np
import pytest
from playing import game
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait
from slow import slow
from web.other_browsers import firefox, webkit
from web.tandems import LikeTheBrowser
from web.visitor import SAVES, picture_in, sample

from exacto.rules.deal import Deal
from exacto_tools.devices import keys
from exacto_tools.simulator.machine import Drawing
from exacto_tools.simulator.player import Player, farthest_miss
from exacto_tools.web.server import Server
from exacto_tools.web.views import TABLE

pytestmark = slow("plays in real time")

PATIENCE = 60  # seconds
KEYS = {"ok": Keys.ENTER, "back": Keys.ESCAPE, "next": ".", "prev": ","}
AT_NOON = """const Real = Date;
window.Date = class extends Real {
  constructor(...given) { super(...(given.length ? given : [2027, 0, 1, 12, 0, 1])); }
}"""
# Each frame moves the game's clock on by 10 ms or more, however busy the computer is.
AFTER_FRAMES = """let [left, done] = arguments;
(function frame() { left-- ? requestAnimationFrame(frame) : done(); })()"""


class Watcher(LikeTheBrowser):
    """Passes each press on to the page, once that shows what the simulator does."""

    def __init__(self, driver, view):
        super().__init__(view, Drawing.ON_DEMAND, language="en")
        self.driver = driver
        self.until_seen(lambda: driver.find_elements(By.CSS_SELECTOR, "html.running"))
        driver.execute_script(AT_NOON)
        self.load(driver.execute_script("return localStorage[arguments[0]] ?? ''", SAVES))
        self.power_on()

    def until_seen(self, condition):
        WebDriverWait(self.driver, PATIENCE, 0.1).until(lambda _: condition(), self.info.name)

    def expect(self):
        self.run(200)
        while self.app.animation.running() and self.screen_name != "menus.today":
            self.run(200)
        canvas, wanted = "return document.querySelector('canvas').toDataURL()", self.picture()
        self.until_seen(
            lambda: np.array_equal(
                picture_in(self.driver.execute_script(canvas), self.info.screen), wanted
            )
        )

    def play(self, steps, shots=None):
        for step in steps:
            if not isinstance(step, keys.Wait):
                self.expect()
                self.driver.execute_async_script(AFTER_FRAMES, 60)  # early presses are dropped
                self._pass_on(step)
            super().play([step])

    def _pass_on(self, step):
        hand = ActionChains(self.driver, duration=0)
        if isinstance(step, keys.Hold):
            return hand.send_keys(KEYS[step.button]).perform()
        canvas = self.driver.find_element(By.TAG_NAME, "canvas")
        zoom, (width, height) = canvas.size["width"] / self.info.screen[0], self.info.screen
        offset = (round(zoom * (step.x - width / 2)), round(zoom * (step.y - height / 2)))
        hand.move_to_element_with_offset(canvas, *offset).click().perform()


@pytest.mark.parametrize("browser", [firefox, webkit])
def test_an_old_visitor_plays_todays_boards_offline_shares_and_resumes(browser, site_folder):
    with browser() as driver:
        driver.set_window_size(1100, 760)
        with Server(site_folder, 0).in_the_background() as server:
            driver.get(server.address + "CNAME")  # no such page, but the site's storage
            items = json.dumps(sample("browser-storage-1.json"))
            driver.execute_script(f"Object.assign(localStorage, {items})")
            driver.get(server.address)
            ready = "navigator.serviceWorker.ready.then(() => arguments[0]())"
            driver.execute_async_script(ready)

        def element(selector):
            return driver.find_element(By.CSS_SELECTOR, selector)

        for guesses in ([Deal.answer, farthest_miss], [Deal.answer] * 3):
            driver.get(server.address)  # WebDriver's own reload would pass the worker by
            visitor = Watcher(driver, TABLE)
            player = Player(visitor, by_keys=len(guesses) == 3)
            player.open("today")
            player.press("ok")
            for choose in guesses:
                player.guess(choose(game(visitor).deal))
                player.move_on()
        Player(visitor).press("ok")
        visitor.until_seen(lambda: element("#copied").is_displayed())
        result = element("#result").get_property("value")
        assert result == f"Exacto #1 4/5\n✅❌✅✅✅\n{server.address}"

        element("#swap").click()
        visitor = Watcher(driver, "160x128")
        visitor.press("ok ok")
        visitor.expect()
        assert (visitor.screen_name, game(visitor).scores) == ("play.turn", [0, 1])
