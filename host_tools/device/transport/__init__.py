"""Moves bytes and files to and from one board. It neither finds boards nor prints."""
