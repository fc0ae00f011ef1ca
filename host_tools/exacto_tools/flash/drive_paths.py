"""Paths on a drive, which have forward slashes and no leading one."""


def parents(path: str) -> list[str]:
    """The folders above `path`, outermost first."""
    return [path[:at] for at, letter in enumerate(path) if letter == "/"]


def is_within(path: str, other: str) -> bool:
    """Whether `path` is `other`, or lies in that folder."""
    return f"{path}/".startswith(f"{other}/")
