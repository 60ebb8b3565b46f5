"""Summaries as text, Markdown and HTML."""
