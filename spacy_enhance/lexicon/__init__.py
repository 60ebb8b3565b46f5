"""The trained tables and WordNet."""
