"""The manual's links lead somewhere, and its commands work as typed in sh and on Windows."""

import re
import shlex

import pytest
from places import ROOT

from exacto_tools.cli import _parser, main

PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").glob("*.md"))]
CAFE_PAGES = ("flashing.md", "scores.md")
CAFE = (ROOT / "docs/cafe.md").read_text(encoding="utf-8")


def commands_in(text):
    in_blocks = re.findall(r"(?m)^ *(exacto .*)", text)
    return in_blocks + re.findall(r"`(exacto [^`]*)`", text)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_none_uses_what_only_sh_understands(page):
    commands = commands_in(page.read_text(encoding="utf-8"))
    assert [one for one in commands if re.search(r"['#$\\]", one)] == []


def anchors_in(page):
    headings = re.findall(r"(?m)^#+ (.*)", page.read_text(encoding="utf-8"))
    return [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_to_a_file_and_a_heading(page):
    for link in re.findall(r"\]\((?!http)([^)]+)\)", page.read_text(encoding="utf-8")):
        name, _, anchor = link.partition("#")
        target = page.parent / name if name else page
        assert target.is_file() and (not anchor or anchor in anchors_in(target)), link


def test_every_page_that_the_code_names_is_there():
    sources = [path for top in ("firmware", "host_tools") for path in (ROOT / top).rglob("*.[pj]*")]
    text = "".join(one.read_text("utf-8") for one in sources if one.suffix in (".py", ".js", ".po"))
    named = set(re.findall(r"docs/[\w-]+\.md", text))
    assert named and [name for name in named if not (ROOT / name).is_file()] == []


def test_the_cafe_guide_needs_no_terminal():
    assert not re.search(r"(?m)(`|^ *)(make|source|exacto) ", CAFE)


def test_the_commands_for_a_cafe_are_real():
    flashing, scores = ((ROOT / "docs" / name).read_text(encoding="utf-8") for name in CAFE_PAGES)
    commands = re.findall(r"(?m)^exacto .*", flashing + scores)
    commands += re.findall(r"(?m)`(exacto [^`]*)` \|$", scores)
    assert len(commands) > 10
    for command in commands:
        assert _parser().parse_args(shlex.split(command)[1:]).run


@pytest.mark.parametrize("command", ["flash", "card --device clue --out a", "scores board --out a"])
def test_single_quotes_as_command_prompt_passes_them(command, capsys):
    assert _parser().parse_args([*command.split(), "--name", "'Würfel'"]).name == "Würfel"
    assert _parser().parse_args([*command.split(), "--name", "'t Café"]).name == "'t Café"
    with pytest.raises(SystemExit):
        main([*command.split(), "--name", "'Café", "Würfel'"])
    assert "between double quotes" in capsys.readouterr().err
