"""The public name for reading deck files. docs/formats.md says which names are promised."""

from exacto.rules.deck import *  # noqa: F403
