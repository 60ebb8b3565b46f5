"""The factories. spaCy imports this module in every program of the environment, so it must stay light."""

from dataclasses import asdict
from inspect import Parameter, Signature
from typing import Any

from spacy.language import Language

from ..settings import Settings

DEFAULTS = asdict(Settings())
# A later step's None stands for what the earlier steps were given.
INHERITED = dict.fromkeys(DEFAULTS)
CLUSTERS = ["doc._.sentence_clusters", "span._.cluster_id", "doc.spans"]
GRAPHS, EXPANSIONS, SUMMARY = ["doc._.sentence_graphs"], ["doc._.expansions"], ["doc._.summary"]
# Without weights, since they must not sway which of an app's trained models is kept.
SCORES = dict.fromkeys(["summary_rouge1", "summary_rouge2", "summary_rouge1_f", "summary_rouge2_f"])


def _factory(factory: str, defaults: dict[str, Any], assigns: list[str], requires: list[str]) -> Any:
    """Register the component whose class is named as the factory is."""

    def make(nlp: Language, name: str, **settings: Any) -> Any:
        from . import components

        return getattr(components, factory.title().replace("_", ""))(nlp, name, settings)

    # spaCy reads a factory's settings from its signature. Without annotations, it leaves their values
    # as they are, for Settings to check.
    names = ["nlp", "name", *defaults]
    vars(make)["__signature__"] = Signature([Parameter(name, Parameter.KEYWORD_ONLY) for name in names])
    return Language.factory(
        factory,
        default_config=defaults,
        assigns=assigns,
        requires=requires,
        default_score_weights=SCORES if SUMMARY[0] in assigns else {},
        func=make,
    )


sentence_enhancer = _factory("sentence_enhancer", DEFAULTS, CLUSTERS + GRAPHS + EXPANSIONS + SUMMARY, [])
sentence_clusterer = _factory("sentence_clusterer", DEFAULTS, CLUSTERS, [])
sentence_grapher = _factory("sentence_grapher", INHERITED, GRAPHS, CLUSTERS[:1])
graph_expander = _factory("graph_expander", INHERITED, GRAPHS + EXPANSIONS, GRAPHS)
summary_generator = _factory("summary_generator", INHERITED, SUMMARY, EXPANSIONS)
sentence_augmenter = _factory(
    "sentence_augmenter",
    {name: value for name, value in DEFAULTS.items() if name not in ("method", "max_sentences")},
    [*SUMMARY, "doc._.key_sentence", "doc._.ranked_words", "doc.spans"],
    [],
)
