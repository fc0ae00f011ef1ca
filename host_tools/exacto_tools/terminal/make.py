"""`make flash` takes variables in place of options, so a message names both for its users."""

import os


def with_make(variables: str) -> str:
    """To follow an option's name. Empty unless make has started this command."""
    return f" (make: {variables})" if "MAKELEVEL" in os.environ else ""
