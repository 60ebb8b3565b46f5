"""One sentence from several that the caller vouches are about one thing: their union or intersection."""
