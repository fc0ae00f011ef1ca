"""From a .po file to what the firmware says."""

import codecs
import gettext
from random import Random

import pytest
from looking import shown
from playing import start

from exacto import words
from exacto.draw.letters import spelt
from exacto_tools.cli import main
from exacto_tools.payload import words as compiled
from exacto_tools.payload.words import catalogues
from exacto_tools.simulator.player import Player
from exacto_tools.terminal.errors import UserError

OURS = list(catalogues.files())
SIX = {"en": "English", "de": "Deutsch", "es": "Español", "fr": "Français", "it": "Italiano"}
SIX["nl"] = "Nederlands"
TEMPLATE = catalogues.template()
HEADER = 'msgid ""\nmsgstr ""\n"Content-Type: text/plain; charset=utf-8\\n"\n'
PLAY = '\nmsgid "Play"\nmsgstr "Jogar já"\n'


def po(entries="", plural_forms=""):
    rule = f'"Plural-Forms: {plural_forms}\\n"\n' if plural_forms else ""
    return HEADER + rule + entries


def entry(english, translation):
    return f'\nmsgid "{english}"\nmsgstr "{translation}"\n'


def plural(*forms):
    lines = [f'msgstr[{at}] "{form}"\n' for at, form in enumerate(forms)]
    return '\nmsgid "%d cat"\nmsgid_plural "%d cats"\n' + "".join(lines)


@pytest.fixture
def speak(tmp_path):
    """Compiles the languages onto a drive, and chooses one."""

    def choose(code):
        (tmp_path / words.WORDS_FILE).parent.mkdir(exist_ok=True)
        (tmp_path / words.WORDS_FILE).write_bytes(compiled.build())
        words.open_words(str(tmp_path))
        words.speak(code)

    return choose


def test_there_are_six_languages_each_under_its_own_name(speak):
    speak("en")
    listed = zip(*map(words.in_every_language, (words.ENGLISH, words.OWN_NAME)), strict=True)
    assert set(listed) >= set(SIX.items())


@pytest.mark.parametrize("code", OURS)
def test_every_message_is_translated_and_the_file_is_in_step(code):
    catalogue = catalogues.read(code, catalogues.files()[code])
    wanted = {one.id for one in TEMPLATE}
    assert {one.id for one in catalogue} == wanted, "Run make words."
    assert {one.id for one in catalogues.translated(catalogue)} == wanted - {""}


@pytest.mark.parametrize("code", list(SIX)[1:])
def test_the_font_has_every_character_that_a_translator_wrote(code, speak):
    speak(code)
    for message in catalogues.for_devices(catalogues.translated(catalogues.read_checked(code))):
        written = catalogues.forms(message.string)
        assert words.tr(catalogues.forms(message.id)[0]).split(words.BETWEEN_FORMS)[0] == written[0]
        for form in written:
            assert spelt(form.replace("\n", " "))[0].count(b"?") == form.count("?"), form


@pytest.mark.parametrize("code", SIX)
def test_only_english_has_a_decimal_point(code, speak):
    speak(code)
    assert words.decimal(127) == ("12.7" if code == "en" else "12,7")


@pytest.mark.parametrize(
    ("forms", "rule"),
    [
        (1, "0"),
        (2, "(n > 1)"),
        (3, "(n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2)"),
    ],
    ids=["as in Turkish", "as in French", "as in Polish"],
)
def test_a_count_takes_the_form_that_gettext_would_choose(forms, rule, own_languages, speak):
    each = [f"%d form {form}" for form in range(forms)]
    own_languages(pl=po(plural(*each), f"nplurals={forms}; plural={rule};").encode())
    speak("pl")
    for count in (*range(420), 1001, 1022, 123_456):
        wanted = each[gettext.c2py(rule)(count)] % count
        assert words.tr_count("%d cat", "%d cats", count) == wanted


def test_what_is_missing_or_fuzzy_stays_english(own_languages, speak):
    entries = entry("Play", "") + "\n#, fuzzy" + entry("Solo", "Sozinho") + plural("%d gato", "")
    own_languages(pt=po(entries, "nplurals=2; plural=(n > 1);").encode())
    speak("pt")
    assert [words.tr(english) for english in ("Play", "Solo", "Quit")] == ["Play", "Solo", "Quit"]
    assert words.tr_count("%d cat", "%d cats", 0) == "0 cats"


@pytest.mark.parametrize(
    "saved",
    [
        codecs.BOM_UTF8 + po(PLAY).encode(),
        po(PLAY).replace("\n", "\r\n").encode(),
        po(PLAY).replace("\n", "\n\n").encode(),
        po(PLAY).replace("á", "a\u0301").encode(),
        po(PLAY).encode("utf-16"),
        PLAY.encode(),
    ],
    ids=["BOM", "CRLF", "empty lines", "accent apart", "UTF-16", "no header"],
)
def test_a_file_reads_the_same_however_it_was_saved(saved, own_languages, speak):
    own_languages(PT=saved)
    speak("pt")
    assert words.tr("Play") == "Jogar já"


