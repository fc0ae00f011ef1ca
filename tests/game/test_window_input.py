"""Presses, clicks and typing, even when they reach the window together after a slow frame."""

import pytest
from playing import PIN, at_first_turn, run_to_the_initials, start, stored, table

from exacto.system.taps import CALM_MS
from exacto_tools.simulator.player import Player
from exacto_tools.simulator.window import Window, pygame


@pytest.fixture
def window(monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    pygame.display.init()
    simulator, _ = at_first_turn("pybadge")
    simulator.run(CALM_MS)
    yield Window(simulator, pygame.display.set_mode((480, 418)))
    pygame.quit()


def deliver(window, events, frame_ms):
    window.waiting.extend(events)
    for _ in range(200 // frame_ms):
        window.advance(frame_ms)


@pytest.mark.parametrize("frame_ms", [1, 5, 40])
def test_every_press_counts(window, frame_ms):
    changes = (pygame.KEYDOWN, pygame.KEYUP) * 3
    events = [pygame.event.Event(kind, key=pygame.K_TAB, unicode="\t") for kind in changes]
    deliver(window, events, frame_ms)
    window.simulator.press("ok")

    pressed, _ = at_first_turn("pybadge")
    pressed.press("next next next ok")
    assert window.simulator.screen.picker.first == pressed.screen.picker.first is not None


@pytest.mark.parametrize("frame_ms", [1, 5, 40])
def test_every_click_counts_where_it_was_made(window, frame_ms):
    picker = window.simulator.screen.picker
    places = [picker.places[at] for at in (5, 5, 2)]  # choose one, take it back, choose another
    clicks = [
        pygame.event.Event(kind, button=pygame.BUTTON_LEFT, pos=(3 * x, 3 * y))
        for x, y in places
        for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)
    ]
    deliver(window, clicks[:2], frame_ms)
    assert picker.first == picker.colours[5]
    deliver(window, clicks[2:], frame_ms)
    assert picker.first == picker.colours[2]


KEYS = {"\b": pygame.K_BACKSPACE, "\r": pygame.K_RETURN, "\x1b": pygame.K_ESCAPE}


def type_into(window, simulator, text):
    """As SDL sends it: a key, its text unless it is a control key, and its release."""
    window = Window(simulator, window.surface)
    for letter in text:
        key = KEYS.get(letter, ord(letter.lower()))
        window.waiting.append(pygame.event.Event(pygame.KEYDOWN, key=key, unicode=letter))
        if letter not in KEYS:
            window.waiting.append(pygame.event.Event(pygame.TEXTINPUT, text=letter))
        window.waiting.append(pygame.event.Event(pygame.KEYUP, key=key, unicode=letter))
    while window.waiting:
        deliver(window, [], 5)


@pytest.mark.parametrize("device", ["pybadge", "pyportal"])
@pytest.mark.parametrize(
    ("typed", "initials"), [("BEN\r", "BEN"), ("anna\r", "ANN"), ("bx\bab\r", "BAB")]
)
def test_initials_are_typed_though_a_and_b_are_buttons(window, device, typed, initials):
    simulator = start(device)
    run_to_the_initials(simulator)
    type_into(window, simulator, typed)
    assert table(stored(simulator))[0][0] == initials


@pytest.mark.parametrize("device", ["pybadge", "pyportal"])
def test_a_pin_and_a_name_are_typed(window, device):
    simulator = start(device, pin=PIN)
    player = Player(simulator)
    player.open("operator")
    type_into(window, simulator, PIN)
    player.open("name")
    type_into(window, simulator, "Café Wx\bürfel 2.0\r")
    assert simulator.app.parts.settings["name"] == "Café Würfel 2.0"


def test_a_is_ok_again_once_the_typing_is_over(window):
    simulator = start("pybadge", pin=PIN)
    Player(simulator).open("operator")
    type_into(window, simulator, "\x1ba")
    assert simulator.screen_name == "menus.new_match"
