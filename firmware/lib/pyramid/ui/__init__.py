"""Screens, cursor and drawing. The platform is handed in, never imported."""
