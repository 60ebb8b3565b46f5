"""Summaries built by hand, for the tests of output."""

from spacy_enhance import Conflict, Expansion, Piece, Sentence, Source, Summary
from spacy_enhance.summary import Branch


def cite(sources, document, text):
    start = sources[document].text.index(text)
    return Piece(text, document, start, start + len(text))


def fire():
    """Three reports, one fused sentence, one update and one dispute. Offsets follow emoji and CRLF."""
    sources = (
        Source(
            "🔥🔥 Fire\r\n\r\nA fire destroyed a warehouse. Six workers were hurt. It cost $2 million.",
            "a.txt",
        ),
        Source("The fire in Olm spread after midnight. Nine workers were hurt.", "b.txt", "2031-05-04"),
        Source("Nothing here is cited."),
        Source("The damage came to $3 million."),
    )
    graft, anchor = cite(sources, 1, "in Olm"), cite(sources, 0, "fire")
    fused = Sentence(
        (
            cite(sources, 0, "A fire"),
            Piece(" "),
            graft,
            Piece(" "),
            cite(sources, 0, "destroyed a warehouse."),
        ),
        2.5,
        (
            Branch(0, 1, "root", "The fire spread", 1, False, False),
            Branch(0, 2, "root", "A fire destroyed a warehouse", 0, False, True),
            Branch(1, 3, "prep", "in Olm", 1, False, False),
            Branch(2, 3, "prep", "in Olm", 1, True, True),
        ),
        (
            Expansion(0, "time", anchor, cite(sources, 1, "after midnight"), 0.2, False, "another event"),
            Expansion(0, "place", anchor, graft, 0.9, True, "the same fire"),
        ),
    )
    toll = Sentence((cite(sources, 1, "Nine workers were hurt"), cite(sources, 1, ".")), 1.0)
    update = Conflict((cite(sources, 0, "Six workers"), cite(sources, 1, "Nine workers")), update=True)
    dispute = Conflict((cite(sources, 0, "$2 million"), cite(sources, 3, "$3 million")))
    return Summary((fused, toll), (update, dispute), sources)


def everywhere(text):
    """A summary with this text in every place where users' text can appear."""
    piece = Piece(text, 0, 0, len(text))
    graph = (Branch(0, 1, text, text, 0, False, True),)
    sentence = Sentence((piece,), 1.0, graph, (Expansion(0, text, piece, piece, 0.5, False, text),))
    return Summary((sentence,), (Conflict((piece, piece)),), (Source(text, text),))
