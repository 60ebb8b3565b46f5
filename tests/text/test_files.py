import io
import json
import sys
from pathlib import Path

import docx
import pytest

from spacy_enhance.text import files
from spacy_enhance.text.files import read_sources
from spacy_enhance.text.reading import read_story
from spacy_enhance.text.rows import parse_row, read_lines

LEAD = "The café’s ferry to Olm will cost £5 from April, the harbour board said on Monday."
MORE = "Islanders had asked for a second crossing since the school on the island closed last year."
PAGE = f"""<!DOCTYPE html><html><head><title>Ferry</title><script>alert("Buy now.")</script></head><body>
<nav><a href="/">Go to the front page.</a></nav>
<article><h1>Will the ferry cost more?</h1>
<p>The caf&eacute;’s ferry to <b>Olm</b>
will cost &pound;5 from April, the harbour board said on Monday.</p>
<figure><img src="a.png"><figcaption>The ferry leaves the pier.</figcaption></figure>
<p>{MORE}</p></article>
<footer><p>The Courier is owned by its readers.</p></footer></body></html>"""


@pytest.fixture(autouse=True)
def in_scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def write(name, content):
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Path(name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return name


def sentences(path):
    return [sentence.text for sentence in read_story(read_sources([path])).sentences]


def pdf(*pages):
    """A PDF with these lines of text on each page."""
    kids = " ".join(f"{3 + 2 * n} 0 R" for n in range(len(pages)))
    objects = ["<</Type/Catalog/Pages 2 0 R>>", f"<</Type/Pages/Kids[{kids}]/Count {len(pages)}>>"]
    for lines in pages:
        font = "<</Font<</F<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>>>>>"
        objects.append(
            f"<</Type/Page/Parent 2 0 R/MediaBox[0 0 600 800]/Resources{font}"
            f"/Contents {len(objects) + 2} 0 R>>"
        )
        stream = "BT /F 11 Tf 14 TL 50 750 Td " + " ".join(f"({line}) '" for line in lines) + " ET"
        objects.append(f"<</Length {len(stream)}>>stream\n{stream}\nendstream")
    body = "".join(f"{n} 0 obj{content}\nendobj\n" for n, content in enumerate(objects, 1))
    return f"%PDF-1.4\n{body}trailer<</Root 1 0 R>>\n%%EOF".encode()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp1252"])
def test_text_is_read_as_it_was_saved(encoding):
    text = f"{LEAD}\r\n{MORE}\r\n"
    [source] = read_sources([write("a.txt", text.encode(encoding))])
    assert (source.text, source.name, source.extracted) == (text, "a.txt", False)


def test_a_folder_is_read_in_natural_order_without_hidden_or_binary_files():
    for name in (
        "day10.txt",
        "day2.txt",
        "Day1.md",
        "late/a",
        ".hidden",
        ".git/a.txt",
        "~$a.docx",
        "day2.txt~",
    ):
        write(f"story/{name}", LEAD)
    write("story/map.png", b"\x89PNG\r\n\x1a\n" + bytes(range(256)))
    with pytest.warns(UserWarning, match="skipped .*map.png: is binary"):
        sources = read_sources(["story"])
    assert [Path(source.name).name for source in sources] == ["Day1.md", "day2.txt", "day10.txt", "a"]


@pytest.mark.parametrize("content", [f"{LEAD} {MORE}", PAGE, json.dumps({"text": f"{LEAD} {MORE}"})])
def test_standard_input_is_known_by_its_content(content, monkeypatch):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(content.encode())))
    assert sentences("-") == [LEAD, MORE]


def test_a_web_page_gives_its_article():
    assert sentences(write("a.html", PAGE)) == [LEAD, MORE]
    assert read_sources(["a.html"])[0].extracted


@pytest.mark.parametrize(
    "layout",
    ["<p>{}</p><p>{}</p>", "<table><tr><td>{}<br><br>{}</td></tr></table>", "<div>{}</div><div>{}</div>"],
)
def test_any_layout_of_a_page_gives_its_prose(layout):
    assert sentences(write("a.html", layout.format(LEAD, MORE))) == [LEAD, MORE]


def test_superscripts_and_block_quotations_keep_their_meaning():
    page = f"<p>{LEAD}<sup>1</sup> It seats 40<sup>2</sup> people.</p><blockquote><p>{MORE}</p></blockquote>"
    story = read_story(read_sources([write("a.html", page)]))
    assert [(s.text, s.quoted) for s in story.sentences] == [
        (LEAD, False),
        ("It seats 40² people.", False),
        (MORE, True),
    ]


def test_jsonl_rows_have_names_and_dates():
    rows = [
        {"text": LEAD, "name": "Courier", "date": "2031-05-04"},
        {"text": f"{MORE}\u2028", "id": 7},
        {"documents": [LEAD, {"text": MORE, "name": "Wire"}]},
    ]
    write("a.jsonl", "\r\n\r\n".join(json.dumps(row, ensure_ascii=False) for row in rows))
    assert [(source.name, source.date) for source in read_sources(["a.jsonl"])] == [
        ("a.jsonl#Courier", "2031-05-04"),
        ("a.jsonl#7", None),
        ("a.jsonl:5#1", None),
        ("a.jsonl#Wire", None),
    ]


