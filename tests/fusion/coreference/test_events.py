import gc
import weakref

import numpy as np
import pytest

from spacy_enhance.fusion.coreference.events import same_event
from spacy_enhance.fusion.coreference.passage import LENGTH

STORM = "A storm *closed the airport in Tarnmouth.", "A storm *closed the airport on Tuesday."

SAME = [
    STORM,
    ("Thieves *stole six violins on Friday.", "Six violins were *stolen from the Ebbry Museum."),
    ("Ida Vole *resigned over the leak.", "Mayor Ida Vole spoke briefly. Vole *resigned on Monday."),
    ("A barge *sank near Ostwick.", "The barge that *sank in heavy fog carried coal."),
    ("A barge *sank on Sunday, police said.", "A barge *sank near Ostwick, according to the coastguard."),
    ("A quake *struck Dorn on Tuesday.", "An earthquake *hit Dorn after dark."),
    ("Orrin Mills will *close its plant in May.", "Orrin Mills will *close its plant because of debts."),
    ("The landslide *buried twelve houses.", "The landslide *buried 12 houses in Kestrel Bay."),
    (
        "The *epidemic has closed schools in Fenwold.",
        "Doctors met to discuss Fenwold's *epidemic of measles.",
    ),
    ("A judge has lifted the *ban.", "Traders had complained to a judge about the *ban on stalls."),
    ("The *fire started on Monday.", "The *fire at the mill killed two people."),
]

DIFFERENT = {
    "the dates differ": [
        ("An earthquake *struck Dorn on Tuesday.", "An earthquake *struck Dorn on Friday."),
        ("An earthquake *struck Dorn on Tuesday.", "An earthquake *struck Dorn in 1962."),
        ("An earthquake *struck Dorn yesterday.", "An earthquake *struck Dorn two years ago."),
        ("Floods *closed the road on Tuesday.", "Floods *closed the road in March."),
        ("The bridge will *reopen on 4 June.", "The bridge will *reopen on June 19."),
        ("The *earthquake struck on Tuesday.", "The 1962 *earthquake ruined Dorn."),
        ("An earthquake struck on Monday. Many fled the *earthquake.", "Friday's *earthquake ruined Dorn."),
        ("The death *toll rose sharply on Monday.", "The death *toll reached 55 on Tuesday."),
    ],
    "only one lies in the past": [
        ("An earthquake *struck Dorn, police said on Tuesday.", "An earthquake *struck Dorn in 1962."),
    ],
    "the numbers differ": [
        ("The death toll *rose to 40.", "The death toll *rose to 55 after more bodies were found."),
        ("The blast *killed six.", "The blast *killed nine people."),
        ("The *earthquake killed 31 people.", "The *earthquake killed 2,600 people."),
        ("A magnitude 5.4 earthquake *struck Dorn.", "A magnitude 7.2 earthquake *struck Dorn."),
    ],
    "the names differ": [
        ("Ida Vole *resigned on Monday.", "Tom Vole *resigned over the leak."),
        ("Ida Vole *resigned on Monday.", "Tom Vole ran the port. Vole *resigned over the leak."),
        ("Ida Vole ran the port. President Vole *resigned.", "Tom Vole *resigned over the leak."),
        ("Mr. Vole *resigned on Monday.", "Mrs. Vole *resigned over the leak."),
        ("Ida Vole *sued Tom Garrick.", "Tom Garrick *sued Ida Vole in Ostwick."),
        ("A fire *destroyed a mill in Ostwick.", "A fire *destroyed a mill in Tarnmouth."),
        ("French troops *left the island.", "Spanish troops *left the island on Monday."),
        ("Ida Vole and Ann Lee *signed the deal.", "Ida Vole and Tom Garrick *signed the deal."),
    ],
    "the places differ": [
        ("A fire *destroyed a mill in Ostwick.", "A fire *destroyed a mill near Tarnmouth.")
    ],
    "the participants differ": [
        ("The company *cut jobs on Monday.", "The company *cut its dividend."),
        ("The *ban on scooters was lifted.", "Traders dislike the *ban on music."),
    ],
    "only one report names a participant": [("Police *arrested a woman.", "Police *arrested Ida Vole.")],
    "they share no participant": [("He *resigned on Monday.", "The treasurer *resigned over the leak.")],
    "only one is negated": [
        ("The mayor *signed the deal.", "The mayor did not *sign the deal."),
        ("Divers *found a body.", "Divers *found no body in the lake."),
    ],
    "they are not equally certain": [
        ("The mill *closed on Monday.", "The mill may *close because of debts."),
        ("The mill will *close on Monday.", "The mill will *close if talks fail."),
    ],
    "they are not claimed by the same speaker": [
        ("The mill *dumped oil.", "Farmers allege that the mill *dumped oil at night."),
        (
            "Regulators believe that the mill *dumped oil.",
            "Farmers allege that the mill *dumped oil at night.",
        ),
    ],
    "one is a further event of the kind": [
        ("The *blast wrecked a mill.", "A second *blast followed."),
        ("The *epidemic closed schools.", "Doctors fear *epidemics of measles."),
        ("The volcano *erupted on Monday.", "The volcano *erupted again."),
    ],
    "the words differ in meaning": [
        ("The rebels *took over.", "The rebels *took off on Monday."),
        ("The mayor *signed the deal.", "The mayor *praised the deal."),
    ],
    "one sentence tells them apart": [("Ida Vole *won in the morning and *won after lunch.",)],
}


