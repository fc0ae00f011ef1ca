"""What happens when nobody presses anything: the kiosk's attract loop, dimming and sleep."""

from exacto.rules.seats import ROBOT
from exacto.screens import Go
from exacto.system.clock import since

TYPE_CHECKING = False
if TYPE_CHECKING:
    from exacto.app import App

LOOK_MS = 250
DAY_MS = 86400000
ACT_MS = 6000  # how long each part of the attract loop lingers
ACTS = ("how_to", "handover", "top_ten", "title")
HEALTHY_MS = 600000  # running this long shows that a restart has cured the last fault
DIM_PERCENT = 10


class Idle:
    def __init__(self, app: "App", now: int) -> None:
        self.app = app
        self.attracting = self.asleep = self.dimmed = False
        self._looked_at = now
        self._running = self._untouched = self._still = self._act = 0

    def wake(self) -> bool:
        """A press. True if its only job was to light the screen."""
        was_asleep = self.asleep
        if self.dimmed:
            self.app.device.backlight(self.app.settings["brightness"])
        self.asleep = self.dimmed = False
        self._untouched = self._still = 0
        return was_asleep

    def stop_attracting(self) -> Go:
        self.attracting = self.app.cues.hushed = False
        return Go("title")

    def next_act(self) -> Go:
        app = self.app
        self._act = (self._act + 1) % len(ACTS) if self.attracting else 0
        self._still = 0
        self.attracting = app.cues.hushed = True
        app.use_default_match()
        if ACTS[self._act] == "handover":
            app.session().start_demo([ROBOT + 1, ROBOT + 2], 3)
        return Go(ACTS[self._act])

    def step(self, now: int) -> Go | None:
        passed = since(self._looked_at, now)
        if passed < LOOK_MS:
            return None
        app, settings = self.app, self.app.settings
        animating = app.animating()
        self._looked_at = now
        # Sums, not tick differences: those wrap after six days.
        self._still = 0 if animating else min(self._still + passed, DAY_MS)
        self._untouched = min(self._untouched + passed, DAY_MS)
        if animating and not self.attracting:
            self._untouched = 0
        self._running = min(self._running + passed, DAY_MS)
        if self._running >= HEALTHY_MS and app.saves.guards["faults"]:
            app.saves.guards["faults"] = 0
            app.saves.commit()
        self._save_power()
        if self.asleep or not settings["kiosk"]:
            return None
        if self.attracting:
            return self.next_act() if self._still >= ACT_MS else None
        patience = settings["demo_after" if app.place == "title" else "warn_after"]
        if self._still < 1000 * patience:
            return None
        return Go("still_there") if app.screen.in_game else self.next_act()

    def _save_power(self) -> None:
        app = self.app
        app.show_battery(app.device.battery_low())
        if not app.device.on_battery():
            if self.dimmed:
                self.wake()
        elif not self.asleep and 0 < 1000 * app.settings["sleep_after"] <= self._untouched:
            app.checkpoint()
            app.cues.stop()
            app.device.backlight(0)
            self.asleep = self.dimmed = True
        elif not self.dimmed and 0 < 1000 * app.settings["dim_after"] <= self._untouched:
            app.device.backlight(DIM_PERCENT)
            self.dimmed = True
