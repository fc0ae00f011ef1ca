"""One device's flash: check everything, stop the game, change the drive, test, restart."""

import contextlib
import time
from dataclasses import dataclass, field
from functools import partial

from exacto import VERSION
from exacto.devices import SAVE_FILE
from exacto.storage.saves import ID, Saves
from exacto_tools.backups import automatic, backup
from exacto_tools.connection import queries, volumes
from exacto_tools.connection.console import Console, PortError, Silence
from exacto_tools.connection.drive import Contents
from exacto_tools.connection.mounted_drive import MountedDrive
from exacto_tools.connection.saves import saves_on
from exacto_tools.connection.target import Target
from exacto_tools.devices.catalogue import DeviceInfo
from exacto_tools.devices.storage import stored_id
from exacto_tools.flash import guard, kiosk, progress, room, self_test, settings_check, wiring
from exacto_tools.flash.installed import is_bundled
from exacto_tools.flash.plan import Plan
from exacto_tools.flash.set_up import SetUp
from exacto_tools.flash.summary import Outcome
from exacto_tools.payload import Form, assembly, modules
from exacto_tools.payload.bytecode import NEWEST_CIRCUITPYTHON
from exacto_tools.payload.settings import SETTINGS, FromMenu, Values
from exacto_tools.terminal.errors import UserError, counted
from exacto_tools.terminal.make import with_make
from exacto_tools.terminal.options import DEFAULT_TIMEOUT
from exacto_tools.terminal.streams import warn

SOURCE_KIB = 700  # the least drive that has room for the whole source
DEVICE_FLUSH_SECONDS = 1.5  # CircuitPython holds the last block written for up to a second


@dataclass(frozen=True)
class Options:
    settings: Values = field(default_factory=dict)  # to set; the others stay as they are
    dry_run: bool = False
    serial_seconds: float = DEFAULT_TIMEOUT
    source: bool = False
    pins: kiosk.Pins = field(default_factory=kiosk.Pins)


