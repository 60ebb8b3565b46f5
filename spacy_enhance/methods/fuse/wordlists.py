"""Closed classes that only a fusion reads."""

from ...text.wordlists import wordset
from ...text.words import keyset

# What they modify is not, or may not be, what its noun says; or is so only beside something else.
NONINTERSECTIVE = wordset(
    """former ex alleged suspected accused possible potential proposed planned supposed purported reported likely
    estimated expected apparent fake false would future late deputy vice acting assistant interim virtual near
    partial attempted failed non anti average annual daily total net other similar different new old"""
)
# Each of these opens an adjunct that any clause may have.
FREE_PREPOSITIONS = wordset("after before during despite following amid because due since")
FREE_CLAUSES = wordset("after when while because although though as so")
# Their objects belong together: "merged Olm and Tarn" is not "merged Olm".
COLLECTIVE = keyset("between among both combine merge link connect join unite separate compare mix divide")
