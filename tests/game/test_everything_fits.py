"""Every screen, in every language and at every size: nothing clipped, lacking or overlapped."""

import re
import shutil
from dataclasses import replace
from itertools import combinations, cycle, groupby

import pytest
from looking import lines
from slow import one_more_case, slow_unless_shipped, solves_a_deck

from exacto import words
from exacto.draw import text
from exacto.draw.bare_text import LINE_DOTS
from exacto.draw.colours import NAMES, PLAYER_NAMES, ROBOT_NAMES
from exacto.draw.letters import spelt
from exacto.system.flow import Go
from exacto_tools.decks.layout import Board, board_for
from exacto_tools.dev import gallery
from exacto_tools.dev.tour import screen_names, todays_boards
from exacto_tools.dev.tour.extremes import every_state, many_days
from exacto_tools.dev.views import is_a_font, sprites
from exacto_tools.devices import catalogue
from exacto_tools.disk import paths
from exacto_tools.payload import deck_files
from exacto_tools.payload import words as compiled
from exacto_tools.payload.features import FOR_A_CALENDAR
from exacto_tools.payload.words import catalogues
from exacto_tools.simulator.machine import Drawing, Simulator
from exacto_tools.simulator.player import Player
from exacto_tools.web.views import TABLE, views

MESSAGES = {
    catalogues.forms(message.id)[0] for message in catalogues.for_devices(catalogues.template())
}
ANIMALS = (*PLAYER_NAMES, *ROBOT_NAMES)
RARE_NOTICES = [one for one in MESSAGES if one.startswith(("settings.toml ", "That game was"))]
RARE_NOTICES.append("Safeguards")
# At these stops, confetti falls from above.
MAY_LEAVE_THE_SCREEN = ("winner", "run-won", "today-perfect", "today-late")
ONLY_WITH_BUTTONS = {"Demo: push a button", "Press any button", "Press each one", "Test buttons"}
ONLY_WITH_BUTTONS |= {"Enter", "Press a button. If it stops again, install it again."}
ONLY_BY_TOUCH = {one for one in MESSAGES if one.startswith("Tap")} | {"Demo: tap the screen"}
ONLY_BY_TOUCH |= {"Missed: once more", "Test screen"}
ONLY_IN_A_BROWSER = {"%s Reload the page.", "Tap, or press a key. If it stops again, reload."}
ONLY_BY_TOUCH -= ONLY_IN_A_BROWSER
ONLY_WITH_A_CALENDAR = {"Today", "One guess a board"} | {
    message.id
    for message in catalogues.for_devices(catalogues.template())
    if all(file.removesuffix(".py") in FOR_A_CALENDAR for file, _ in message.locations)
}
SHAPES = [(160, 128), (240, 240), (160, 320), (480, 128), (280, 240)]


def overlap(one, other):
    return one[0] < other[2] and other[0] < one[2] and one[1] < other[3] and other[1] < one[3]


def is_inside(one, other):
    """From side to side, as a label must be on its key."""
    return other[0] <= one[0] and one[2] <= other[2]


def lies_on(one, other):
    x, y = (one[0] + one[2]) // 2, (one[1] + one[3]) // 2
    return overlap((x, y, x + 1, y + 1), other)


def box_of(sprite, x, y):
    return (x, y, x + sprite.tile_width, y + sprite.tile_height)


def pictures(found):
    """A box for each. The strips of one picture follow each other, and share a palette."""
    for _, strips in groupby(found, lambda one: (id(one[0].pixel_shader), one[1])):
        boxes = [box_of(*strip) for strip in strips]
        yield (*boxes[0][:2], *boxes[-1][2:])


