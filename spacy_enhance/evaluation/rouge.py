"""ROUGE-1 and ROUGE-2, by Google's rouge-score: stemmed, with stop words kept."""

from collections.abc import Sequence
from statistics import fmean

from rouge_score.rouge_scorer import RougeScorer
from rouge_score.tokenizers import DefaultTokenizer

# Left to choose its own tokenizer, the library would set up the host program's logging.
_SCORER = RougeScorer(["rouge1", "rouge2"], tokenizer=DefaultTokenizer(use_stemmer=True))


def rouge(text: str, references: Sequence[str]) -> dict[str, float]:
    """Recall ("rouge1", "rouge2") and F1 ("rouge1_f", "rouge2_f"), from 0 to 1: means over the references."""
    scores = [_SCORER.score(reference, text) for reference in references]
    recall = {name: fmean(score[name].recall for score in scores) for name in _SCORER.rouge_types}
    return recall | {f"{name}_f": fmean(score[name].fmeasure for score in scores) for name in recall}
