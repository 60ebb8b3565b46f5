"""The spaCy components and extensions."""
