"""Any text, as the nearest that the font can show. The host makes the table.

Each line of it has what is shown, a tab, and then everything that shows as that.
"""

from exacto.storage.settings_file.plain_text import LACKING, is_accent, plain


def legible(text: str, table: bytes) -> str:
    shown = ""
    for letter in text:
        if letter <= "~":
            shown += max(letter, " ")
        elif is_accent(ord(letter)):
            accented = shown and _shown_for(shown[-1] + letter, table)
            shown = shown[:-1] + accented if accented else shown
        else:
            shown += _shown_for(letter, table) or plain(letter.encode()).replace(LACKING, "?")
    return shown


def _shown_for(written: str, table: bytes) -> str:
    at = table.find(written.encode())
    if at < 0:
        return ""
    start = table.rfind(b"\n", 0, at) + 1
    return table[start : table.find(b"\t", start)].decode()
