"""Undoes, in a traceback, the flasher's joining of modules. See docs/bytecode.md."""

_BEFORE_LINE = '", line '


def as_in_the_source(text: str) -> str:
    return "\n".join([_frame(row) for row in text.split("\n")])


def _frame(row: str) -> str:
    """`File "deal+1 deck+90", line 95` is line 5 of deck."""
    start, _, rest = row.partition('"')
    modules, _, rest = rest.partition(_BEFORE_LINE)
    if start.strip() != "File" or "+" not in modules:
        return row
    line, comma, function = rest.partition(",")
    for module in reversed(modules.split()):
        name, _, above = module.partition("+")
        if above.isdigit() and int(above) < int(line):
            return '%s"%s", line %d%s' % (start, name, int(line) - int(above), comma + function)
    return row
