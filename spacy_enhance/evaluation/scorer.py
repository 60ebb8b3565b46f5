"""The scores that ``nlp.evaluate`` reports."""

from collections.abc import Iterable
from statistics import fmean

from spacy.training import Example

from .extra import require

MEASURES = ("rouge1", "rouge2", "rouge1_f", "rouge2_f")


def score_examples(examples: Iterable[Example]) -> dict[str, float | None]:
    """Mean ROUGE of ``doc._.summary`` against the reference Doc's ``doc._.references``.

    Examples without references are left out; if none has any, every score is None.
    """
    pairs = [(each.predicted._.summary, each.reference._.references) for each in examples]
    pairs = [(summary, references) for summary, references in pairs if references]
    if not pairs:
        return {f"summary_{name}": None for name in MEASURES}
    require("rouge_score")
    from .rouge import rouge

    scores = [
        rouge(str(summary or ""), [references] if isinstance(references, str) else references)
        for summary, references in pairs
    ]
    return {f"summary_{name}": fmean(score[name] for score in scores) for name in MEASURES}
