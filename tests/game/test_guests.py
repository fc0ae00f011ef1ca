"""The kiosk as a state machine: any presses, waits, settings and power cuts."""

from collections import Counter
from contextlib import contextmanager

from hypothesis import Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule
from playing import CHIPS, FULL_TABLE, SCORES, game, kiosk, leave_alone, stored, unlock

from exacto.rules.setup import ROBOT
from exacto.rules.solo import Run
from exacto_tools.devices import keys
from exacto_tools.simulator.flash import PowerCut
from exacto_tools.simulator.player import nearest_miss

PIN = "5746"  # far from where the wheel starts, so that no guest hits on it
SETTINGS = st.fixed_dictionaries(
    {},
    optional={
        "sleep_after": st.sampled_from([0, 1, 20, 60, 3600]),
        "dim_after": st.sampled_from([0, 1, 60]),
        "warn_after": st.sampled_from([15, 300, 3600]),
        "demo_after": st.sampled_from([5, 3600]),
        "players": st.integers(2, 6),
        "first_to": st.sampled_from([0, 1, 2]),
        "level": st.sampled_from(["easy", "hard"]),
        "seed": st.just(2026),
        "volume": st.just("loud"),  # a bad line, and so a notice at every start
    },
)

RESULTS = ("play.recap", "play.reveal", "play.showdown", "play.winner", "play.run_over")


class Kiosk(RuleBasedStateMachine):
    @initialize(
        device=st.sampled_from(CHIPS),
        scores=st.sampled_from([SCORES, FULL_TABLE]),
        chosen=SETTINGS,
        on_battery=st.booleans(),
    )
    def set_up(self, device, scores, chosen, on_battery):
        self.simulator, self.player = kiosk(device, scores, pin=PIN, **chosen)
        self.simulator.step_ms = 60
        self.simulator.device.battery_powered = on_battery
        self.seeds_repeat = "seed" in chosen  # which the owner has asked for
        self.first_table = self.table = stored(self.simulator).scores
        self.lives = {}  # the fewest that each run has had, by its seed
        self.points = {}  # all that each run has had, by its seed

    def teardown(self):
        if hasattr(self, "simulator"):
            self.simulator.__exit__()

    @contextmanager
    def as_a_guest(self):
        simulator, supply = self.simulator, self.simulator.storage.supply
        try:
            yield
            self.note_run()
        except PowerCut:
            supply.cut_after = supply.cut_in_erase = None
            simulator.power_on()

    def note_run(self):
        run = self.simulator.session.current()
        if isinstance(run, Run):
            self.points.setdefault(run.seed, set()).add(run.scores[0])
            assert self.seeds_repeat or run.lives <= self.lives.get(run.seed, Run.LIVES), "rewound"
            self.lives[run.seed] = run.lives

    def go_to_title(self):
        simulator = self.simulator
        self.wake()
        for _ in range(20):
            name = simulator.screen_name
            if name == "menus.title" and not simulator.app.parts.attract.running:
                return
            if name == "play.pause":
                self.player.open("quit")
            elif name in RESULTS:
                simulator.press("ok wait:500")
            else:
                simulator.press("back")
        raise AssertionError(f"There is no way out of {name}.")

    def wake(self):
        if self.simulator.app.parts.power.asleep:
            self.simulator.press("next")

    @rule(buttons=st.lists(st.sampled_from(keys.BUTTONS), min_size=1, max_size=6))
    def press(self, buttons):
        for button in buttons:
            with self.as_a_guest():
                self.simulator.press(button)

    @rule(seconds=st.sampled_from([2, 16, 35, 140, 400]))
    def wait(self, seconds):
        with self.as_a_guest():
            leave_alone(self.simulator, seconds)

    @rule(item=st.sampled_from(["play", "solo", "resume"]), then=st.sampled_from(["", "next"]))
    def begin(self, item, then):
        with self.as_a_guest():
            self.go_to_title()
        with self.as_a_guest():
            self.go_to_title()  # again, in case the power went on the way
            if item in self.simulator.menu.keys:
                self.player.open(item)
                self.simulator.press(then)
                for question in ("menus.start_over", "menus.new_match", "menus.new_run"):
                    self.simulator.press("ok" if self.simulator.screen_name == question else "")

    @rule(
        rights=st.lists(st.booleans(), min_size=1, max_size=3),
        then=st.sampled_from(["go on", "pause", "pause", "cut the power"]),
    )
    def play(self, rights, then):
        """Up to three guesses, in the game that is showing or else in a solo run."""
        simulator = self.simulator
        for right in rights:
            with self.as_a_guest():
                self.wake()
                if simulator.screen_name == "menus.title" or simulator.app.parts.attract.running:
                    self.go_to_title()
                    self.player.open("solo")
                for _ in range(8):
                    if simulator.screen_name != "play.turn":
                        simulator.press("ok wait:500")
            with self.as_a_guest():
                if simulator.screen_name == "play.turn" and simulator.screen.seat < ROBOT:
                    deal = game(simulator).deal
                    self.player.name(deal.answer() if right else nearest_miss(deal))
            if then == "pause":
                self.press(["wait:3000", "ok", "back"])
            elif then == "cut the power":
                self.cut_the_power()
                self.begin("resume", then="")

    @rule(digits=st.sampled_from(["0000", "1909"]))
    def guess_the_pin(self, digits):
        with self.as_a_guest():
            self.go_to_title()
        with self.as_a_guest():
            self.go_to_title()  # again, in case the power went on the way
            self.player.open("operator")
            self.player.type(digits)
            leave_alone(self.simulator, 31)

    @rule()
    def cut_the_power(self):
        with self.as_a_guest():
            self.simulator.power_on()

    @rule(when=st.sampled_from(["cut_after", "cut_in_erase"]), after_bytes=st.integers(0, 9000))
    def cut_the_power_in_a_save(self, when, after_bytes):
        setattr(self.simulator.storage.supply, when, after_bytes)

    @rule(tool=st.sampled_from([None, "remove_score", "reset_scores", "pin", "test_card"]))
    def staff_unlock_and_walk_away(self, tool):
        simulator = self.simulator
        simulator.storage.supply.cut_after = simulator.storage.supply.cut_in_erase = None
        self.go_to_title()
        on_battery, simulator.device.battery_powered = simulator.device.battery_powered, False
        unlock(simulator, PIN)
        if tool:
            self.player.open(tool)
        simulator.device.battery_powered = on_battery
        for _ in range(75):
            if not simulator.app.parts.power.asleep:
                leave_alone(simulator, 1)

    @invariant()
    def no_guest_is_on_a_staff_screen(self):
        name = self.simulator.screen_name
        assert name == "staff.unlock" or not name.startswith("staff.")
        assert self.simulator.resets == 0

    @invariant()
    def no_score_is_removed(self):
        table = stored(self.simulator).scores
        assert len(table) >= len(self.table)
        assert all(now.points >= before[1] for now, before in zip(table, self.table, strict=False))
        assert all(old in table for old in self.first_table if old[1] > table[-1].points)
        self.table = table

    @invariant()
    def no_score_is_forged(self):
        new = Counter(stored(self.simulator).scores) - Counter(self.first_table)
        assert {score.points for score in new} <= set().union(*self.points.values())
        assert self.seeds_repeat or new.total() <= sum(map(any, self.points.values()))


TestKiosk = Kiosk.TestCase
# No shrinking: each example takes half a second, and a failing one is short already.
TestKiosk.settings = settings(max_examples=40, stateful_step_count=25, phases=[Phase.generate])
