"""The list of installed files, kept on the drive so that ours can be told from the owner's."""

import json
import posixpath
from binascii import crc32
from dataclasses import dataclass

PATH = "exacto_files.json"
FORMAT = 1


@dataclass(frozen=True)
class Manifest:
    version: str
    checksums: dict[str, int]  # CRC-32 by path: every device can compute that one


def checksums(files: dict[str, bytes]) -> dict[str, int]:
    return {path: crc32(content) for path, content in files.items()}


def encode(manifest: Manifest) -> bytes:
    """Names are grouped by folder, which nearly halves the file."""
    folders: dict[str, dict[str, str]] = {}
    for path, checksum in sorted(manifest.checksums.items()):
        folder, name = posixpath.split(path)
        folders.setdefault(folder, {})[name] = f"{checksum:08x}"
    fields = {"format": FORMAT, "version": manifest.version, "crc32": folders}
    return json.dumps(fields, separators=(",", ":")).encode() + b"\n"


def decode(data: bytes) -> Manifest | None:
    """None if it cannot be read. Then no file counts as ours, so none is deleted."""
    try:
        fields = json.loads(data)
        if fields["format"] != FORMAT:
            return None
        return Manifest(
            str(fields["version"]),
            {
                posixpath.join(folder, name): int(checksum, 16)
                for folder, names in fields["crc32"].items()
                for name, checksum in names.items()
            },
        )
    except (ValueError, KeyError, TypeError, AttributeError, RecursionError):
        return None
