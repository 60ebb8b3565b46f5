"""Figures and dates: reading them, and telling a rival from a look-alike."""
