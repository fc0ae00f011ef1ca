"""Valid TOML reads as Python's own parser reads it, and nothing else can do harm."""

import tomli
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from exacto.storage.setting_table import BY_NAME, LANGUAGE, SETTINGS, SWITCH
from exacto.storage.settings_file import parse

LANGUAGES = ["en", "de"]
LETTERS = [*"ab Z#=,[]{}", "é", "\u201c", "\u2019", "\uff3c", "\nEXACTO_KIOSK = 1\n"]
ESCAPES = ['\\"', "\\\\", "\\t", "\\n", "\\u0041", "\\u00e9", "\\U00000023", "\\U0001F3B2"]


def strings(quotes, *pieces):
    inside = [piece for piece in (*LETTERS, *pieces) if len(quotes) == 3 or "\n" not in piece]
    texts = st.lists(st.sampled_from(inside), max_size=6).map("".join)
    return texts.map(lambda text: quotes + text + quotes)


STRINGS = st.one_of(
    strings('"', "'", *ESCAPES),
    strings("'", '"', "\\", "\\n"),
    strings('"' * 3, "'", '"', '""', "\n", "\\ \n  ", *ESCAPES),
    strings("'" * 3, "'", "''", '"' * 3, "\n", "\\"),
)
OTHERS_VALUES = st.recursive(
    STRINGS | st.sampled_from(["1", "true", "1979-05-27", "{ EXACTO_PIN = 1 }"]),
    lambda inner: st.lists(inner, max_size=3).map(lambda items: "[" + ", # ]'\n".join(items) + "]"),
    max_leaves=3,
)
OTHERS_KEYS = st.sampled_from(["WIFI", "NAME", "a.b", '"x = #"', "MY_EXACTO_FOLDER"])


def integers(low, high):
    forms = st.sampled_from(["{}", "{:+}", "{:_}", "{:#x}", "{:#o}", "{:#_b}"])
    return st.builds(str.format, forms, st.integers(low, high))


def values(setting):
    allowed = setting.allowed
    if isinstance(allowed, range):
        return integers(max(allowed[0] - 1, 0), allowed[-1] + 1)
    if isinstance(allowed, tuple):
        quoted = st.sampled_from(allowed).map("'{}'".format)
        return quoted | st.sampled_from(["true", "false"]) if allowed == SWITCH else quoted
    if allowed == LANGUAGE:
        return st.sampled_from(['"en"', "'de'", '"\\u0064e"', '"xx"'])
    return STRINGS if setting.name == "name" else integers(990, 9999) | st.just('"\\u0030420"')


@st.composite
def documents(draw):
    ours = draw(st.lists(st.sampled_from(SETTINGS), max_size=3, unique=True))
    quoting = st.sampled_from(["EXACTO_{}", '"EXACTO_{}"', "'EXACTO_{}'", '"\\u0045XACTO_{}"'])
    pairs = [(draw(quoting).format(one.name.upper()), draw(values(one))) for one in ours]
    pairs += [("EXACTO_NAME", draw(STRINGS))] * (BY_NAME["name"] not in ours)
    pairs += draw(st.dictionaries(OTHERS_KEYS, OTHERS_VALUES, max_size=2)).items()
    gap = st.sampled_from(["", " ", "\t "])
    ending = st.sampled_from(["\n", "\r\n", ' # "EXACTO_KIOSK" = [\n', "\n\n#EXACTO_KIOSK = 1\n"])
    return "".join(
        f"{draw(gap)}{key}{draw(gap)}={draw(gap)}{value}{draw(ending)}"
        for key, value in draw(st.permutations(pairs))
    )


def meaning(setting, value):
    """What tomli's value is as a setting, or None if it is not allowed."""
    if isinstance(setting.allowed, tuple):
        return int(value) if isinstance(value, bool) else setting.allowed.index(value)
    if isinstance(setting.allowed, range):
        return value if value in setting.allowed else None
    if setting.allowed == LANGUAGE:
        return value if value in LANGUAGES else None
    if setting.name == "pin":
        return str(value) if len(str(value)) == 4 else None
    return value if len(value.replace("\U0001f3b2", "").strip()) <= 20 else None


@settings(max_examples=400)
@given(documents())
def test_valid_toml_reads_as_tomli_reads_it(document):
    try:
        theirs = tomli.loads(document)
    except tomli.TOMLDecodeError:  # such as three quotes in a row, inside a string
        assume(False)
    meant = {
        one.name: meaning(one, theirs[key])
        for one in SETTINGS
        if (key := "EXACTO_" + one.name.upper()) in theirs
    }
    values, problems = parse(document.encode(), languages=LANGUAGES)
    assert values == {name: value for name, value in meant.items() if value is not None}
    named = sorted(problem.split()[0] for problem in problems)
    assert named == sorted("EXACTO_" + name.upper() for name in meant if meant[name] is None)


SCRAPS = st.sampled_from(
    ["EXACTO_", "exacto ", "PIN", "NAME", "KIOSK", "4821", *"=:\"'\\#[]{}\n\r \0", '"' * 3, "\\u"]
)


@settings(max_examples=400)
@given(
    st.lists(SCRAPS | st.characters(codec="utf-8"), max_size=12).map("".join),
    st.sampled_from(["utf-8", "utf-16", "cp1252"]),
    st.binary(max_size=2),
)
def test_any_file_gives_allowed_values_and_problems_that_show_no_value(text, codec, noise):
    values, problems = parse(text.encode(codec, "replace") + noise)
    values.pop("name", None)  # any text can be shown
    assert all(BY_NAME[name].allows(value) for name, value in values.items())
    assert all(one.isascii() and one.isprintable() and "4821" not in one for one in problems)
