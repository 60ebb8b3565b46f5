"""One module for each kind of graft. Each names the donors that it wants parsed, and makes its offers."""

from ..donors import Donors
from ..draft import Draft
from . import clauses, descriptions, details, nouns, references
from .offer import graft

KINDS = (references, details, nouns, descriptions, clauses)


def graft_all(draft: Draft, donors: Donors) -> None:
    """Judge every offer to a draft."""
    for kind in KINDS:
        for offer in kind.offers(draft, donors):
            graft(draft, offer, donors)
