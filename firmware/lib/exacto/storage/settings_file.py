"""Reads settings.toml as people save it. os.getenv differs between CircuitPython 9 and 10."""

from binascii import crc32

from exacto.storage.plain_text import plain, unescaped
from exacto.storage.setting_table import (
    BY_NAME,
    NAME_LENGTH,
    PIN,
    PIN_LENGTH,
    SWITCH,
    TEXT,
    Setting,
)
from exacto.storage.settings import Settings

TYPE_CHECKING = False
if TYPE_CHECKING:
    from exacto.storage.saves import Saves

_PREFIX = "EXACTO_"
MAX_BYTES = 8192
_MAX_DIGITS = 9  # more could outgrow a small integer
_SWITCH_WORDS = {"true": 1, "yes": 1, "y": 1, "1": 1, "false": 0, "no": 0, "n": 0, "0": 0}


def load(root: str, saves: "Saves") -> tuple[Settings, list[str]]:
    try:
        with open(root + "/settings.toml", "rb") as file:
            size = min(file.seek(0, 2), MAX_BYTES + 1)  # read() allocates all it is asked for
            file.seek(0)
            data = file.read(size)
    except OSError:
        data = b""
    marks: dict[str, int] = {}
    values, problems = parse(data, marks)
    from_file = {name: setting.default for name, setting in BY_NAME.items()}
    from_file.update(values)
    return Settings(from_file, marks, saves), problems


def parse(
    data: bytes, marks: dict[str, int] | None = None
) -> tuple[dict[str, int | str], list[str]]:
    """Good values by name, and a line for each bad one. `marks` gets each line's checksum."""
    values: dict[str, int | str] = {}
    problems = []
    if len(data) > MAX_BYTES:
        return values, ["settings.toml is over 8 KB: shorten it"]
    for line in plain(data).replace("\r", "\n").split("\n"):
        line = line.strip()
        key = line.split("=")[0].strip(" \t\"'").upper().replace("-", "_")
        if not key.startswith(_PREFIX):
            continue
        name = key[len(_PREFIX) :].lower()
        if "=" not in line or name not in BY_NAME:
            problems.append(key[:40] + (" is not a setting" if "=" in line else " needs an ="))
            continue
        if marks is not None:
            marks[name] = crc32(line.encode()) & 0xFFFFFF
        value = _understood(BY_NAME[name], _unquoted(line.split("=", 1)[1].strip()))
        if value is None:
            values.pop(name, None)
            problems.append(key + " must be " + wanted(BY_NAME[name]))
        else:
            values[name] = value
    return values, problems


def wanted(setting: Setting) -> str:
    allowed = setting.allowed
    if isinstance(allowed, range):
        return "%d to %d" % (allowed[0], allowed[-1])
    if isinstance(allowed, tuple):
        return ", ".join(allowed[:-1]) + " or " + allowed[-1]
    return "%d digits" % PIN_LENGTH if allowed == PIN else "up to %d Latin letters" % NAME_LENGTH


def _unquoted(text: str) -> str:
    quote = text[:1]
    if quote not in ('"', "'"):
        return text.split("#")[0].strip()
    text = text.replace('\\"', "\n")
    # The closing quote is the last one before any comment, so 'Jo's' keeps its apostrophe.
    end = text.find(quote, 1)
    while end > 0 and text[end + 1 :].strip()[:1] not in ("", "#"):
        end = text.find(quote, end + 1)
    return (text[1:end] if end > 0 else text[1:]).replace("\n", '"').strip()


def _understood(setting: Setting, text: str) -> int | str | None:
    allowed = setting.allowed
    if allowed == TEXT:
        text = unescaped(text)
        shows = all(" " <= letter <= "~" for letter in text)
        return text if shows and len(text) <= NAME_LENGTH else None
    if allowed == PIN:
        return text if not text or (len(text) == PIN_LENGTH and text.isdigit()) else None
    text = text.lower()
    if isinstance(allowed, tuple):
        if text in allowed:
            return allowed.index(text)
        return _SWITCH_WORDS.get(text) if allowed == SWITCH else None
    if text and text == setting.zero:
        return 0
    number = _whole_number(text.rstrip(setting.unit + " "))
    if number is None or not isinstance(allowed, range):
        return None
    return number if allowed[0] <= number <= allowed[-1] else None


def _whole_number(text: str) -> int | None:
    """80, +80, 080, 8_0 and 80.0 are all 80."""
    whole, _, fraction = text.lstrip("+").replace("_", "").partition(".")
    digits = whole[1:] if whole.startswith("-") else whole
    if not digits.isdigit() or len(digits) > _MAX_DIGITS or fraction.strip("0."):
        return None
    return int(whole, 10)
