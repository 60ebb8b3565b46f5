import pytest

from spacy_enhance.fusion.coreference.dates import clash, read_dates


@pytest.mark.parametrize(
    ("one", "other", "expected"),
    [
        ("on Monday", "late Monday", False),
        ("on Monday", "on Monday and Tuesday", False),
        ("on Monday", "on 14 March", False),
        ("on Sept. 4", "on the 4th September 2031", False),
        ("on Monday", "for $2000", False),
        ("on Monday", "said Mayor Marchetti", False),
        ("on Monday", "on Tuesday", True),
        ("on Monday", "last year", True),
        ("in March 2031", "in March 2029", True),
        ("today", "tomorrow", True),
    ],
)
def test_clash(one, other, expected):
    assert clash(read_dates(one), read_dates(other)) is clash(read_dates(other), read_dates(one)) is expected
