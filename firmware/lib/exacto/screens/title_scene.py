"""What the title shows. Start-up draws it before it loads the rest of the game."""

from exacto.draw.art import sprite_at
from exacto.draw.colours import BAD, GOLD, GREY, WHITE
from exacto.screens import modes
from exacto.storage.journal import RECORDS
from exacto.words import tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from exacto.draw.metrics import Metrics
    from exacto.draw.scene import Scene
    from exacto.storage.saves import Saves
    from exacto.storage.settings import Settings
    from exacto.widgets.ui import Ui

_LETTERS = 6
_COLOURS = 8
_LOWER_ROW = 4  # pictures
_FEWEST_SLOTS = 6  # so that a short row is not spread thin


def _heights(metrics: "Metrics", for_fingers: bool) -> list[int]:
    """Of the logo, the circles and the name. Fingers need two rows of pictures below."""
    return [metrics.down(percent) for percent in ((13, 31, 43) if for_fingers else (19, 39, 53))]


def draw_masthead(scene: "Scene", for_fingers: bool) -> None:
    """The logo over the eight circles, which needs neither the saves nor the settings."""
    art, metrics, group = scene.art, scene.metrics, scene.group
    logo_y, circles_y, _ = _heights(metrics, for_fingers)
    letters = [art.load("logo%d" % at) for at in range(_LETTERS)]
    widths = [bitmap.width for bitmap, _ in letters]
    x = (metrics.width - sum(widths)) // 2
    for letter, width in zip(letters, widths):
        group.append(sprite_at(letter, x + width // 2, logo_y))
        x += width
    for colour in range(_COLOURS):
        half_steps = 2 * colour - (_COLOURS - 1)  # from the middle
        x = metrics.middle + half_steps * metrics.across // 19
        group.append(sprite_at(art.load("disc%d" % colour, keep=True), x, circles_y))


class TitleScene:
    """What is under the masthead."""

    def __init__(self, ui: "Ui", scene: "Scene", settings: "Settings", saves: "Saves") -> None:
        from exacto.widgets.marker import Marker  # not at the top, where it would delay the logo

        self.scene = scene
        entries = _entries(settings, saves, ui)
        self.keys = [icon for icon, _ in entries]
        self.name_y = _heights(scene.metrics, ui.for_fingers)[-1]
        self.name = scene.layer()
        _draw_name(self.name, self.name_y, settings, saves.journal.file.is_hidden)
        self.places = _places(ui, len(entries))
        for key, place in zip(self.keys, self.places):
            size = scene.picture(key, *place).tile_width
        captions = [caption for _, caption in entries]
        self._marker = Marker(ui.has_cursor, scene, self.places, captions, size, GOLD)
        ui.explain(scene, self._marker, None)
        self.mark(0)

    def mark(self, at: int) -> None:
        self.at = at
        self._marker.mark(at)


def _places(ui: "Ui", count: int) -> list[tuple[int, int]]:
    metrics = ui.metrics
    slots, rows = _FEWEST_SLOTS, [(count, metrics.down(71))]
    if ui.for_fingers:
        slots = _LOWER_ROW
        rows = [(count - _LOWER_ROW, metrics.down(56)), (_LOWER_ROW, metrics.down(82))]
    places = []
    for length, y in rows:
        pitch = metrics.across // max(length, slots)
        left = metrics.middle - pitch * (length - 1) // 2
        places += [(left + at * pitch, y) for at in range(length)]
    return places


def offers_records(settings: "Settings", saves: "Saves") -> bool:
    """If not, the star leads straight to the top ten."""
    return not settings["kiosk"] and max([0] + list(saves.family)) >= RECORDS


def _draw_name(scene: "Scene", y: int, settings: "Settings", usb_is_closed: bool) -> None:
    """A kiosk that is open must not look like one that can be handed out."""
    metrics, name = scene.metrics, settings["name"]
    if settings["kiosk"] and not usb_is_closed:
        scene.box(0, y - metrics.bar // 2, metrics.width, metrics.bar, BAD)
        scene.text(tr("Unlocked: USB is open"), metrics.middle, y, ground=BAD)
    else:
        scene.centred(name or tr("Trust your eyes"), y, WHITE if name else GREY)


def _entries(settings: "Settings", saves: "Saves", ui: "Ui") -> list[tuple[str, str]]:
    """Each one's icon, which is also its key, and its caption."""
    entries = [("resume", tr("Resume"))] if saves.games else []
    entries.append(("play", tr("Play")))
    for mode in modes.MODES:
        if mode.entry == mode.icon and (not mode.needs or mode.needs in ui.features):
            entries.append((mode.icon, tr(mode.caption)))
    best = tr("Records") if offers_records(settings, saves) else tr("Top ten")
    entries += [("how_to", tr("How to")), ("top_ten", best)]
    if ui.cues.can_mute():
        entries.append(
            ("sound", tr("Sound on")) if settings["sound"] else ("muted", tr("Sound off"))
        )
    return entries + [("language", tr("Language")), ("operator", tr("Settings"))]
