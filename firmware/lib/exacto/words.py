"""What the screen says, in the chosen language. See docs/recipes.md.

The code holds the English. Each translation is read from the drive when it is needed.
"""

from exacto.pack import WORDS_KIND, Pack

WORDS_FILE = "boards_data/exacto.words"
BETWEEN_LANGUAGES, BETWEEN_FORMS = "\0", "\1"
# The host "translates" these too, from what is known of each language.
ENGLISH = "en"
OWN_NAME = "English"
DECIMAL = "%d.%d"
PLURAL_FORMS = "101"  # which form goes with 0, with 1, and so on; the last goes on for ever
LIKENESSES = "#likenesses"  # the table that storage/settings_file/likeness.py reads

_words: Pack | None = None
_language = 0  # English, and then the translations in the file's order


def open_words(drive: str) -> None:
    global _words, _language
    _words, _language = None, 0
    _words = Pack(drive + "/" + WORDS_FILE, WORDS_KIND)


def item(name: str) -> bytes:
    """Empty if the drive has no such item."""
    return _words.read(name) if _words else b""


def in_every_language(english: str) -> list[str]:
    translations = item(english).decode()
    return [english] + (translations.split(BETWEEN_LANGUAGES) if translations else [])


def speak(code: str) -> None:
    """English, if the drive lacks that language."""
    global _language
    codes = [] if code == ENGLISH else in_every_language(ENGLISH)
    _language = codes.index(code) if code in codes else 0


def spoken() -> str:
    """The chosen language's code."""
    return tr(ENGLISH)


def message(english: str) -> str:
    """Offers words to the translators, where it is too early to call `tr`."""
    return english


def tr(english: str) -> str:
    """In the chosen language. What nobody has translated stays as it is."""
    versions = in_every_language(english) if _language else ()
    return versions[_language] or english if len(versions) > _language else english


def tr_count(one: str, many: str, count: int) -> str:
    """The form that goes with this number, with the number in it."""
    forms, choice = tr(one).split(BETWEEN_FORMS), tr(PLURAL_FORMS)
    if len(forms) == 1:  # it has no translation
        forms, choice = [one, many], PLURAL_FORMS
    like = count if count < 200 else 100 + count % 100  # every language's rule repeats so
    return forms[int(choice[min(like, len(choice) - 1)])] % count


def decimal(tenths: int) -> str:
    return tr(DECIMAL) % divmod(tenths, 10)