@pytest.mark.parametrize(
    "date", ["2031/05/04", "4 May 2031", "May 4, 2031", "Sun, 04 May 2031 02:00:00 +0200", "20310504"]
)
def test_a_date_may_take_any_form_that_leaves_no_doubt(date):
    [source] = read_sources([write("a.jsonl", json.dumps({"text": LEAD, "date": date}))])
    assert (source.date, source.moment.timestamp()) == (date, 1935619200)  # 2031-05-04 at 00:00 UTC


def test_a_json_list_is_read_as_rows():
    assert sentences(write("a.json", json.dumps([{"text": LEAD}, {"text": MORE}], indent=2))) == [LEAD, MORE]


def test_a_stream_of_rows_goes_on_after_bad_bytes():
    filler = b'{"text": "a"}' + b" " * (1 << 20)
    lines = dict(read_lines(write("a.jsonl", filler + b'\n\n{"text": "\xe9"}\n{"text": "\xc3\xa9"}')))
    with pytest.raises(ValueError, match="encoding"):
        parse_row(lines[3])
    assert parse_row(lines[4]) == {"text": "é"}


def test_a_pdf_is_read_across_lines_and_pages():

    first = [
        "Harbour Report",
        "The harbour board will insulate nine hundred apart-",
        "ments and will give priority to the poorest of the",
        "Page 1",
    ]
    second = ["Harbour Report", "tenants on the island.", "Work starts in May.", "Page 2"]
    assert sentences(write("a.pdf", pdf(first, second))) == [
        "The harbour board will insulate nine hundred apartments and will give priority to the poorest "
        "of the tenants on the island.",
        "Work starts in May.",
    ]


def test_a_gap_in_a_pdf_parts_a_caption_from_the_paragraph_under_it():
    caption = [
        "Ines Korrow (pictured) has run the ferry for the",
        "harbour board since the old boat was sold in 2019",
    ]
    body = [
        "Islanders had asked for a second crossing since",
        "the school on the island closed at the end of",
        "last year.",
    ]
    assert sentences(write("a.pdf", pdf([*caption, "", *body]))) == [" ".join(body)]


def test_a_word_file_gives_its_paragraphs_and_lists():
    document = docx.Document()
    document.add_heading("Will the ferry cost more?")
    document.add_paragraph(LEAD)
    document.add_paragraph("The ferry leaves the pier.", style="Caption")
    document.add_paragraph("Children travel free", style="List Bullet")
    document.add_table(1, 1).cell(0, 0).text = MORE
    document.save("a.docx")
    assert sentences("a.docx") == [LEAD, "Children travel free", MORE]


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.txt", None, "a.txt: no such file"),
        ("a.txt", "", "a.txt: is empty"),
        ("a.html", "\ufeff \r\n", "a.html: is empty"),
        ("a.txt", bytes(range(256)) * 4, "a.txt: is binary"),
        ("a.txt", "Паром на Ольм с апреля будет ходить два раза в день.", "a.txt: is not in English"),
        (
            "a.txt",
            ("Паром на Ольм с апреля будет ходить два раза в день. " * 2).encode("cp1251"),
            "not in English",
        ),
        ("a.html", "<html><body><script>run()</script></body></html>", "a.html: .* no article"),
        ("a.rtf", r"{\rtf1 The ferry sank.}", "a.rtf: .*save it as"),
        ("a.jsonl", '{"text": "Fine."}\n{"text": ', "a.jsonl:2: is not JSON"),
        ("a.jsonl", '{"body": "Fine."}', "a.jsonl:1: needs a string under 'text'"),
        ("a.jsonl", '{"text": "Fine.", "date": "04/05/2031"}', "a.jsonl:1: date must be"),
        ("a.pdf", pdf([], []), "a.pdf: is a scanned PDF"),
        ("a.pdf", b"%PDF-1.4 and no more", "a.pdf: is a damaged"),
        ("a.docx", b"PK\x03\x04 and no more", "a.docx: is not a Word file"),
    ],
    ids=lambda value: value if isinstance(value, str) and value.isascii() else "",
)
def test_a_bad_file_is_named_with_the_cause_in_one_line(name, content, message):
    if content is not None:
        write(name, content)
    with pytest.raises(ValueError, match=message) as error:
        read_sources([name])
    assert "\n" not in str(error.value)


def test_an_empty_folder_is_refused():
    write("story/.hidden", LEAD)
    with pytest.raises(ValueError, match="story: is a folder with no documents"):
        read_sources(["story"])


def test_a_file_past_the_limit_is_refused(monkeypatch):
    monkeypatch.setattr(files, "MAX_BYTES", 10)
    with pytest.raises(ValueError, match=r"a\.txt: is too large"):
        read_sources([write("a.txt", LEAD)])


def test_a_missing_extra_is_named(monkeypatch):
    monkeypatch.setitem(sys.modules, "pypdfium2", None)
    with pytest.raises(ValueError, match=r"a.pdf: is a PDF.*spacy-enhance\[documents\]"):
        read_sources([write("a.pdf", pdf([LEAD]))])
