"""How much input one summary takes."""

# About three million words: five times the length of "War and Peace".
MAX_CHARACTERS = 20_000_000
MAX_BYTES = 200_000_000


def check_length(characters: int) -> None:
    """Refuse text past the limit."""
    if characters > MAX_CHARACTERS:
        raise ValueError(f"too much text: the limit for one summary is {MAX_CHARACTERS:,} characters")
