"""What an earlier flash left on a drive, whether it finished or was cut off."""

from exacto.devices import SAVE_FILE, SAVE_FILE_LABEL
from exacto_tools.connection.drive import Contents
from exacto_tools.flash import guard
from exacto_tools.payload import manifest, save_file
from exacto_tools.payload.settings import SETTINGS

# Where a file waits until one rename puts it in place whole.
STAGED = {name: f"exacto_{name}.tmp" for name in (guard.PATH, "boot.py", "safemode.py", SETTINGS)}
STAGED[SAVE_FILE] = "exacto_saves.tmp"
# Replacing a file on FAT is a removal and then a rename, and the power may go between the two.
# Under this name the new settings are known to be whole.
NEW_SETTINGS = "exacto_settings.new"
FILLER = "exacto_filler.tmp"  # takes up the drive's gaps while the save file is written
TEMPORARY = (*STAGED.values(), NEW_SETTINGS, FILLER)
BACKUP_FOLDER = "exacto_backup_"  # and a number


def settings_path(contents: Contents) -> str:
    """Where the owner's settings are, even if a flash was cut off as it replaced them."""
    was_cut_off = not contents.find(SETTINGS) and contents.size(NEW_SETTINGS) is not None
    return NEW_SETTINGS if was_cut_off else SETTINGS


def has_our_save_file(contents: Contents) -> bool:
    return save_file.is_ours(contents.start(SAVE_FILE, len(SAVE_FILE_LABEL)))


def installed_manifest(contents: Contents) -> manifest.Manifest | None:
    return manifest.decode(contents.read(manifest.PATH) or b"")


def installed_version(contents: Contents) -> str:
    """Empty if the drive has no readable manifest."""
    installed = installed_manifest(contents)
    return installed.version if installed else ""


def installed_paths(contents: Contents) -> list[str]:
    """Empty if the drive has no readable manifest."""
    installed = installed_manifest(contents)
    return list(installed.checksums) if installed else []


def is_bundled(contents: Contents) -> bool:
    """Whether the game came from a bundle, whose bytecode lies at the top of the drive."""
    return "exacto/__init__.mpy" in installed_paths(contents)
