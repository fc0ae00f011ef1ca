"""The simulator in a window, with the keyboard for buttons and the mouse for a finger."""

import os
import sys
from collections import deque
from functools import cache

import numpy as np

from exacto.devices import BACK, DOWN, LEFT, NEXT, OK, PREV, RIGHT, UP
from exacto.rules.geometry import SQUARE
from exacto.system.buttons import BOUNCE_MS
from exacto_tools.devices.catalogue import DeviceInfo
from exacto_tools.simulator.machine import Simulator

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
import pygame

KEYS = {
    UP: ("up",),
    DOWN: ("down",),
    LEFT: ("left",),
    RIGHT: ("right",),
    PREV: (",", "page up"),
    NEXT: (".", "page down", "tab"),
    OK: ("return", "enter", "space"),
    BACK: ("backspace", "escape"),
}
_CLICKS = (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)
LEGEND_HEIGHT = 34
SAMPLE_RATE = 22050


class NoWindow(Exception):
    """The message says why, as the start of a sentence."""


def open_surface(device: DeviceInfo) -> pygame.Surface:
    """A window with room for this screen and the legend."""
    if not _has_display():
        raise NoWindow("No display is available")
    room = min(720, pygame.display.Info().current_h - 160)
    width, height = _enlarged(device, max(2, room // _enlarged(device, 1)[1]))
    try:
        return pygame.display.set_mode((width, height + LEGEND_HEIGHT), pygame.RESIZABLE)
    except pygame.error as error:
        raise NoWindow(f"The display cannot open a window ({error})") from None


def _enlarged(device: DeviceInfo, scale: int) -> tuple[int, int]:
    """With pixels of the shape that they have on the device's glass."""
    width, height = device.screen
    return width * scale, height * scale * device.aspect // SQUARE


def _has_display() -> bool:
    hints = ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER")
    if sys.platform == "linux" and not any(map(os.environ.get, hints)):
        return False  # SDL would find out too, but noisily
    try:
        pygame.display.init()
    except pygame.error:
        return False
    return pygame.display.get_driver() not in ("dummy", "offscreen")


class Window:
    def __init__(self, simulator: Simulator, surface: pygame.Surface) -> None:
        self.simulator = simulator
        self.surface = surface
        pygame.display.set_caption(f"Exacto ({simulator.info.name})")
        self.buttons = {name: button for button, names in KEYS.items() for name in names}
        # A label of two letters, such as D1, goes by its last.
        letters = [label and label[-1].upper() for label in simulator.info.labels]
        for letter, button in zip(letters, (OK, BACK, PREV, NEXT), strict=False):
            if letter:
                self.buttons[letter.lower()] = button
        pygame.font.init()
        legend = "Click to tap     Or use the arrows, Enter and Esc"
        if letters:
            ok, back = letters[0], letters[1] or f"Hold {letters[0]}"
            legend = f"Arrows or click     {ok} or Enter: OK     {back} or Esc: back"
        self.legend = pygame.font.Font(None, 24).render(legend, True, "gray70")
        self.waiting: deque[pygame.event.Event] = deque()
        self.settling_ms = 0
        self.is_touching = False
        self.sounding = (0, 0)
        try:
            pygame.mixer.init(SAMPLE_RATE, -16, 1, 256, allowedchanges=0)
        except pygame.error:
            print("No sound device was found, so the game will be silent.")

    def run(self) -> None:
        clock, device, shown = pygame.time.Clock(), self.simulator.device, None
        while True:
            for event in pygame.event.get():
                shown = None
                if event.type == pygame.QUIT:
                    return
                self.waiting.append(event)
            self.advance(max(1, clock.tick(200)))
            self.sound(device.hertz, device.volume)
            state = (device.panel.bytes_sent, device.brightness, device.rgb)
            if state != shown:
                self.draw()
                shown = state

    def advance(self, ms: int) -> None:
        """Presses that piled up in a slow frame are spaced out, or they would pass for bounce."""
        while self.waiting and not self.settling_ms:
            self.hand_over(self.waiting.popleft())
        self.simulator.step_ms = ms  # one step, however late: catching up would skip frames
        self.simulator.run(ms)
        self.settling_ms = max(0, self.settling_ms - ms)

    def hand_over(self, event: pygame.event.Event) -> None:
        device = self.simulator.device
        if event.type in _CLICKS and event.button == pygame.BUTTON_LEFT:
            self.click(event.pos, event.type == pygame.MOUSEBUTTONDOWN)
        elif event.type == pygame.TEXTINPUT:
            self.type(event.text)
        elif event.type == pygame.KEYDOWN and event.unicode and event.unicode in device.typing:
            if event.key == pygame.K_BACKSPACE:  # letters come as text, with their accents on
                self.type(event.unicode)
        elif event.type in (pygame.KEYDOWN, pygame.KEYUP):
            button = self.buttons.get(pygame.key.name(event.key))
            if button is not None:
                device.set_key(button, event.type == pygame.KEYDOWN)
            if event.type == pygame.KEYUP:
                self.settling_ms = BOUNCE_MS

    def type(self, text: str) -> None:
        if text[1:]:
            self.waiting.appendleft(pygame.event.Event(pygame.TEXTINPUT, text=text[1:]))
        if text and text[0] in self.simulator.device.typing:
            self.simulator.device.type(text[0])
            self.settling_ms = BOUNCE_MS

    def placing(self) -> pygame.Rect:
        """Where the device's screen lies in the window."""
        info, room = self.simulator.info, self.surface.get_rect()
        room.height -= LEGEND_HEIGHT
        # Whole multiples only: uneven pixels would distort the distances.
        scale = max(1, room.width // info.screen[0])
        while scale > 1 and _enlarged(info, scale)[1] > room.height:
            scale -= 1
        place = pygame.Rect((0, 0), _enlarged(info, scale))
        place.center = room.center
        return place

    def click(self, at: tuple[int, int], is_down: bool) -> None:
        """A finger that has landed on the screen may lift anywhere."""
        place, (width, height) = self.placing(), self.simulator.info.screen
        if place.collidepoint(at) if is_down else self.is_touching:
            x = (at[0] - place.x) * width // place.width
            y = (at[1] - place.y) * height // place.height
            self.simulator.device.touch.set_finger(is_down, x, y)
            self.is_touching = is_down

    def draw(self) -> None:
        device, picture = self.simulator.device, self.simulator.picture()
        place = self.placing()
        screen = pygame.image.frombytes(picture.tobytes(), picture.size, "RGB")
        screen = pygame.transform.scale(screen, place.size)
        if device.brightness < 100:
            screen.fill([255 * device.brightness // 100] * 3, special_flags=pygame.BLEND_MULT)
        self.surface.fill("gray12")
        self.surface.blit(screen, place)
        line = self.surface.get_height() - LEGEND_HEIGHT // 2
        self.surface.blit(self.legend, self.legend.get_rect(center=(place.centerx, line)))
        if "led" in device.features:
            pygame.draw.circle(self.surface, f"#{device.rgb:06x}", (18, line), 8)
        pygame.display.flip()

    def sound(self, hertz: int, volume: int) -> None:
        if (hertz, volume) != self.sounding and pygame.mixer.get_init():
            self.sounding = (hertz, volume)
            pygame.mixer.stop()
            if hertz:
                _square_wave(hertz, volume).play(-1)


@cache
def _square_wave(hertz: int, volume: int) -> pygame.mixer.Sound:
    high = np.arange(SAMPLE_RATE) * 2 * hertz // SAMPLE_RATE % 2
    return pygame.mixer.Sound(((high * 2 - 1) * volume * 30).astype(np.int16).tobytes())
