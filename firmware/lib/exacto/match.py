"""The public name for playing a match. docs/formats.md says which names are promised."""

from exacto.rules.match import *  # noqa: F403
