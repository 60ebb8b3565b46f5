"""From sentences to dependency trees."""
