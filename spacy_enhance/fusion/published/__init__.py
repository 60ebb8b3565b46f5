"""Cheung and Penn's steps 2 to 5 as published: any path through merged words may be said."""