class Inspector:
    """Looks at each frame in which words have changed. Names and colours are all the longest."""

    def __init__(self, simulator, monkeypatch):
        self.simulator, self.faults, self.looked_up, self.seen = simulator, set(), set(), set()
        self.changed = False
        set_text, look_up = text.Text.set, words.in_every_language
        refresh = simulator.device.display.refresh

        def checked_set(line, said, palette=None):
            if len(said) > len(line.codes):
                self.faults.add(f"{said!r} is cut to {len(line.codes)} letters")
            if spelt(said)[0].count(b"?") != said.count("?"):
                self.faults.add(f"{said!r} lacks a glyph")
            self.changed = True
            set_text(line, said, palette)

        def longest(english):
            self.looked_up.add(english)
            alike = next((kind for kind in (NAMES, ANIMALS) if english in kind), [english])
            return [max(versions, key=len) for versions in zip(*map(look_up, alike), strict=True)]

        def checked_refresh():
            app = simulator.firmware.app  # during a restart, that is still the last one
            if self.changed and app and app.parts.ui.root is simulator.device.display.root_group:
                self.look()
            refresh()

        monkeypatch.setattr(text.Text, "set", checked_set)
        monkeypatch.setattr(words, "in_every_language", longest)
        monkeypatch.setattr(simulator.device.display, "refresh", checked_refresh)

    def look(self):
        self.changed, (width, height) = False, self.simulator.info.screen
        boxes = list(lines(self.simulator))
        self.seen.update(said for said, _ in boxes)
        for said, (left, top, right, bottom) in boxes:
            if not (0 <= left < right <= width and 0 <= top < bottom <= height):
                self.faults.add(f"{said!r} runs off the screen")
            if self.is_on_the_front(left, top):
                self.faults.add(f"{said!r} runs onto the front")
        for (said, one), (other_said, other) in combinations(boxes + self.keys(), 2):
            if overlap(one, other) and not (said and not other_said and is_inside(one, other)):
                self.faults.add(f"{said!r} overlaps {other_said!r}")

    def is_on_the_front(self, left, top):
        parts = self.simulator.app.parts
        table = parts.memory.table
        if not table or parts.ui.root[0] is not table.scene.group:
            return False
        return left < table.front_x + table.board[0] and 0 < top - table.top < table.board[1] - 1

    def keys(self):
        """The pictures of buttons, but for those under the banner."""
        ui = self.simulator.app.parts.ui
        keys = [bitmap for name, (bitmap, _) in ui.art.kept.items() if name.startswith("key")]
        found = sprites(ui.root) if not len(ui.banner.group) else ()
        return [("", box_of(*one)) for one in found if any(one[0].bitmap is key for key in keys)]

    def look_at_a_menu_of_pictures(self, stop):
        """Nothing touches what is above or below it, but a sign may lie on a picture."""
        ui = self.simulator.app.parts.ui
        boxes = [box for _, box in lines(self.simulator)]
        is_on_table = self.simulator.screen.on_table
        group = self.simulator.app.parts.table().scene.group[-1] if is_on_table else ui.root
        boxes += pictures(one for one in sprites(group) if not is_a_font(one[0].bitmap, ui.art))
        for one, other in combinations(boxes, 2):
            taller = (one[0], one[1] - 1, one[2], one[3] + 1)
            if overlap(taller, other) and not (lies_on(one, other) or lies_on(other, one)):
                self.faults.add(f"{one} touches {other} at {stop}")

    def look_at_each_caption(self):
        row = self.simulator.menu
        if mark := getattr(row, "mark", None) or getattr(row, "_mark", None):
            for at in [*range(len(row.keys)), row.at]:
                mark(at)
                self.look()

    def look_at_a_stop(self, stop):
        width, height = self.simulator.info.screen
        self.look()
        self.look_at_each_caption()
        if hasattr(self.simulator.menu, "places"):
            self.look_at_a_menu_of_pictures(stop)
        for sprite, x, y in sprites(self.simulator.device.display.root_group):
            across, down = sprite.tile_width, sprite.tile_height
            if sprite.transpose_xy:
                across, down = down, across
            inside = 0 <= x <= width - across and 0 <= y <= height - down
            if sprite.width == 1 and not inside and not stop.startswith(MAY_LEAVE_THE_SCREEN):
                self.faults.add(f"a picture leaves the screen at {stop}")
        if self.simulator.screen_name == "menus.notice":
            shown = "".join(said for said, _ in lines(self.simulator)).replace(" ", "")
            if self.simulator.screen.pages[0].replace(" ", "") not in shown:
                self.faults.add(f"the notice at {stop} is cut short")

    def look_at_the_halt(self, stop):
        group = self.simulator.device.display.root_group
        if (group[-1].y + LINE_DOTS - 1) * group.scale > self.simulator.info.screen[1]:
            self.faults.add(f"{stop} has too many lines")


def tour(device, language, monkeypatch):
    simulator, visited = Simulator(device, seed=1, drawing=Drawing.NONE), set()
    simulator.step_ms = 20
    inspector = Inspector(simulator.power_on(), monkeypatch)
    for stop in every_state(simulator, language):
        if simulator.firmware.app:
            visited.add(simulator.screen_name)
            inspector.look_at_a_stop(stop)
        else:
            inspector.look_at_the_halt(stop)
    assert visited == screen_names(simulator.info)
    simulator.power_on()
    for english in RARE_NOTICES:
        simulator.app.open(Go("menus.notice", "", [words.tr(english)]))
        inspector.look_at_a_stop(english)
    return inspector


def every_device_and_language():
    """The smallest screen always has every language. The other devices take turns with them."""
    smallest = min(device.screen for device in gallery.devices())
    turns = cycle(catalogues.files())
    for device, its_turn in zip(gallery.devices(), turns, strict=False):
        for language in compiled.codes():
            is_quick = device.screen == smallest or language == its_turn
            marks = () if is_quick else one_more_case
            yield pytest.param(device, language, marks=marks, id=f"{device.name}-{language}")


