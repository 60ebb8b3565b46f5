"""The summarizers: each wires content, fusion and discourse in its own way."""
