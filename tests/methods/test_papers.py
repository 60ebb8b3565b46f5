import pytest

from spacy_enhance.api import prepare, summarize
from spacy_enhance.engine import Enhancement
from spacy_enhance.methods.papers import CONTENT_NODES, SYSTEMS
from spacy_enhance.methods.seed_and_grow import augment, key_sentence
from spacy_enhance.settings import Settings

# Of the shape of the paper's Figures 1 and 2: two like sentences, and an unlike one with a phrase to graft.
RECALL = [
    "Tarn Hill Dairy Co., a cheese maker owned by Ola Berg, announced a recall of certain batches of "
    "goat cheese and salted butter.",
    "The outbreak led to the recall on Monday of 900 crates of goat cheese and salted butter made at "
    "the Tarn Hill Dairy plant.",
    "That worry has been sharpened in recent weeks by two sudden outbreaks of water-borne fever.",
]
# Of the shape of its "risked" pair: one verb, two events.
FACED = [
    "Guards denied the theft but faced ten years in prison.",
    "Guards carelessly stood on a ledge which directly faced the windows of neighbours.",
]
FLOOD = [
    "The flood closed the Olm bridge on Monday.",
    "Engineers blamed the flood of muddy meltwater for the damage.",
    "Farmers moved their sheep to higher pastures.",
]


def documents(sentence):
    return {piece.document for piece in sentence.pieces} - {None}


def test_like_sentences_fuse_and_an_unlike_one_is_grafted_on():
    (sentence,) = summarize(RECALL, method="cheung_penn", max_sentences=1).sentences
    assert sentence.text.startswith("The outbreak of water-borne fever led to the recall")
    assert documents(sentence) == {0, 1, 2}
    (graft,) = [each for each in sentence.expansions if each.accepted]
    assert (graft.anchor.text, graft.source.text) == ("outbreak", "of water-borne fever")
    chosen = [branch for branch in sentence.graph if branch.chosen]
    assert [branch.text for branch in chosen if branch.grafted] == ["of water-borne fever"]
    assert len(chosen) <= CONTENT_NODES
    assert sentence.score > 0


def test_fusion_alone_takes_nothing_from_outside_the_core():
    (sentence,) = summarize(RECALL, method="filippova_strube", max_sentences=1).sentences
    assert 2 not in documents(sentence)
    assert not sentence.expansions


def test_coreference_keeps_two_events_of_one_verb_apart():
    def accepted(**settings):
        sentences = summarize(FACED, **settings).sentences
        offers = [e for sentence in sentences for e in sentence.expansions if e.anchor.text == "faced"]
        assert offers
        return any(offer.accepted for offer in offers)

    assert not accepted(method="cheung_penn")
    assert accepted(method="expansion")
    assert accepted(method="cheung_penn", coreference_threshold=0)
    assert all(len(documents(each)) == 1 for each in summarize(FACED, method="cheung_penn").sentences)


def test_a_vetoed_graft_is_not_said():
    context = prepare(RECALL, Settings(method="cheung_penn", max_sentences=1))
    text = Enhancement(context, allowed=lambda expansion: False).summary.text
    assert "recall" in text
    assert "fever" not in text


@pytest.mark.parametrize("method", SYSTEMS)
@pytest.mark.parametrize("max_words", [9, 17, 45])
def test_the_budget_holds_and_every_piece_cites_its_words(method, max_words):
    texts = RECALL + FLOOD
    summary = summarize(texts, method=method, max_words=max_words)
    assert 0 < len(summary.text.split()) <= max_words
    for piece in (piece for sentence in summary.sentences for piece in sentence.pieces):
        if piece.document is None:
            assert piece.text.strip(" ,.-").lower() in ("", "a", "an", "and")
        else:
            assert piece.text.lower() == texts[piece.document][piece.start : piece.end].lower()


@pytest.mark.parametrize("method", SYSTEMS)
def test_one_sentence_gives_that_sentence_and_none_gives_none(method):
    assert summarize(RECALL[1], method=method).text == RECALL[1]
    assert summarize("", method=method).text == ""
    assert len(summarize(RECALL + FLOOD, method=method, max_sentences=2).sentences) == 2


def test_a_given_key_sentence_grows_from_its_auxiliary_sentences():
    context = prepare(FLOOD, Settings())
    sentence, ranked = augment(context, context.story.sentences[0])
    assert sentence.text == "The flood of muddy meltwater closed the Olm bridge on Monday."
    words, scores = zip(*ranked, strict=True)
    assert set(words[:5]) == {"flood", "closed", "olm", "bridge", "monday"}
    assert set(words[5:]) == {"engineers", "blamed", "muddy", "meltwater", "damage"}
    assert list(scores) == sorted(scores, reverse=True)


def test_a_key_grows_though_its_closest_sentences_only_repeat_it():
    echoes = [f"The flood closed the Olm bridge {how}." for how in ("again", "twice", "early", "quickly")]
    context = prepare([FLOOD[0], *echoes, FLOOD[1]], Settings())
    assert "of muddy meltwater" in augment(context, context.story.sentences[0])[0].text


def test_a_key_with_nothing_to_gain_or_no_room_stays_as_it_is():
    context = prepare(FLOOD, Settings(max_words=8))
    assert [augment(context, context.story.sentences[n])[0].text for n in (0, 2)] == [FLOOD[0], FLOOD[2]]


def test_a_key_from_a_longer_quotation_has_no_stray_mark():
    context = prepare('"The mill has closed. We have no orders left," the owner said.', Settings())
    assert augment(context, context.story.sentences[0])[0].text == "The mill has closed."


def test_the_key_is_chosen_from_the_top_cluster():
    context = prepare(RECALL + FLOOD, Settings())
    assert key_sentence(context).text in RECALL[:2]
    assert "recall" in augment(context)[0].text
    assert augment(prepare("", Settings()))[0].text == ""


def test_the_language_model_chooses_among_realizations(monkeypatch):
    texts = [
        FLOOD[0],
        "Crews feared the flood of meltwater.",
        "The flood from the old upper northern reservoir ended.",
    ]
    context = prepare(texts, Settings())
    for reward, expected in (-50, False), (50, True):
        monkeypatch.setattr(
            context.statistics, "log_likelihood", lambda text, r=reward: r * ("reservoir" in text)
        )
        assert ("reservoir" in augment(context, context.story.sentences[0])[0].text) is expected