@pytest.mark.parametrize(("device", "language"), list(every_device_and_language()))
def test_every_message_is_shown_and_fits(device, language, monkeypatch):
    inspector = tour(device, language, monkeypatch)
    assert sorted(inspector.faults) == []
    if language != words.ENGLISH:
        can_mute = "sound" in inspector.simulator.info.features
        never_shown = set() if can_mute else {"Sound on", "Sound off"}
        never_shown |= set() if None in device.labels else {"hold: %s"}
        never_shown |= ONLY_BY_TOUCH if device.labels else ONLY_WITH_BUTTONS
        never_shown |= ONLY_IN_A_BROWSER | ONLY_WITH_A_CALENDAR
        can_dim = {"battery", "supply"} & set(device.features)
        never_shown |= set() if can_dim else {"never"}
        assert MESSAGES - inspector.looked_up == never_shown, "The tour must show every message."


@pytest.mark.parametrize("language", compiled.codes())
@pytest.mark.parametrize(
    "view",
    [TABLE, *(pytest.param(one, marks=solves_a_deck) for one in ("160x128", "320x240-touch"))],
)
def test_todays_boards_fit_any_device_that_has_a_calendar(view, language, monkeypatch):
    device = replace(views()[view], features=(*views()[view].features, "calendar"))
    simulator = Simulator(device, seed=1, drawing=Drawing.NONE)
    simulator.step_ms = 20
    simulator.write_settings(language=language)
    inspector = Inspector(simulator.power_on(), monkeypatch)
    for leg in (todays_boards, many_days):
        for stop in leg(simulator, Player(simulator)):
            inspector.look_at_a_stop(stop)
    assert sorted(inspector.faults) == []
    assert language == words.ENGLISH or inspector.looked_up >= ONLY_WITH_A_CALENDAR


@pytest.mark.parametrize("language", compiled.codes())
@pytest.mark.parametrize("view", ["160x128", TABLE])
def test_a_browser_is_told_to_reload_and_not_to_flash(view, language, monkeypatch):
    simulator = Simulator(views()[view], seed=1, drawing=Drawing.NONE)
    simulator.write_settings(language=language)
    inspector = Inspector(simulator.power_on(), monkeypatch)
    data = simulator.drive / "boards_data" / simulator.info.size
    data.with_suffix(".deck").write_bytes(b"EXDK")
    simulator.power_on()
    inspector.look_at_a_stop("no boards")
    data.with_suffix(".art").write_bytes(b"")
    simulator.power_on()
    inspector.look_at_the_halt("stopped")
    assert sorted(inspector.faults) == []
    assert not [one for one in inspector.looked_up if "flash" in one]
    assert language == words.ENGLISH or inspector.looked_up >= ONLY_IN_A_BROWSER


@pytest.mark.parametrize(
    "screen",
    [slow_unless_shipped(size, size) for size in SHAPES],
)
def test_two_buttons_with_long_labels_fit_on_any_shape_of_screen(screen, monkeypatch):
    device = replace(catalogue.device("clue"), screen=screen, labels=("D1", None, None, "D2"))
    assert sorted(tour(device, "fr", monkeypatch).faults) == []


@pytest.mark.parametrize(
    "screen", [slow_unless_shipped(size, size) for size in ((240, 240), (240, 320), (320, 170))]
)
def test_a_makers_touch_screen_of_another_shape_fits_too(screen, monkeypatch):
    device = replace(catalogue.device("pyportal"), screen=screen)
    assert sorted(tour(device, "fr", monkeypatch).faults) == []


def test_no_word_escapes_translation(own_languages, monkeypatch):
    """In a made-up language of nothing but x, any other small letter is English."""
    catalogue = catalogues.template()
    for message in catalogue:
        crossed = [
            re.sub(r"(%(?:\(\w+\))?.)|[a-z]", lambda found: found[1] or "x", form)
            for form in catalogues.forms(message.id)
        ]
        message.string = tuple(crossed) if message.pluralizable else crossed[0]
    own_languages(eo=catalogue)
    seen = " ".join(tour("pybadge", "eo", monkeypatch).seen)
    left = {word for word in re.findall(r"[^\W\d]{2,}", seen) if re.search("[a-wyz]", word)}
    names = {"English", "Esperanto", "Café", "Würfel", "Été"}
    values = {"en", "eo", "easy", "normal", "hard"}  # as settings.toml has them
    assert {word for word in left if word.strip("_") not in names | values} == set()


@solves_a_deck
def test_a_deck_that_release_1_solved_for_a_makers_screen_still_has_room(tmp_path, monkeypatch):
    """Its boards are taller than today's, so the letters are drawn smaller."""
    screen, board = (320, 170), Board(119, 142, 9)
    shutil.copytree(paths.BOARDS_DATA, tmp_path, dirs_exist_ok=True)
    shutil.copy(
        deck_files._solved(screen, board, deck_files.RECIPES["demo"]), tmp_path / "320x170.deck"
    )
    monkeypatch.setattr(paths, "BOARDS_DATA", tmp_path)
    inspector = tour(replace(catalogue.device("pybadge"), screen=screen), "en", monkeypatch)
    assert sorted(inspector.faults) == []
    assert (
        inspector.simulator.app.parts.ui.metrics.between_bars
        == board.height
        > board_for(screen).height
    )
