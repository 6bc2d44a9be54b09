"""Reads decks as people type and save them. docs/decks.md lists the forms."""

from host_tools.decks.reader import is_batch, read_batch, read_deck
from host_tools.decks.text import DeckError, read_text

__all__ = ["DeckError", "is_batch", "read_batch", "read_deck", "read_text"]
