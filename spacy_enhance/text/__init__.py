"""From files to clean sentences that know their offsets."""
