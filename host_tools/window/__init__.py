"""The handheld in a window."""
