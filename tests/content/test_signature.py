import math

import numpy as np
import pytest

from spacy_enhance.content.signature import CRITICAL_VALUE, likelihood_ratio, signature_terms


def test_the_ratio_is_the_g_statistic_of_the_two_by_two_table():
    observed, expected = (10, 90, 10, 890), (2, 98, 18, 882)
    g = 2 * sum(seen * math.log(seen / due) for seen, due in zip(observed, expected, strict=True))
    ratios = likelihood_ratio(np.array([10, 1, 0]), 100, np.array([10, 9, 0]), 900)
    assert ratios == pytest.approx([g, 0, 0], abs=1e-6)


def test_signature_terms_are_content_words_far_commoner_than_usual(context, reports):
    terms = signature_terms(context(reports))
    assert terms["aground"] > terms["lifeboat"] > CRITICAL_VALUE
    assert not terms.keys() & {"day", "the", "off"}


def test_a_word_far_rarer_than_usual_is_no_signature_term(context):
    given = context("Tugs tow barges and gulls follow ferries. " * 2000 + "A year passed.")
    ratio = likelihood_ratio(
        np.ones(1), 14003, np.array([given.statistics.frequency("year")]), given.statistics.total
    )
    assert ratio > CRITICAL_VALUE
    assert "year" not in signature_terms(given)
