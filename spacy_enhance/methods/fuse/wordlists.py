"""Closed classes that only a fusion reads."""

from ...text.wordlists import wordset

# What they modify is not, or may not be, what its noun says; or is so only beside something else.
NONINTERSECTIVE = wordset(
    """former ex alleged suspected accused possible potential proposed planned supposed purported reported
    likely estimated expected apparent fake false would future late deputy vice acting assistant interim
    virtual near partial attempted failed non anti average annual daily total net other similar different
    new old little few more less"""
)
# Each of these opens an adjunct that any clause may have.
FREE_PREPOSITIONS = wordset("after before during despite following amid because due since")
FREE_CLAUSES = wordset("after when while because although though as so")
# These open one unless the verb or noun before them asks for them.
LOOSE_PREPOSITIONS = wordset("in at on near for from through across along throughout under outside")
