"""Draws the game's pixel art and font, and packs them into one file for each screen."""
