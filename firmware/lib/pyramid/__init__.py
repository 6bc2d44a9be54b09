"""Pyramid Solitaire in three layers, each importing only those before it: core, ui, hardware."""

VERSION = "1.0.0"