OBSOLETE = '\n#, fuzzy\n#~| msgid "Old"\n#~ msgid "Gone"\n#~ msgstr ""\n#~ "Foi"\n'
GETTEXT_ACCEPTS = {
    "obsolete, as Poedit saves": po(PLAY + OBSOLETE).encode(),
    "previous English": po('\n#| msgid "Go"' + PLAY).encode(),
    "a rule of dashes": po("\n#-----" + PLAY).encode(),
    "one line": po('msgid"Play"\tmsgstr "Jogar" " já" # ok\n').encode(),
    "a keyword alone": po('msgid\n"Play"\nmsgstr\n"Jogar \\\njá"\n').encode(),
    "escaped bytes": po(entry("Play", r"Jogar j\303\xa1")).encode(),
    "odd header": po('"PO-Revision-Date: today\\n"\n"Language: Português\\n"\n' + PLAY).encode(),
    "indented header": po('" PO-Revision-Date: 2026-01-01 12:00+0000\\n"\n' + PLAY).encode(),
    "its own charset": po(PLAY).replace("utf-8", "CP850").encode("cp850"),
}


@pytest.mark.parametrize("form", GETTEXT_ACCEPTS)
def test_what_gettext_accepts_is_read_and_can_be_brought_up_to_date(form, own_languages, speak):
    path = own_languages(pt=GETTEXT_ACCEPTS[form]) / "pt.po"
    speak("pt")
    assert words.tr("Play") == "Jogar já"
    assert main(["words"]) == 0
    assert PLAY in path.read_text(encoding="utf-8")
    assert ('#~ msgstr "Foi"' in path.read_text(encoding="utf-8")) == ("obsolete" in form)


def test_a_form_that_no_count_takes_may_be_empty(own_languages, speak):
    rule = "nplurals=3; plural=(n==0 || n==1) ? 0 : n!=0 && n%1000000==0 ? 1 : 2;"
    own_languages(fr=po(plural("%d chat", "", "%d chats"), rule).encode())
    speak("fr")
    said = [words.tr_count("%d cat", "%d cats", count) for count in (1, 14, 1_000_000)]
    assert said == ["1 chat", "14 chats", "1000000 chats"]


def test_a_letter_that_the_font_lacks_shows_as_its_base_letter(own_languages, speak):
    own_languages(pt=po(entry("Play", "Opções \u2013 \u201cnão\u201d")).encode())
    speak("pt")
    assert words.tr("Play") == 'Opçoes - "nao"'


@pytest.mark.parametrize(
    ("code", "text", "complaint"),
    [
        ("pt", po(entry("Round %d", "Ronda")), r"pt\.po, line 5: .*same placeholders.*%d"),
        ("pt", po(entry("%s has %d", "%d tem %s")), "same placeholders"),
        ("pt", po(entry("%(who)s won", "%(quem)s ganhou")), r"%\(who\)s"),
        ("pt", po(entry("Play", "Jogar 100%")), "none, and so no %"),
        ("pt", po(plural("um gato", "%d gatos")), "same placeholders"),
        ("pt", po("\nJogar\n"), r"pt\.po, line 5, is not gettext"),
        ("pt", po('\nmsgid "Play"\nmsgstr "Jogar\n'), r"line 6, is not gettext"),
        ("pt", po('\nmsgid "Play"\nmsgstr Jogar"\n'), r"line 6, is not gettext"),
        ("pt", po('\nmsgid "Play"\nmsgstr \u201cJogar\u201d\n'), r"line 6, .*straight quotes"),
        ("pt", po(entry("Play", 'Jogar "já"')), r"line 6, is not gettext"),
        ("pt", po(entry("Play", r"Jogar\já")), r"line 6, is not gettext"),
        ("pt", po('\nmsgid "Play"\nmsgstr\n'), r"line 6, is not gettext"),
        ("pt", po('\nmsgid "Play"\n' + PLAY), r"line 7, is not gettext"),
        ("pt", po('\nmsgstr "Jogar"\n'), r"line 5, is not gettext"),
        ("pt", po(PLAY + entry("Play", "Outro")), r"line 8: .*twice"),
        ("pt", po("", "nplurals=2; plural=n;"), "Plural-Forms"),
        ("pt", po("", "nplurals=2; plural=(n +);"), "Plural-Forms"),
        ("pt", po("", "nplurals=two; plural=(n > 1);"), "Plural-Forms"),
        ("portuguese", po(), "as in pt.po"),
        ("en", po(), "other than English"),
        ("pt", "#" * (catalogues.MAX_BYTES + 1), "256 KB"),
    ],
    ids=range(21),
)
def test_a_file_that_would_not_work_is_refused(code, text, complaint, own_languages):
    own_languages(**{code: text.encode()})
    with pytest.raises(UserError, match=complaint):
        compiled.build()


def test_more_words_than_the_file_can_hold_are_refused(own_languages):
    noise = [Random(seed).randbytes(100).hex() for seed in range(700)]
    own_languages(pt=po("".join(entry(text[:9], text) for text in noise)).encode())
    with pytest.raises(UserError, match="more than 128 KB"):
        compiled.build()


def test_bringing_a_file_up_to_date_loses_no_letter(own_languages):
    text = po(entry("Play", "Graj śmiało")).replace("utf-8", "ISO-8859-1")
    path = own_languages(pl=text.encode()) / "pl.po"
    assert main(["words"]) == 0
    assert "Graj śmiało" in path.read_text(encoding="utf-8")


def test_a_new_language_takes_one_file_and_no_code(own_languages, capsys):
    path = own_languages() / "pt.po"
    assert main(["words", "--language", "pt-BR"]) == 0
    assert "pt.po: 0 of " in capsys.readouterr().out
    blank = path.read_text(encoding="utf-8")
    path.write_text(blank.replace(entry("Play", ""), PLAY), encoding="utf-8")
    assert main(["words"]) == 0
    assert "pt.po: 1 of " in capsys.readouterr().out

    simulator = start()
    Player(simulator).open("language")
    assert "Português" in shown(simulator)
    Player(simulator).open("pt")
    assert "Jogar já" in shown(simulator)
