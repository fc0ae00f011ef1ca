"""Reads settings.toml as people save it. os.getenv differs between CircuitPython 9 and 10."""

from binascii import crc32

from exacto.storage.journal import SETTINGS
from exacto.storage.setting_table import BY_NAME, LANGUAGE, NAME_LENGTH, PIN, PIN_LENGTH, TEXT
from exacto.storage.settings import ANY_LINE, Settings
from exacto.storage.settings_file.likeness import legible
from exacto.storage.settings_file.plain_text import as_utf8, plain
from exacto.storage.settings_file.toml_lines import split, statements, string
from exacto.storage.settings_file.values import understood
from exacto.words import ENGLISH, LIKENESSES, in_every_language, item, message, speak, tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from exacto.storage.saves import Saves

    # A message, and what goes into it. It is translated only once the language is known.
    Problem = tuple[str, object]

_OURS = "EXACTO"
_PREFIX = "EXACTO_"
_KEY_LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ_"
MAX_BYTES = 8192
_MOST_PROBLEMS = 8
_SHORTEST_KEY = 5  # KIOSK
_LONGEST_KEY = 24  # that a problem repeats
_LONGEST_SHOWN = 24  # of a name, in which one letter may have become two
_LOCKS = ("kiosk", "pin")
_JUNK_BYTES = 8  # of blank or zeroed flash in a row, which no text has
_NO_SUCH_FILE = 2  # an errno
_TOO_LONG = message("settings.toml is over 8 KB: shorten it")
_TOO_DENSE = message("settings.toml does not fit in memory: shorten it")
_UNREADABLE = message("settings.toml cannot be read: save it again")


def load(drive: str, saves: "Saves") -> tuple[Settings, list[str]]:
    """Also sets the language, of those in the words that are open."""
    values: dict[str, int | str] = {}
    crcs: dict[str, int] = {}
    is_garbled = False
    try:
        with open(drive + "/settings.toml", "rb") as file:
            size = min(file.seek(0, 2), MAX_BYTES + 1)  # read() allocates all it is asked for
            file.seek(0)
            data = file.read(size)
        values, problems = _parse(data, crcs, in_every_language(ENGLISH))
        is_garbled = b"\xff" * _JUNK_BYTES in data or bytes(_JUNK_BYTES) in data
        is_read = size <= MAX_BYTES
    except OSError as error:
        is_read = error.errno == _NO_SUCH_FILE
        problems = [] if is_read else [(0, (_UNREADABLE, ()))]
    except MemoryError:
        is_read, problems = False, [(0, (_TOO_DENSE, ()))]
    if is_read:
        _review_menu_changes(saves.settings, values, crcs)
    else:
        crcs = dict.fromkeys(BY_NAME, ANY_LINE)
    from_file = {name: values.get(name, setting.default) for name, setting in BY_NAME.items()}
    from_file["name"] = _as_shown(str(from_file["name"]))
    in_doubt = is_garbled or not is_read or saves.journal.newer
    in_doubt = in_doubt or any([name in crcs and name not in values for name in _LOCKS])
    as_before: dict[str, int | str] = {}
    if saves.kiosk:
        as_before = {"kiosk": 1, "pin": saves.kiosk[1:].decode()}
    if in_doubt or problems:  # a kiosk stays one, until a sound file or its menu says otherwise
        from_file.update({name: as_before[name] for name in as_before if name not in values})
    settings = Settings(from_file, crcs, saves)
    if SETTINGS in saves.damaged:
        in_doubt = True
        for name, value in as_before.items():
            settings.change(name, value)
    settings.in_doubt = in_doubt
    speak(settings["language"])
    return settings, _sentences(problems)


def _as_shown(name: str) -> str:
    is_ascii = len(name.encode()) == len(name)
    return legible(name, b"" if is_ascii else item(LIKENESSES)).strip()[:_LONGEST_SHOWN]


def _review_menu_changes(from_menu: dict[str, list], values: dict, crcs: dict[str, int]) -> None:
    """Only a good new line ends a change. One that is missing or bad may yet come back."""
    for name, (value, crc) in list(from_menu.items()):
        if crc == ANY_LINE:
            from_menu[name] = [value, crcs.get(name, 0)]
        elif name in values and crc != crcs[name]:
            del from_menu[name]


def parse(
    data: bytes, crcs: dict[str, int] | None = None, languages: list[str] | None = None
) -> tuple[dict[str, int | str], list[str]]:
    """Good values by name, and a sentence for each bad line. `crcs` gets each line's checksum.

    Guests may read the sentences, so none repeats a value, or any digit from the file.
    """
    values, problems = _parse(data, {} if crcs is None else crcs, languages or [ENGLISH])
    return values, _sentences(problems)