@pytest.mark.parametrize("documents", SAME)
def test_one_event_is_accepted_in_either_order(marked, documents):
    context, a, b = marked(*documents)
    verdict = same_event(context, a, b)
    assert verdict.accepted, verdict
    assert verdict.score < 1
    assert same_event(context, b, a) == pytest.approx(verdict)


@pytest.mark.parametrize(
    ("reason", "documents"), [(reason, each) for reason, cases in DIFFERENT.items() for each in cases]
)
def test_a_disagreement_refuses_at_any_threshold(marked, reason, documents):
    context, a, b = marked(*documents, coreference_threshold=0)
    assert same_event(context, a, b) == same_event(context, b, a) == (0, False, reason)


def test_the_names_around_two_mentions_tell_stories_apart(marked):
    quake = " The *earthquake frightened everyone."
    dorn = "Rescuers from Ostwick and Tarnmouth reached Dorn, said Ida Vole of the Fenwold Brigade."
    sela = "Ships from Quarra and Belisk reached Sela, said Omar Tesk of the Zembla Navy."
    context, first, second, other = marked(dorn + quake, "Later, " + dorn + quake, sela + quake)
    assert same_event(context, first, second).accepted
    assert same_event(context, first, other)[1:] == (False, "their contexts have too little in common")


def test_distant_parts_of_one_text_are_compared_as_two_texts(marked):
    dorn = "The road from Ostwick and Tarnmouth runs by Fenwold to Dorn. " * LENGTH
    sela = "The ships from Quarra and Belisk sail by Zembla to Sela. " * LENGTH
    context, first, near, far = marked(f"The *flood came. The *flood passed. {dorn}{sela}The *flood came.")
    assert same_event(context, first, near).accepted
    assert not same_event(context, first, far).accepted


def test_the_threshold_is_the_users(marked):
    score = same_event(*marked(*STORM)).score
    assert same_event(*marked(*STORM, coreference_threshold=score)).accepted
    assert not same_event(*marked(*STORM, coreference_threshold=score + 0.01)).accepted


def test_contextual_vectors_move_the_score(marked):
    asked = []

    def alike(document, start, end):
        asked.append(STORM[document].replace("*", "")[start:end])
        return np.ones(2)

    high = same_event(*marked(*STORM, vectors=alike)).score
    low = same_event(*marked(*STORM, vectors=lambda document, start, end: np.eye(2)[document])).score
    empty = same_event(*marked(*STORM, vectors=lambda document, start, end: np.zeros(2))).score
    assert asked == ["closed", "closed"]
    assert high > low == empty


def test_nothing_is_parsed_and_no_story_is_kept(marked):
    context, a, b = marked("Ida Vole ran the port. Vole *resigned.", "Ida Vole *resigned. Nobody knew why.")
    assert same_event(context, a, b).accepted
    assert len(context.parser.trees) == 2
    kept = [weakref.ref(context.story), weakref.ref(a.tree)]
    del context, a, b
    gc.collect()
    assert [each() for each in kept] == [None, None]
