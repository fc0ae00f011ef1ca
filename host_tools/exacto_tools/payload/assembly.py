"""Builds the files for one device's drive."""

from collections.abc import Mapping
from pathlib import Path

from exacto import VERSION
from exacto.devices import SAVE_FILE
from exacto.devices.description import DESCRIPTION_FILE
from exacto.words import WORDS_FILE
from exacto_tools import description
from exacto_tools.devices.catalogue import DeviceInfo
from exacto_tools.disk import paths
from exacto_tools.payload import (
    DEVICE_FILE,
    LICENCES_FILE,
    Form,
    art,
    bytecode,
    deck_files,
    features,
    libraries,
    manifest,
    modules,
    save_file,
    words,
)
from exacto_tools.payload.slim import slimmed
from exacto_tools.payload.slim.hints import with_tabs, without_comments, without_hints


def is_numbered(device: DeviceInfo) -> bool:
    """Whether its heap cannot hold every name. See docs/installing.md."""
    return _is_cramped(device) or (features.has_touch_panel(device) and device.chip.name == "rp2")


def _is_cramped(device: DeviceInfo) -> bool:
    """Whether it cannot hold line numbers or soft letters either."""
    return device.chip.name == "nrf52840"


def build(
    device: DeviceInfo, form: Form = Form.BYTECODE, callers: Mapping[str, bytes] | None = None
) -> dict[str, bytes]:
    """Content by drive path, with no leading slash.

    `callers` are the sources, by name, of other programs that will use the firmware's internal
    names. The bytecode keeps those.
    """
    files = program(device, form, callers) | boards_data(device)
    files[DEVICE_FILE] = f"{device.device_file}\n".encode()
    if device.description:
        files[DESCRIPTION_FILE] = description.to_drive(device.description)
    files[manifest.PATH] = manifest.encode(manifest.Manifest(VERSION, manifest.checksums(files)))
    files[SAVE_FILE] = save_file.blank(device.chip)  # not in the manifest: the device changes it
    return dict(sorted(files.items()))


def write_tree(
    directory: Path,
    device: DeviceInfo,
    form: Form = Form.BYTECODE,
    callers: Mapping[str, bytes] | None = None,
) -> None:
    """A plain copy, with none of the flasher's checks."""
    for path, content in build(device, form, callers).items():
        (directory / path).parent.mkdir(parents=True, exist_ok=True)
        (directory / path).write_bytes(content)


def boards_data(device: DeviceInfo) -> dict[str, bytes]:
    """The decks and the art for the device's screen, and the words."""
    has_calendar = features.has_calendar(device)
    board, files = deck_files.for_screen(device.screen, device.aspect, with_daily=has_calendar)
    files[f"{device.size}.art"] = art.build(
        device.screen,
        board,
        soft_letters=not _is_cramped(device),
        for_fingers=features.has_finger_layout(device),
        with_daily=has_calendar,
    )
    return {f"boards_data/{name}": data for name, data in files.items()} | {
        WORDS_FILE: words.build(left_out=() if has_calendar else features.FOR_A_CALENDAR)
    }


def program(
    device: DeviceInfo, form: Form, callers: Mapping[str, bytes] | None = None
) -> dict[str, bytes]:
    """The modules, their licences, and the entry points, which run only as source."""
    unused = features.unused_by(device)
    sources = {path: text for path, text in modules.needed_by(device).items() if path not in unused}
    files = modules.entry_points()
    if form in (Form.SOURCE, Form.SHORT_SOURCE):
        for path, source in sources.items():
            if form is Form.SOURCE or not modules.is_bare_package(path, source):
                files[f"lib/{path}"] = _as_source(path, source, form)
    else:
        folder = "" if form is Form.BYTECODE_AT_TOP else "lib/"
        slim = slimmed(sources, {**files, **(callers or {})}, is_numbered(device))
        for path, source in slim.items():
            if not modules.is_bare_package(path, source):
                code = bytecode.compiled(source, path, with_lines=not _is_cramped(device))
                files[f"{folder}{path.removesuffix('.py')}.mpy"] = code
    used = [one for one in libraries.pinned() if one.files.keys() & sources.keys()]
    files[LICENCES_FILE] = libraries.notices(
        [("Exacto", paths.LICENSE.read_text(encoding="utf-8"))]
        + [(one.title, one.licence) for one in used]
    )
    return files


def _as_source(path: str, source: bytes, form: Form) -> bytes:
    if form is Form.SHORT_SOURCE:
        return with_tabs(without_comments(without_hints(path, source).text))
    # A library is mostly docstrings, and nobody edits it on the drive.
    return source if path.startswith("exacto/") else without_hints(path, source).text
