"""What follows the equals sign in settings.toml, as TOML has it or as people type it."""

from exacto.storage.setting_table import LANGUAGE, NAME_LENGTH, SWITCH, TEXT, Setting
from exacto.storage.settings_file.plain_text import plain
from exacto.storage.settings_file.toml_lines import string, unescaped

_MAX_DIGITS = 9  # more could outgrow a small integer
_MOST_NAME_BYTES = 200  # with its accents and emoji
_SWITCH_WORDS = {"true": 1, "yes": 1, "y": 1, "1": 1, "false": 0, "no": 0, "n": 0, "0": 0}
_BASES = {"0x": 16, "0o": 8, "0b": 2}


def understood(setting: Setting, written: bytes) -> int | str | None:
    """None unless it is a value that the setting allows, and can be read in only one way."""
    text, is_name = _quoted(written), setting.allowed == TEXT
    if text is None:
        text = _loosely(plain(written, keep_letters=is_name).strip().encode())
    if text is None:
        return None
    if is_name:
        return text.decode() if _is_short(text) else None
    value = _typed(setting, plain(text).strip())
    return value if setting.allows(value) else None


def _is_short(name: bytes) -> bool:
    """An accent or an emoji takes no room."""
    if len(name) > _MOST_NAME_BYTES:
        return False
    if len(name.decode()) <= NAME_LENGTH:
        return True
    letters = [plain(letter.encode())[:1] for letter in name.decode()]
    return len("".join(letters).strip()) <= NAME_LENGTH


def _quoted(written: bytes) -> bytes | None:
    text, rest = string(written)
    return text if rest[:1] in (b"", b"#") else None


def _loosely(written: bytes) -> bytes | None:
    """With no quotes, with curly ones, with the last left out, or as in 'Jo's'."""
    quote = written[:1]
    if quote not in (b'"', b"'"):
        text = written.partition(b"#")[0].strip()
        is_clear = b'"' not in text and b"=" not in text and text.strip(b"[]{},;'") == text
        return _in_decimal(text) if is_clear else None
    end = written.find(quote, 1)
    if end < 0:
        text = written[1:]
        return unescaped(text) if b"#" not in text and text.strip(b"\"',;") == text else None
    for _ in range(NAME_LENGTH + 1):  # no value has room for more quotes
        if end < 0 or written[end + 1 :].strip()[:1] in (b"", b"#"):
            break
        end = written.find(quote, end + 1)
    text = written[1:end]
    is_several = b"=" in text or quote * 2 in written[:end].replace(b" ", b"").replace(b",", b"")
    return None if end < 0 or is_several else unescaped(text)


def _in_decimal(text: bytes) -> bytes:
    """TOML has more ways to write an integer, such as 0x50, +80 and 8_0."""
    word = text.decode().replace("_", "")
    base = _BASES.get(word[:2], 10)
    try:
        number = int(word, base)
    except ValueError:
        return text
    return text if base == 10 and word[:1] == "0" else str(number).encode()  # a PIN may be 0420


def _typed(setting: Setting, text: str) -> int | str | None:
    allowed = setting.allowed
    if isinstance(allowed, str):
        return language_in(text) if allowed == LANGUAGE else text
    text = text.lower()
    if isinstance(allowed, tuple):
        if text in allowed:
            return allowed.index(text)
        return _SWITCH_WORDS.get(text) if allowed == SWITCH else None
    if text and text == setting.zero:
        return 0
    return _whole_number(text.rstrip(setting.unit + " "))


def language_in(text: str) -> str:
    """DE, de-CH and de_DE.UTF-8 are all de."""
    return text.strip().lower().replace("_", "-").partition("-")[0]


def _whole_number(text: str) -> int | None:
    """80, +80, 080, 8_0 and 80.0 are all 80. But 3.000 is three thousand in half the world."""
    whole, _, fraction = text.lstrip("+").replace("_", "").partition(".")
    digits = whole[1:] if whole.startswith("-") else whole
    if not digits.isdigit() or len(digits) > _MAX_DIGITS or fraction not in ("", "0", "00"):
        return None
    return int(whole, 10)
