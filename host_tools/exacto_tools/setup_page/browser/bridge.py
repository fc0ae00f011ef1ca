"""What js/python.js calls. Each action takes one object from the page, and answers in JSON."""

from typing import Any

import msgspec

from exacto_tools.connection.boot_out import KnownDrive
from exacto_tools.connection.drive import Contents
from exacto_tools.devices import catalogue
from exacto_tools.payload.settings import Values
from exacto_tools.scores import archive
from exacto_tools.setup_page.browser import choices, collecting, drives, installing, week
from exacto_tools.setup_page.browser.archive_folder import ArchiveFolder
from exacto_tools.setup_page.browser.choices import Choices
from exacto_tools.setup_page.browser.messages import Message, Refusal, refused_as
from exacto_tools.setup_page.browser.picked_folder import PickedFolder


def act(action: str, given: Any) -> str:
    try:
        answer = _ACTIONS[action](given)
    except Refusal as refusal:
        answer = {"refusal": refusal.message}
    return msgspec.json.encode(answer).decode()


def _install(given: Any) -> object:
    settings = _settings(given)
    with drives.opened(PickedFolder(given.drive)) as target:
        return _install_on(target, Contents(target.drive), given, settings)


def _repair(given: Any) -> object:
    with drives.opened(PickedFolder(given.drive)) as target:
        contents = Contents(target.drive)
        # Since the check, another device may have been plugged in under the same name.
        if installing.installed_device(target, contents) != catalogue.device(given.device):
            raise Refusal("another_device")
        return _install_on(target, contents, given, {})


def _install_on(target: KnownDrive, contents: Contents, given: Any, settings: Values) -> object:
    device, bundle = catalogue.device(given.device), given.bundle.to_bytes()
    messages = installing.install(target, contents, device, bundle, settings, given.onProgress)
    return {"messages": messages}


def _check(given: Any) -> object:
    with drives.opened(PickedFolder(given.drive)) as target:
        return installing.check(target)


def _zip(given: Any) -> object:
    settings, own = _settings(given), given.ownSettings.to_bytes()
    return {
        "zip": installing.zip_with(given.bundle.to_bytes(), settings, own, given.isNew),
        "messages": [Message("zip_saved"), *choices.remarks(settings)],
    }


def _settings(given: Any) -> Values:
    filled_in = msgspec.convert(given.choices.to_py(), Choices)
    return choices.as_settings(filled_in, catalogue.device(given.device))


def _open_archive(given: Any) -> object:
    kept = _archive_folder(given).open()
    messages = [] if kept.collections else [Message("new_archive")]
    return {"messages": messages, "overview": week.overview(kept)}


def _collect(given: Any) -> object:
    with drives.opened(PickedFolder(given.drive)) as target:
        messages = collecting.collect(target, _archive_folder(given), given.reset)
    return {"messages": messages, "overview": week.overview(_archive_folder(given).read())}


def _strike(given: Any) -> object:
    with refused_as("bad_initials"):
        strike = archive.checked_strike(given.initials, given.points or None)
    kept = _archive_folder(given).read()
    kept.struck = [other for other in kept.struck if other != strike]
    if given.struck:
        kept.struck.append(strike)
    _archive_folder(given).write(kept)
    return {"messages": [], "overview": week.overview(kept)}


def _card(given: Any) -> object:
    facts = msgspec.json.decode(given.facts.to_bytes())[given.language]
    return {"messages": [], "page": week.card(facts, given.language, given.name)}


def _archive_folder(given: Any) -> ArchiveFolder:
    return ArchiveFolder(PickedFolder(given.archiveFolder))


_ACTIONS = {
    "install": _install,
    "repair": _repair,
    "check": _check,
    "zip": _zip,
    "openArchive": _open_archive,
    "collect": _collect,
    "strike": _strike,
    "card": _card,
}
