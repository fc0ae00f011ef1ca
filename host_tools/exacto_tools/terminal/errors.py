"""The errors that end a command with a message, and phrases for such messages."""


class UserError(Exception):
    """Something the user can put right. The message names the cause and the cure."""


class HostFault(BaseException):
    """Like UserError, but the simulated firmware cannot catch it and take it for its own crash."""


def counted(count: int, one: str, many: str = "") -> str:
    return f"{count} {one if count == 1 else many or one + 's'}"


def shortlist(paths: list[str]) -> str:
    """A few of many, for a message."""
    more = f" and {len(paths) - 3} more" if len(paths) > 3 else ""
    return ", ".join(paths[:3]) + more
