"""Measures of summaries, and both papers' experiments. Their libraries are the ``evaluate`` extra."""
