"""The order of changes that keeps a drive usable wherever the cable is pulled.

1. The guard appears. While boot.py is there, it just starts code.py: the old game.
2. boot.py goes. The guard now shows its message, and nothing can hide USB.
3. Everything else is cleared and copied.
4. boot.py returns, and the guard starts the new game. Then the guard goes.
"""

import posixpath
from collections.abc import Collection
from itertools import count

from exacto.devices import SAVE_FILE
from exacto_tools.connection.drive import Contents
from exacto_tools.flash import clusters, guard
from exacto_tools.flash.drive_paths import is_within
from exacto_tools.flash.installed import (
    BACKUP_FOLDER,
    FILLER,
    NEW_SETTINGS,
    STAGED,
    has_our_save_file,
    settings_path,
)
from exacto_tools.flash.steps import MakeFolder, Remove, Rename, Step, Write
from exacto_tools.flash.survey import survey
from exacto_tools.payload import DEVICE_FILE, manifest
from exacto_tools.payload.settings import SETTINGS

# These run before the guard does, so they must never meet a half-copied lib/.
START_UP = ("boot.py", "safemode.py")


class Plan:
    def __init__(
        self,
        contents: Contents,
        files: dict[str, bytes],
        guard_source: bytes,
        settings: bytes | None = None,
        built_ins: Collection[str] = (),
        save_file_in_pieces: bool = False,
        with_filler: bool = True,
    ) -> None:
        """`settings` is a new settings.toml, or None to leave it alone.

        `built_ins` are the game's imports from CircuitPython that a file could hide.
        """
        files = dict(files)
        blank_saves = files.pop(SAVE_FILE)
        self.found = survey(contents, files, built_ins)
        self.steps: list[Step] = [Remove(path) for path in self.found.litter]
        if settings_path(contents) != SETTINGS:
            self.steps.append(Rename(settings_path(contents), SETTINGS))
        self.backups: dict[str, str] = {}  # where each foreign file goes
        self._contents = contents
        self._folders = {p.lower(): p for p, size in contents.sizes.items() if size is None}
        names = (f"{BACKUP_FOLDER}{number}" for number in count(1))
        self._backup_folder = next(name for name in names if not contents.find(name))
        self._in_the_way = self.found.foreign + self.found.outdated

        if self.found.missing or self._in_the_way or self.found.interrupted:
            self._raise_guard(guard_source)
            self._take_start_up_files_away()
            self._copy()
            self._provide_save_file(blank_saves, save_file_in_pieces, with_filler)
            self._replace_settings(settings)
            self.steps += [Rename(STAGED[name], name) for name in reversed(START_UP)]
            self.steps.append(Remove(guard.PATH))
        else:
            self._provide_save_file(blank_saves, save_file_in_pieces, with_filler)
            self._replace_settings(settings)

    def clusters_needed(self, cluster_bytes: int) -> int:
        """The most that the drive's use rises at any point, guard and folders included."""
        sizes = {path: size for path, size in self._contents.sizes.items() if size is not None}
        before = peak = clusters.for_files(sizes.values(), cluster_bytes)
        for step in self.steps:
            if isinstance(step, Write):
                sizes[step.path] = len(step.content)
                peak = max(peak, clusters.for_files(sizes.values(), cluster_bytes))
            elif isinstance(step, Rename):
                sizes[step.path] = sizes.pop(step.source, 0)
            elif isinstance(step, Remove):
                sizes = {
                    path: size for path, size in sizes.items() if not is_within(path, step.path)
                }
        # A folder never shrinks, so it needs room for every name it has held.
        every_path = [*self._contents.sizes, *(step.path for step in self.steps)]
        return (
            peak
            - before
            + clusters.for_folders(every_path, cluster_bytes)
            - clusters.for_folders(self._contents.sizes, cluster_bytes)
        )

    def _raise_guard(self, source: bytes) -> None:
        for staged in STAGED.values():
            self._clear(staged)
        if not self._contents.holds(guard.PATH, source):
            self._write(STAGED[guard.PATH], source)
            self._clear(guard.PATH)
            self.steps.append(Rename(STAGED[guard.PATH], guard.PATH))

    def _take_start_up_files_away(self) -> None:
        for name in START_UP:
            if name in self.found.missing:
                self._clear(name)
            else:
                self.steps.append(Rename(self._contents.find(name) or name, STAGED[name]))

    def _copy(self) -> None:
        # The old manifest outlives the old files, and the new one precedes the new files.
        for path in sorted(self._in_the_way, key=lambda path: path.lower() == manifest.PATH):
            self._clear(path)
        first = (DEVICE_FILE, manifest.PATH)
        for path in sorted(self.found.missing, key=lambda path: path not in first):
            self._write(STAGED.get(path, path), self.found.missing[path])

    def _provide_save_file(self, blank: bytes, is_in_pieces: bool, with_filler: bool) -> None:
        """A save file that is ours, long enough and in one piece is never touched."""
        path, is_ours = self._contents.find(SAVE_FILE), has_our_save_file(self._contents)
        if is_ours and (self._contents.size(SAVE_FILE) or 0) >= len(blank) and not is_in_pieces:
            return
        self.found.missing[SAVE_FILE] = blank
        self._clear(FILLER)
        if with_filler:
            self._write(FILLER, bytes(len(blank)))
        self._write(STAGED[SAVE_FILE], blank)
        if path and not is_ours:
            self._back_up(path)
        self.steps.append(Rename(STAGED[SAVE_FILE], path if path and is_ours else SAVE_FILE))
        if with_filler:
            self.steps.append(Remove(FILLER))

    def _replace_settings(self, settings: bytes | None) -> None:
        if settings is not None:
            self._write(STAGED[SETTINGS], settings)
            self.steps.append(Rename(STAGED[SETTINGS], NEW_SETTINGS))
            self.steps.append(Rename(NEW_SETTINGS, self._contents.find(SETTINGS) or SETTINGS))

    def _clear(self, name: str) -> None:
        """Of the files in the way, ours are deleted and the owner's go to the backup folder."""
        path = self._contents.find(name)
        if path is None or path not in self._in_the_way:
            return
        self._in_the_way.remove(path)
        if path in self.found.foreign:
            self._back_up(path)
        else:
            self.steps.append(Remove(path))

    def _back_up(self, path: str) -> None:
        self.backups[path] = self._with_folders(f"{self._backup_folder}/{path}")
        self.steps.append(Rename(path, self.backups[path]))

    def _write(self, path: str, content: bytes) -> None:
        path = self._with_folders(path)
        self.steps.append(Write(path, content))

    def _with_folders(self, path: str) -> str:
        """Make the folders above `path`, keeping the spelling of those that exist."""
        folder, name = posixpath.split(path)
        if not folder:
            return path
        if folder.lower() not in self._folders:
            self._folders[folder.lower()] = made = self._with_folders(folder)
            self.steps.append(MakeFolder(made))
        return f"{self._folders[folder.lower()]}/{name}"
