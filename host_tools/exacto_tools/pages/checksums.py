"""The checksums by which a site names and checks its files."""

import hashlib
from base64 import b64encode
from collections.abc import Mapping


def of_files(files: Mapping[str, bytes]) -> str:
    return hashlib.sha256(repr(sorted(files.items())).encode()).hexdigest()[:12]


def integrity(content: bytes) -> str:
    """In the form that a browser checks."""
    return f"sha256-{b64encode(hashlib.sha256(content).digest()).decode()}"
