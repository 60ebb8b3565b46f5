"""Many summaries, from one JSON Lines file to another."""
