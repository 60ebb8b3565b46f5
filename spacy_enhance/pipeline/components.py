"""The pipeline components: settings, serialization and a call to the engine."""

import traceback
import warnings
from collections.abc import Iterable
from pathlib import Path
from typing import Any, Self

import srsly
from spacy.language import Language
from spacy.pipeline import Pipe
from spacy.tokens import Doc
from spacy.training import Example

from ..collector import collection_deferred
from ..discourse.conflicts import find_conflicts
from ..lexicon.statistics import Statistics, load_statistics
from ..settings import Settings
from ..summary import Summary
from ..syntax.models import load_parser
from . import record as records
from .extensions import given_key_sentence, register
from .run import Run

BUDGETS = ("max_words", "max_sentences", "ratio")


class Step(Pipe):
    """A component that runs the engine as far as the result that it `gives`.

    Attributes
    ----------
    given
        The settings that were given to it, and not left as None.
    trained
        The statistics of its ``statistics`` folder, which are saved with the pipeline.
    """

    needs: str | None = None
    gives = "summary"

    def __init__(self, nlp: Language, name: str, settings: dict[str, Any]) -> None:
        if nlp.lang != "en":
            raise ValueError(f"{name} needs an English pipeline, and this one's language is {nlp.lang!r}")
        self.nlp, self.name = nlp, name
        self.given = {setting: value for setting, value in settings.items() if value is not None}
        checked = Settings(**self.given)
        if taken := register():
            raise ValueError(f"{name} sets {' and '.join(taken)}, which other code has already defined")
        # A saved pipeline brings its statistics after it is built, when their folder may be long gone.
        deferred = checked.statistics is None or _building_from_config()
        self.trained = None if deferred else load_statistics(checked.statistics)
        # Load now, so that forked workers share these and never download. A later step inherits its parser.
        load_statistics(None)
        if not self.needs or "parser" in self.given:
            load_parser(checked.parser)

    @collection_deferred()
    def __call__(self, doc: Doc) -> Doc:
        record = records.start(doc)
        if self.needs:
            record |= records.require(doc, self.needs, self.name)  # a copy, so that a failure loses nothing
            record.discard_after(self.needs)
        inherited = dict(record.get("settings", {}))
        if self.given.keys() & BUDGETS:
            inherited |= dict.fromkeys(BUDGETS)
        query = {} if doc._.query is None else {"query": doc._.query}
        settings = Settings(**inherited | self.given | query)
        run = Run(doc, record, settings, self._statistics(settings))
        self.annotate(run)
        return run.finish()

    def annotate(self, run: Run) -> None:
        run.record_results(self.gives)

    def _statistics(self, settings: Settings) -> Statistics:
        for step in [self, *(pipe for _, pipe in self.nlp.components if isinstance(pipe, Step))]:
            if step.trained and step.given["statistics"] == settings.statistics:
                return step.trained
        return load_statistics(settings.statistics)

    def score(self, examples: Iterable[Example], **_: Any) -> dict[str, Any]:
        """Score ``doc._.summary`` against the ``doc._.references`` of each example's reference Doc."""
        if self.gives != "summary":
            return {}
        from ..evaluation.scorer import score_examples  # its libraries are slow to import

        return score_examples(examples)

    def to_bytes(self, *, exclude: Iterable[str] = ()) -> bytes:
        """The trained statistics, if any. The settings are saved in the pipeline's config."""
        folder = self.given.get("statistics")
        tables = (self.trained or load_statistics(folder)).to_bytes() if folder else None
        return srsly.msgpack_dumps({"format": records.VERSION, "folder": folder, "statistics": tables})

    def from_bytes(self, data: bytes, *, exclude: Iterable[str] = ()) -> Self:
        """Take up the saved statistics, unless this component was told to use another folder."""
        saved = srsly.msgpack_loads(data)
        records.check_version(saved["format"], self.name)
        if saved["folder"] and self.given.setdefault("statistics", saved["folder"]) == saved["folder"]:
            self.trained = Statistics.from_bytes(saved["statistics"])
        return self

    def to_disk(self, path: str | Path, *, exclude: Iterable[str] = ()) -> None:
        Path(path).write_bytes(self.to_bytes())

    def from_disk(self, path: str | Path, *, exclude: Iterable[str] = ()) -> Self:
        return self.from_bytes(Path(path).read_bytes())


class SentenceEnhancer(Step):
    """The whole job: clusters, graphs, expansions and ``doc._.summary``."""


class SentenceClusterer(Step):
    """Step 1: ``doc._.sentence_clusters`` and ``span._.cluster_id``."""

    gives = "clusters"


class SentenceGrapher(Step):
    """Step 2: ``doc._.sentence_graphs``."""

    needs, gives = "clusters", "graphs"


class GraphExpander(Step):
    """Step 3: ``doc._.expansions``, and the edges of those accepted."""

    needs, gives = "graphs", "expansions"


class SummaryGenerator(Step):
    """Steps 4 and 5: ``doc._.summary``."""

    needs = "expansions"


class SentenceAugmenter(Step):
    """Seed and Grow: ``doc._.key_sentence``, grown into the one sentence of ``doc._.summary``."""

    def __init__(self, nlp: Language, name: str, settings: dict[str, Any]) -> None:
        super().__init__(nlp, name, settings | {"method": "seed_and_grow"})

    def annotate(self, run: Run) -> None:
        from ..methods.seed_and_grow import augment, key_sentence  # its graph library is slow to import

        context, record = run.context, run.record
        sentences, record["ranked_words"] = [], []
        if context.story.sentences:
            given = given_key_sentence(run.doc, record)
            key = key_sentence(context) if given is None else context.story.sentences[given]
            sentence, record["ranked_words"] = augment(context, key)
            record["key_sentence"] = run.offsets[run.numbers[key]]
            if sentence.pieces:
                sentences.append(sentence)
            else:
                warnings.warn("the summary is empty: the key sentence does not fit the budget", stacklevel=2)
        run.record_summary(Summary(tuple(sentences), find_conflicts(context, sentences)))


def _building_from_config() -> bool:
    """Whether a whole pipeline is being built, as by ``spacy.load``. spaCy does not tell a factory so."""
    return any(frame.f_code is Language.from_config.__code__ for frame, _ in traceback.walk_stack(None))