def _parse(
    data: bytes, crcs: dict[str, int], languages: list[str]
) -> "tuple[dict[str, int | str], list[tuple[int, Problem]]]":
    """Each problem comes with its line's number, or with 0 if it is the whole file's."""
    values: dict[str, int | str] = {}
    problems: list[tuple[int, Problem]] = []
    if len(data) > MAX_BYTES:
        return values, [(0, (_TOO_LONG, ()))]
    for number, line in statements(as_utf8(data)):
        problem = _read(line, values, crcs, languages)
        if problem and len(problems) < _MOST_PROBLEMS:
            problems.append((number, problem))
    return values, problems


def _sentences(problems: "list[tuple[int, Problem]]") -> list[str]:
    sentences = []
    for number, (english, facts) in problems:
        words = tr(english) % facts
        if number:
            words = tr("%(problem)s (line %(line)d)") % {"problem": words, "line": number}
        sentences.append(words)
    return sentences


def wanted(name: str, languages: list[str]) -> str:
    """A sentence that says what this setting may be."""
    english, facts = _wanted(name, languages)
    return tr(english) % facts


def _wanted(name: str, languages: list[str]) -> "Problem":
    allowed = BY_NAME[name].allowed
    facts: dict[str, int | str] = {"key": _PREFIX + name.upper()}
    if allowed in (PIN, TEXT):
        facts["count"] = PIN_LENGTH if allowed == PIN else NAME_LENGTH
        if allowed == PIN:
            return message("%(key)s must be %(count)d digits, in one pair of quotes"), facts
        return message("%(key)s must be up to %(count)d letters, in one pair of quotes"), facts
    if isinstance(allowed, range):
        facts["least"], facts["most"] = allowed[0], allowed[-1]
        return message("%(key)s must be %(least)d to %(most)d"), facts
    choices = languages if allowed == LANGUAGE else allowed
    facts["choices"], facts["last"] = ", ".join(choices[:-1]), choices[-1]
    return message("%(key)s must be %(choices)s or %(last)s"), facts


def _read(
    line: bytes, values: dict[str, int | str], crcs: dict[str, int], languages: list[str]
) -> "Problem | None":
    """Take the line's value, or else say what is wrong with it."""
    if len(line) < _SHORTEST_KEY or line.lstrip()[:1] in (b"", b"#"):
        return None
    plain_line = plain(line).strip().encode()
    written_key, written = split(plain_line)
    if plain_line != line:
        written = split(line)[1] or written  # in a string, a curly quote is only a letter
    key = plain(string(written_key)[0] or written_key).strip("\"'").upper().replace("-", "_")
    name = key[len(_PREFIX) :].lower()
    if written is None or not key.startswith(_PREFIX) or name not in BY_NAME:
        return _misspelt(key, written)
    crcs[name] = crc32(plain_line) & 0xFFFFFF
    setting, earlier = BY_NAME[name], values.pop(name, None)
    value = understood(setting, written)
    if value is None or (setting.allowed == LANGUAGE and value not in languages):
        return _wanted(name, languages)
    values[name] = value
    return None if earlier in (None, value) else (message("%s is set twice: delete one"), key)


def _misspelt(key: str, written: bytes | None) -> "Problem | None":
    """None for a comment, a [section], or a key that belongs to another program."""
    if key.startswith("["):
        return None
    if key.startswith(_PREFIX):
        word = key[: len(key) - len(key.lstrip(_KEY_LETTERS))]
        if word[len(_PREFIX) :].lower() in BY_NAME:
            return message("%s needs an ="), word
        return message("%s is not a setting"), word[:_LONGEST_KEY]
    ending = key[-_LONGEST_KEY:].lower()
    for name in BY_NAME:
        if ending.endswith(name) and (key == "KIOSK" or _is_like_ours(key[: -len(name)])):
            return message("Start the line with %s ="), _PREFIX + name.upper()
    if key.startswith(_OURS) or _OURS in (key if written is None else _loose_words(written)):
        return message("Write each setting on its own line, as EXACTO_KEY = value"), ()
    return None


def _is_like_ours(word: str) -> bool:
    """As are EXAKTO and EXCATO, and "export EXACTO"."""
    return _OURS in word or len(set(word.rstrip("_. ").encode()) ^ set(_OURS.encode())) <= 2


def _loose_words(written: bytes) -> str:
    """What follows the equals sign, but for a string, an array, a table or a comment."""
    return "" if written[:1] in b"[{" else plain(string(written)[1]).partition("#")[0].upper()
