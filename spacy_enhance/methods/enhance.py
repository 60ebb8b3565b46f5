"""The default method: a whole summary from one program, over edits that each keep the meaning."""

from collections import defaultdict
from collections.abc import Hashable, Iterator
from functools import cache
from itertools import groupby, islice
from statistics import fmean

from ..content.clusters import Cluster
from ..content.concepts import concepts
from ..content.shortlist import shortlist
from ..content.weights import concept_weights
from ..context import Context
from ..discourse.conflicts import disputes
from ..discourse.order import in_order
from ..discourse.references import References
from ..discourse.repetition import repetitions
from ..fusion.edits.cuts import connectives
from ..fusion.edits.draft import Draft, Phrase, linearize
from ..fusion.edits.grafts import clauses, descriptions, details, nouns, references
from ..fusion.edits.grafts.offer import Donors, graft
from ..fusion.edits.scope import is_statement
from ..fusion.graph import SentenceGraph
from ..fusion.program import Program
from ..fusion.realize import count_words, realize
from ..summary import Sentence
from ..syntax.tree import Tree
from ..text.words import keys

GRAFTS = (references, details, nouns, descriptions, clauses)
LONGEST_SENTENCE = 45  # words that grafts may bring a sentence to
GAP = 0.02
BONUS = 0.08


class Enhance:
    """Steps 2 to 5 for a whole summary."""

    def __init__(self, context: Context, clusters: list[Cluster]) -> None:
        self.context, self.clusters = context, clusters
        self.weights = concept_weights(context)
        self.budget = context.max_words
        self.disputes = cache(lambda sentence: disputes(context, sentence))
        self.donors = Donors(context, self._disputed)
        self.drafts: list[Draft] = []

    def _disputed(self, tree: Tree) -> set[int]:
        found = self.disputes(tree.sentence)
        return {
            word.i for dispute in found for word in tree.words if dispute.start <= word.start < dispute.end
        }

    def graphs(self) -> list[SentenceGraph]:
        story = self.context.story
        cluster_of = {s: n for n, cluster in enumerate(self.clusters) for s in cluster.sentences}
        words = self.budget or 25 * (self.context.settings.max_sentences or 0)
        size = 4 + round(words * (0.08 + 0.01 * min(len(story.documents), 10)))
        sentences = [s for s in shortlist(self.context, self.weights, size) if s in cluster_of]
        self.donors.add(sentences)
        graphs: dict[int, SentenceGraph] = {}
        for sentence in sentences:
            graph = graphs.setdefault(cluster_of[sentence], SentenceGraph(cluster_of[sentence]))
            tree = self.donors.trees[sentence]
            dropped = connectives(tree) if len(story.sentences) > 1 else set()
            self.drafts.append(Draft(graph, tree, self.donors.cuts(tree), dropped))
        return [graphs[cluster] for cluster in sorted(graphs)]

    def expand(self, graphs: list[SentenceGraph]) -> None:
        wanted = (s for draft in self.drafts for kind in GRAFTS for s in kind.wanted(draft, self.donors))
        unparsed = dict.fromkeys(sentence for sentence in wanted if sentence not in self.donors.trees)
        self.donors.add(islice(unparsed, 2 + len(self.drafts) // 4))
        for draft in self.drafts:
            for kind in GRAFTS:
                for offer in kind.offers(draft, self.donors):
                    graft(draft, offer, self.donors)

    def generate(self, graphs: list[SentenceGraph]) -> list[Sentence]:
        edges = {edge for graph in graphs for edge in graph.edges}
        for draft in self.drafts:
            draft.phrases = [phrase for phrase in draft.phrases if edges.issuperset(phrase.lineage())]
        offers = {phrase: self._concepts(phrase) for draft in self.drafts for phrase in draft.phrases}
        worth = {d: sum(sum(offers[p].values()) for p in d.phrases if not p.graft) for d in self.drafts}
        drafts = in_order(self.drafts, self.context.story, worth)
        unit = fmean(worth.values()) or 1.0 if drafts else 0.0
        program: Program[Hashable] = Program()
        length = {p: count_words(p.tokens) - count_words(p.replaces) for p in offers}
        penalties: dict[Hashable, float] = defaultdict(float)
        discourse = References(drafts, self.donors.names)
        for need in discourse.needs:
            if need.options:
                program.add(need_key := object(), -need.cost * unit)
                program.needs(need.phrase, [*need.options, need_key])
            else:
                penalties[need.phrase] += need.cost
        for draft in drafts:
            sentence = draft.tree.sentence
            penalties[draft.core] += 2 * sentence.quoted + (not is_statement(draft.tree))
            penalties[draft.core] += 0.5 * any(dispute.outdated for dispute in self.disputes(sentence))
            for phrase in draft.phrases:
                gain = -penalties[phrase] + (BONUS if phrase.role else 0.002 * length[phrase])
                covered = offers[phrase] | ({"anything": 100 * unit} if phrase is draft.core else {})
                program.add(phrase, gain * unit, covered)
                if phrase.parent:
                    program.needs(phrase, [phrase.parent])
                for other in phrase.excludes:
                    program.limit({phrase: 1, other: 1, draft.core: -1}, 0)
            roles = defaultdict(list)
            for phrase in draft.phrases:
                if phrase.role:
                    roles[phrase.role].append(phrase)
                    if phrase.relation in ("shared subject", "relative clause"):
                        roles["clause"].append(phrase)
            for rivals in roles.values():
                if len(rivals) > 1:
                    program.limit(dict.fromkeys(rivals, 1) | {draft.core: -1}, 0)
            own = sum(length[p] for p in draft.phrases if not p.graft)
            if sum(length[p] for p in draft.phrases) > (longest := max(LONGEST_SENTENCE, own + 3)):
                program.limit(
                    {p: length[p] for p in draft.phrases} | {draft.core: length[draft.core] - longest}, 0
                )
        for graph in graphs:
            program.exclusive(draft.core for draft in drafts if draft.graph is graph)
        cores = {draft.tree.sentence: draft.core for draft in drafts}
        for sentence, core in cores.items():
            for dispute in self.disputes(sentence):
                for rival in dispute.rivals:
                    if rival in cores:
                        program.exclusive([core, cores[rival]])
        for phrases in (*discourse.once, *repetitions(drafts)):
            program.exclusive(phrases)
        if self.budget is None:
            program.limit(dict.fromkeys(cores.values(), 1), self.context.settings.max_sentences or 0)
        else:
            program.limit(length, self.budget)
        chosen = set(program.solve(GAP * unit / (100 * unit + 4 * unit) * 4))
        return [self._write(draft, chosen, offers) for draft in drafts if draft.core in chosen]

    def _concepts(self, phrase: Phrase) -> dict[Hashable, float]:
        found: dict[Hashable, float] = {}
        text = phrase.word.tree.sentence.text
        for _, group in groupby(enumerate(phrase.words), lambda entry: entry[1].i - entry[0]):
            run = [word for _, word in group]
            for concept in concepts(keys(text[run[0].start : run[-1].end])):
                found[concept] = self.weights.get(concept, 0.0)
        return found

    def _write(self, draft: Draft, chosen: set, offers: dict) -> Sentence:
        phrases = [phrase for phrase in draft.phrases if phrase in chosen]
        score = sum({c: w for phrase in phrases for c, w in offers[phrase].items()}.values())
        graph = tuple(edge.branch(edge in chosen) for edge in draft.graph.edges)
        return Sentence(realize(linearize(phrases)), round(score, 3), graph, tuple(draft.graph.expansions))
