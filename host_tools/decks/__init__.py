"""Decks as text: `reader` takes them as people type them, and `show` prints them."""
