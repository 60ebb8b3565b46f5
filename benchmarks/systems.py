"""The summarizers that are compared. Each loader gives a function from a story to its summary's text.

A peer's best sentences are cut at the story's word budget, so every peer fills it. None uses the query.
Run as a script, it measures the named system on the JSON stories of its standard input.
"""

import json
import re
import sys
from collections.abc import Callable, Iterable
from contextlib import redirect_stdout
from functools import partial
from importlib import import_module

from measure import Row, peak_megabytes, timed

System = Callable[[Row], str]
OURS, BART = "spacy-enhance", "BART-large-CNN"


def ours(**settings: object) -> System:
    from spacy_enhance import summarize

    def run(story: Row) -> str:
        own = {"max_words": story["max_words"], "query": story["query"]}
        return summarize(story["documents"], **own | settings).text

    return run


def lead() -> System:
    return lambda story: _fit(story["documents"], story)


def sumy(module: str, name: str) -> System:
    """With sumy's stemmer and stop words, and spaCy's rule-based sentences in place of NLTK's download."""
    import spacy
    from sumy.models.dom import ObjectDocumentModel, Paragraph, Sentence
    from sumy.nlp.stemmers import Stemmer
    from sumy.utils import get_stop_words

    nlp = spacy.blank("en")
    nlp.add_pipe("sentencizer")
    summarizer = getattr(import_module(f"sumy.summarizers.{module}"), name)(Stemmer("english"))
    summarizer.stop_words = get_stop_words("english")

    class Tokenizer:
        to_words = re.compile(r"[A-Za-z][\w'-]*").findall

    def run(story: Row) -> str:
        docs = nlp.pipe(story["documents"])
        paragraphs = [Paragraph([Sentence(span.text, Tokenizer) for span in doc.sents]) for doc in docs]
        ranking: list = []
        # sumy returns sentences in source order; only a callable count sees their ranking.
        summarizer(ObjectDocumentModel(paragraphs), lambda ranked: ranking.extend(ranked) or ranked)
        return _fit((str(entry.sentence) for entry in ranking), story)

    return run


def pytextrank() -> System:
    import spacy

    with redirect_stdout(sys.stderr):  # it prints a path
        import_module("pytextrank")  # registers its factory
    nlp = spacy.load("en_core_web_sm")
    nlp.add_pipe("textrank")

    def run(story: Row) -> str:
        ranking = nlp("\n\n".join(story["documents"]))._.textrank
        return _fit((span.text for span in ranking.summary(limit_sentences=story["max_words"])), story)

    return run


def bart() -> System:
    """It reads the first 1,024 tokens, all that it can, and is asked for about the budget's length."""
    from transformers import AutoModelForSeq2SeqLM, AutoTokenizer

    name = "facebook/bart-large-cnn"
    tokenizer, model = AutoTokenizer.from_pretrained(name), AutoModelForSeq2SeqLM.from_pretrained(name)

    def run(story: Row) -> str:
        tokens = tokenizer(
            " ".join(story["documents"]), truncation=True, max_length=1024, return_tensors="pt"
        )
        words = story["max_words"]
        [output] = model.generate(**tokens, min_length=round(1.2 * words), max_length=round(1.5 * words))
        return _fit([tokenizer.decode(output, skip_special_tokens=True)], story)

    return run


SYSTEMS: dict[str, Callable[[], System]] = {
    OURS: ours,
    "Lead": lead,
    "LexRank": partial(sumy, "lex_rank", "LexRankSummarizer"),
    "TextRank": partial(sumy, "text_rank", "TextRankSummarizer"),
    "SumBasic": partial(sumy, "sum_basic", "SumBasicSummarizer"),
    "PyTextRank": pytextrank,
    BART: bart,
}


def load(name: str, story: Row) -> System:
    """A system that has run once on this story, so that what it loads on first use is not timed."""
    system = SYSTEMS[name]()
    system(story)
    return system


def _fit(passages: Iterable[str], story: Row) -> str:
    return " ".join(" ".join(passages).split()[: story["max_words"]])


if __name__ == "__main__":
    warm_up, *stories = json.load(sys.stdin)
    loaded = load(sys.argv[1], warm_up)
    texts, seconds = zip(*(timed(loaded, story) for story in stories), strict=True)
    print(json.dumps({"texts": texts, "seconds": seconds, "megabytes": peak_megabytes()}))
