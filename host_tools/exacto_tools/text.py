"""Text files as editors really save them."""

import json


def decode(data: bytes) -> str:
    """UTF-8, or the UTF-16 that Notepad and PowerShell write, with or without a BOM."""
    return data.decode(json.detect_encoding(data), errors="replace")
