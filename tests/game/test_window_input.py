"""Presses and clicks that reach the window together, as they do after a slow frame."""

import pytest
from playing import at_first_turn

from exacto_tools.simulator.window import Window, pygame


@pytest.fixture
def window(monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    pygame.display.init()
    simulator, _ = at_first_turn("pybadge")
    yield Window(simulator, pygame.display.set_mode((480, 418)))
    pygame.quit()


def deliver(window, events, frame_ms):
    window.waiting.extend(events)
    for _ in range(200 // frame_ms):
        window.advance(frame_ms)


@pytest.mark.parametrize("frame_ms", [1, 5, 40])
def test_every_press_counts(window, frame_ms):
    changes = (pygame.KEYDOWN, pygame.KEYUP) * 3
    deliver(window, [pygame.event.Event(kind, key=pygame.K_TAB) for kind in changes], frame_ms)
    window.simulator.press("ok")

    twin, _ = at_first_turn("pybadge")
    twin.press("next next next ok")
    assert window.simulator.screen.picker.first == twin.screen.picker.first is not None


@pytest.mark.parametrize("frame_ms", [1, 5, 40])
def test_every_click_counts_where_it_was_made(window, frame_ms):
    picker = window.simulator.screen.picker
    places = [picker.places[at] for at in (5, 5, 2)]  # choose one, take it back, choose another
    clicks = [
        pygame.event.Event(pygame.MOUSEBUTTONDOWN, button=pygame.BUTTON_LEFT, pos=(3 * x, 3 * y))
        for x, y in places
    ]
    deliver(window, clicks[:1], frame_ms)
    assert picker.first == picker.colours[5]
    deliver(window, clicks[1:], frame_ms)
    assert picker.first == picker.colours[2]
