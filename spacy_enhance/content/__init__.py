"""What matters in the sources."""
