"""Whether two mentions are one event (Cheung and Penn, section 3.3.1)."""
