"""Why the system refused a file, and what to do about that on the computer."""

import errno
from enum import Enum, auto


class Cause(Enum):
    ABSENT = auto()
    FORBIDDEN = auto()
    READ_ONLY = auto()
    FULL = auto()
    DAMAGED = auto()
    IN_USE = auto()
    IN_THE_WAY = auto()  # a file where a folder should be, or the reverse
    UNKNOWN = auto()


# By name, since not every system has them all.
_ERRNO_NAMES = {
    Cause.ABSENT: ("ENOENT", "ENODEV", "ENXIO", "ENOMEDIUM", "ENOTCONN", "ESTALE"),
    Cause.FORBIDDEN: ("EACCES", "EPERM"),
    Cause.READ_ONLY: ("EROFS",),
    Cause.FULL: ("ENOSPC", "EDQUOT", "EFBIG"),
    Cause.DAMAGED: ("EIO", "EUCLEAN", "EBADMSG"),
    Cause.IN_USE: ("EBUSY", "ETXTBSY"),
    Cause.IN_THE_WAY: ("EEXIST", "ENOTDIR", "EISDIR"),
}
_BY_ERRNO = {
    getattr(errno, name): cause
    for cause, names in _ERRNO_NAMES.items()
    for name in names
    if hasattr(errno, name)
}
# Python gives each of these the errno for "forbidden" or "invalid".
_BY_WINDOWS_ERROR = {
    19: Cause.READ_ONLY,  # ERROR_WRITE_PROTECT
    21: Cause.ABSENT,  # ERROR_NOT_READY
    23: Cause.DAMAGED,  # ERROR_CRC
    32: Cause.IN_USE,  # ERROR_SHARING_VIOLATION
    1392: Cause.DAMAGED,  # ERROR_FILE_CORRUPT
    1393: Cause.DAMAGED,  # ERROR_DISK_CORRUPT
}

_CURES = {
    Cause.ABSENT: "Check the path.",
    Cause.FORBIDDEN: "Change its permissions, or name another place.",
    Cause.READ_ONLY: "Name a place on a disk that can be written.",
    Cause.FULL: "Free some space, or name a place on another disk.",
    Cause.DAMAGED: "The disk is damaged or was unplugged. Check it, or use another.",
    Cause.IN_USE: "Close the program that has it open.",
    Cause.IN_THE_WAY: "Move what is in the way, or name another place.",
    Cause.UNKNOWN: "Check the path, or name another place.",
}


def cause_of(error: OSError) -> Cause:
    by_errno = _BY_ERRNO.get(error.errno, Cause.UNKNOWN)
    return _BY_WINDOWS_ERROR.get(getattr(error, "winerror", 0), by_errno)


def explain(error: OSError) -> str:
    """For a file on the computer. A device's drive has cures of its own."""
    where = f"{error.filename}: " if error.filename else ""
    return f"{where}{error.strerror or error}. {_CURES[cause_of(error)]}"