class Install:
    """The constructor makes every check and changes nothing. `run` does the work."""

    def __init__(
        self, target: Target, contents: Contents, device: DeviceInfo, options: Options
    ) -> None:
        self._target = target
        self._drive = target.drive
        self._contents = contents
        self._device = device
        self._options = options
        if options.settings.get("kiosk"):
            kiosk.require_way_back_in(device)
        self._files = assembly.build(device, _form_for(target, contents, device, options))
        self._built_ins = modules.hideable_by_files(device)
        self._saves: Saves | None = None
        self._id = "?"  # until the device has told its id
        self._make_plan(from_menu=None)

    def run(self) -> Outcome:
        if advice := wiring.resistor_advice(self._device, self._target.boot):
            warn(advice)
        if self._options.dry_run:
            self._warn_of_settings()
            return self._describe()
        with contextlib.ExitStack() as stack:
            console = self._stop_game(stack)
            self._warn_of_settings()
            self._keep_the_latest_save()
            self._apply()
            self._learn_id()
            flushed = self._drive.flush()
            test = self._self_test(console, flushed) if console else None
            if console and test and flushed:  # a reset would cut off any write still to come
                console.reset()
            elif self._plan.steps:
                self._leave_the_reset_to_the_user()
        if self._device.description and not test:
            print("Its pins were not checked. `exacto doctor` does so once it can reach the port.")
        state = "is installed on" if self._plan.steps else "is already up to date on"
        return self._outcome(
            ("installed" if self._plan.steps else "up to date") + (", tested" if test else ""),
            f"{self._game()} {state} {self._drive}{self._set_up.mode()}; {test or 'no self-test'}.",
        )

    def _make_plan(self, from_menu: FromMenu, save_file_in_pieces: bool = False) -> None:
        self._set_up = SetUp(self._contents, self._options.settings, self._options.pins, from_menu)
        plan = partial(
            Plan,
            self._contents,
            self._files,
            guard.source(self._device),
            self._set_up.new_file,
            self._built_ins,
            save_file_in_pieces,
        )
        self._plan = room.plan_that_fits(self._drive, plan)

    def _outcome(self, result: str, line: str) -> Outcome:
        set_up, name = self._set_up, self._device.name
        pin = set_up.pin_to_show(self._options.dry_run)
        return Outcome(str(self._drive), name, self._id, set_up.in_force, pin, result, line)

    def _warn_of_settings(self) -> None:
        from_menu = self._set_up.from_menu
        for problem in settings_check.problems(self._contents, from_menu, self._set_up.new_file):
            warn(problem.sentence)

    def _stop_game(self, stack: contextlib.ExitStack) -> Console | None:
        if not self._target.port:
            print(
                "No serial port was found, so there is no backup of the scores and no "
                f"self-test. If the device has a port, name it with --port{with_make('PORT=')}."
            )
            return None
        try:
            console = stack.enter_context(self._target.stopped(self._options.serial_seconds))
            identity = self._target.identify(console)
            saves = saves_on(console, identity.chip or self._device.chip, identity.uid)
            is_in_pieces = queries.is_save_file_in_pieces(console)
        except PortError as error:
            if self._target.console:
                raise
            warn(f"{error} Going on through the drive alone; the scores are not touched.")
            return None
        if saves.journal.newer:
            warn("The scores are from a newer Exacto. They stay on the device, with no backup.")
            return console
        backup.warn_of_damage(saves)
        self._make_plan(saves.settings, is_in_pieces)
        self._saves = saves
        if self._plan.steps:
            try:
                if path := automatic.keep(backup.of(saves), identity.label):
                    print(f"The scores stay on the device, and are backed up in {path}")
            except UserError as error:
                warn(f"{error} Going on, since a flash does not touch the scores.")
        return console

    def _keep_the_latest_save(self) -> None:
        """If no computer mounts the device, the save file that we replace may be ahead of nvm."""
        if self._saves and SAVE_FILE in self._plan.found.missing:
            journal = self._saves.journal
            if journal.in_file.save_number > journal.in_nvm.save_number:
                journal.catch_up()

    def _apply(self) -> None:
        # The owner must learn of the backups and the PIN even if the cable is pulled.
        for path, kept in self._plan.backups.items():
            print(f"Backing up {path} as {kept} on the drive.")
        self._set_up.tell_pin()
        if not self._plan.steps:
            return
        print(f"Updating {self._drive}: {self._work()}.")
        try:
            progress.carry_out(self._plan.steps, self._drive)
        except (OSError, PortError) as error:
            cause = self._drive.explain(error) if isinstance(error, OSError) else error
            raise UserError(
                f"The flash stopped. {cause} When you flash again, it carries on from here."
            ) from None

    def _learn_id(self) -> None:
        """A device with no saves gets its id now. With an older release's saves, it makes one."""
        saves = self._saves
        if saves and not saves.was_found:
            with contextlib.suppress(PortError):  # the self-test will say so
                saves.journal.catch_up()
                self._id = ID % saves.journal.device_id
        elif saves:
            self._id = stored_id(saves) or "?"

    def _self_test(self, console: Console, flushed: bool) -> str | None:
        try:
            return self_test.run(console, self._drive, self._device, self._files, flushed)
        except Silence as error:
            warn(f"The self-test did not run. {error}")
            return None
        except PortError as error:  # the device raised an error, as when it cannot import the game
            raise UserError(f"The self-test failed. {error}") from None

    def _leave_the_reset_to_the_user(self) -> None:
        if isinstance(self._drive, MountedDrive):
            if volumes.delays_writes():
                print(self_test.LATE_MACOS)
            if self._drive.is_mounted():
                time.sleep(DEVICE_FLUSH_SECONDS)
        print(self._drive.TO_RESTART)

    def _describe(self) -> Outcome:
        for path, kept in self._plan.backups.items():
            print(f"would back up {path} as {kept}")
        for path in self._removed():
            print(f"would remove {path}")
        for path in self._plan.found.missing:
            print(f"would write {path}")
        if self._set_up.new_file is not None:
            print(f"would set {self._set_up.keys()} in {SETTINGS}")
        if not self._plan.steps:
            line = f"Dry run: {self._game()} is already up to date on {self._drive}."
            return self._outcome("up to date", line)
        line = f"Dry run: nothing was changed. {self._game()} would go on {self._drive}."
        return self._outcome("would change", line)

    def _removed(self) -> list[str]:
        found = self._plan.found
        return [path for path in found.outdated + found.litter if path.lower() not in self._files]

    def _work(self) -> str:
        missing = self._plan.found.missing
        size = -(-sum(map(len, missing.values())) // 1024)
        more = f", {SETTINGS} to change" if self._set_up.new_file is not None else ""
        files = counted(len(missing), "file")
        return f"{files} to copy ({size} KB), {len(self._removed())} to remove{more}"

    def _game(self) -> str:
        return (
            f"Exacto {VERSION} for {self._device.name} (CircuitPython {self._target.boot.version})"
        )


def _form_for(target: Target, contents: Contents, device: DeviceInfo, options: Options) -> Form:
    drive = device.drives.get(target.boot.board_id)
    source = Form.SHORT_SOURCE if drive and drive.kib < SOURCE_KIB else Form.SOURCE
    if options.source:
        return source
    if target.boot.major > NEWEST_CIRCUITPYTHON:
        print(
            f"CircuitPython {target.boot.version} is newer than this Exacto knows, so it gets "
            "source files and not bytecode. The game will start more slowly."
        )
        return source
    return Form.BYTECODE_AT_TOP if is_bundled(contents) else Form.BYTECODE
