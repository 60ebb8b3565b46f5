import random

from spacy_enhance.lexicon.arrays import BLOCK, SortedStrings, pack_strings
from spacy_enhance.lexicon.table import Table, table_bytes


def test_sorted_strings_find_exactly_what_they_hold():
    rng = random.Random(0)
    words = sorted({"".join(rng.choices("ab é中😀", k=rng.randrange(6))) for _ in range(2000)})
    held, absent = words[::2], words[1::2]
    assert len(held) > 3 * BLOCK and held[0] == ""
    strings = SortedStrings(pack_strings(held))
    assert [*map(strings.find, held)] == [*range(len(held))]
    assert {*map(strings.find, [*absent, "\ud800", f"{held[1]}\n{held[2]}"])} == {None}


def test_a_table_gives_back_its_rows():
    rows = {"ferry": {"sail": 70_000, "Ølm": 1}, "": {"tug": 2}}
    table = Table(table_bytes(rows))
    assert {name: table.row(name) for name in rows} == rows
    assert table.row("barge") == Table(table_bytes({})).row("ferry") == {}


def test_bytes_do_not_depend_on_the_order_of_counting():
    assert table_bytes({"a": {"x": 1, "y": 2}, "b": {"x": 3}}) == table_bytes(
        {"b": {"x": 3}, "a": {"y": 2, "x": 1}}
    )
