"""Puts a backup's scores and counts in a device's saves, so that neither is collected twice."""

from exacto.storage import tallies
from exacto.storage.saves import Saves
from exacto_tools.backups.backup import Backup


def put_back(saves: Saves, backup: Backup) -> None:
    """The device keeps its own id, and counts on in a new tally."""
    chip = tallies.unpacked(saves.tallies)[-1].chip
    saves.scores, saves.counts = list(backup.scores), dict(backup.counts)
    named = [(one.device, one.serial) for one in backup.scores]
    named += [(one.device, one.serial) for one in backup.tallies]
    given = [serial for device, serial in named if device == saves.journal.device_id]
    saves.serial = max([saves.serial, *given])
    tallies.begin(saves, backup.tallies, chip)
    saves.commit()
    saves.journal.catch_up()
