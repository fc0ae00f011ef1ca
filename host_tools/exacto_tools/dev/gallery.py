"""Pictures of every screen in every size and view, a page of them, and the README's film."""

import io
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from functools import partial
from pathlib import Path

from PIL import Image

from exacto_tools.dev.tour.extremes import every_state
from exacto_tools.dev.views import VIEWS
from exacto_tools.devices import catalogue
from exacto_tools.devices.catalogue import DeviceInfo
from exacto_tools.devices.keys import Hold, Wait
from exacto_tools.disk.outputs import Output, save_png, starting_with
from exacto_tools.payload import deck_files
from exacto_tools.simulator.machine import Drawing, Simulator
from exacto_tools.simulator.player import Player, nearest_miss

FILMED = "pico-display2"
FILM_FRAME_MS = 60
PAGE_START = "<!doctype html><title>Exacto</title>"


def devices() -> list[DeviceInfo]:
    """One for each size that we ship, one with two buttons, and the smaller touch screen."""
    return [*catalogue.by_size().values(), catalogue.device("clue"), catalogue.device("pyportal")]


def draw_all(out: Path, language: str) -> Path:
    page = Output(out / "index.html", starting_with(PAGE_START.encode(), "a gallery's page"))
    film = Output(out / "play.gif", starting_with(b"GIF8", "a GIF"))
    largest = catalogue.by_size()["480x320"]
    shown = [*devices(), replace(largest, name="dated", features=(*largest.features, "calendar"))]
    for device in shown:  # any solving comes first, since it takes every core
        deck_files.for_screen(device.screen, device.aspect)
    with ProcessPoolExecutor() as pool:
        filming = pool.submit(_film, language)
        drawn = dict(
            zip(
                [one.name for one in shown],
                pool.map(partial(_draw, out, language), shown),
                strict=True,
            )
        )
        film.write(filming.result())
    rows = "".join(
        f"<h2>{stop}{view}</h2>"
        + "".join(f'<img src="{stop}.{name}{view}.png"> ' for name in drawn if stop in drawn[name])
        for view in VIEWS
        for stop in max(drawn.values(), key=len)
    )
    style = "body{background:#555;color:#fff} img{image-rendering:pixelated;zoom:2}"
    page.write(f"{PAGE_START}<style>{style}</style>{rows}\n".encode())
    return page.path


def _draw(out: Path, language: str, device: DeviceInfo) -> list[str]:
    stops = []
    with Simulator(device, seed=1, drawing=Drawing.ON_DEMAND) as simulator:
        for stop in every_state(simulator, language):
            for view, picture_of in VIEWS.items():
                save_png(picture_of(simulator), out / f"{stop}.{device.name}{view}.png")
            stops.append(stop)
    return stops


def _film(language: str) -> bytes:
    """A miss and a fit: played once to learn the presses, and again for the camera."""
    with Simulator(FILMED, seed=1, drawing=Drawing.NONE) as rehearsal:
        player = Player(rehearsal.power_on())
        rehearsal.press("wait:1000 ok wait:700 ok wait:1100 ok wait:1200")
        deal = rehearsal.session.game.deal
        for pair in (nearest_miss(deal), deal.answer()):
            rehearsal.press("wait:900")
            player.guess(pair)
            rehearsal.press("wait:1400")
            if pair != deal.answer():
                player.move_on()
    frames: list[Image.Image] = []
    with Simulator(FILMED, seed=1) as simulator:
        simulator.write_settings(language=language)
        simulator.power_on()
        for step in rehearsal.played:
            wait = step.ms if isinstance(step, Wait) else 3 * FILM_FRAME_MS
            if isinstance(step, Hold):
                simulator.play([step])
            for _ in range(round(wait / FILM_FRAME_MS)):
                simulator.run(FILM_FRAME_MS)
                frames.append(simulator.picture())
    gif = io.BytesIO()
    frames[0].save(
        gif, "GIF", save_all=True, append_images=frames[1:], duration=FILM_FRAME_MS, loop=0
    )
    return gif.getvalue()
