"""The page, in a real browser."""

import re
import shutil

import pytest
from handbuilt import cite, everywhere, fire

from spacy_enhance import Sentence, Source, Summary
from spacy_enhance.render import render

QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic", "--disable-sync"]


@pytest.fixture(scope="module")
def browser():
    playwright = pytest.importorskip("playwright.sync_api")
    chromium = shutil.which("chromium") or pytest.skip("needs chromium on PATH")
    with playwright.sync_playwright() as driver:
        yield driver.chromium.launch(executable_path=chromium, args=QUIET)


@pytest.fixture
def show(browser, tmp_path):
    """Open HTML from a file. Any other request, script error or breach of policy fails the test."""
    page, file, faults = browser.new_page(offline=True), tmp_path / "page.html", []
    page.on("request", lambda request: request.url == file.as_uri() or faults.append(request.url))
    page.on("console", lambda message: faults.append(message.text))
    page.on("pageerror", lambda error: faults.append(error))

    def open_page(html):
        file.write_bytes(html.encode())
        page.goto(file.as_uri())
        return page

    yield open_page
    page.close()
    assert faults == []


def highlighted(page):
    return "".join(page.locator("mark[aria-current]").all_text_contents())


def style(element, name):
    return element.evaluate("(element, name) => getComputedStyle(element)[name]", name)


def test_a_click_highlights_each_phrase_in_its_own_document(show):
    page = show(render(fire(), "html"))
    phrases = page.locator(".phrase:visible").all()
    assert len(phrases) == 12  # in the summary, the conflicts and the grafts; "fire" lies inside "A fire"
    for phrase in phrases:
        phrase.click()
        assert highlighted(page) == phrase.text_content()
        name = page.locator(".document:has([aria-current]) > summary bdi").text_content()
        assert name == phrase.get_attribute("title")


def test_the_keyboard_highlights_too(show):
    page = show(render(fire(), "html"))
    for key, phrase in [("Enter", "A fire"), ("Space", "in Olm")]:
        page.keyboard.press("Tab")
        page.keyboard.press(key)
        assert highlighted(page) == phrase
    assert page.get_by_role("status").text_content() == "b.txt (2031-05-04): in Olm"


def test_phrases_are_coloured_and_numbered_by_source_in_light_and_dark(show):
    page = show(render(fire(), "html"))
    assert (
        page.locator("#summary").inner_text()
        == "A fire1 in Olm2 destroyed a warehouse.1 Nine workers were hurt2."
    )
    phrases, seen = page.locator("#summary .phrase").all(), set()
    for scheme in ("light", "dark"):
        page.emulate_media(color_scheme=scheme)
        first, second, third, fourth = (style(phrase, "backgroundColor") for phrase in phrases)
        assert (first, second) == (third, fourth)
        seen |= {first, second}
    assert len(seen) == 4


def test_conflicts_stand_side_by_side(show):
    update, dispute = show(render(fire(), "html")).locator(".conflict").all()
    old, new = update.locator("figure").all()
    assert old.bounding_box()["y"] == new.bounding_box()["y"]
    assert ["latest" in part.inner_text() for part in (old, new, dispute)] == [False, True, False]
    assert old.locator("blockquote").inner_text().startswith("A fire destroyed a warehouse. Six workers were")


def test_a_sentence_shows_its_chosen_tree_and_its_grafts(show):
    sentence = show(render(fire(), "html")).locator(".sentence").first
    words = {
        kind: sentence.locator(f"g.{kind} text + text").all_text_contents() for kind in ("chosen", "unused")
    }
    assert words == {"chosen": ["A fire destroyed a warehouse", "in Olm"], "unused": ["The fire spread"]}
    assert [row.inner_text().split("\t") for row in sentence.locator("tbody tr").all()] == [
        ["accepted place", "in Olm", "fire", "0.90", "the same fire"],
        ["refused time", "after midnight", "fire", "0.20", "another event"],
    ]


def test_a_borrowed_full_stop_is_not_marked_in_its_source(show):
    sources = (Source("The pier fell, they say."),)
    sentence = Sentence((cite(sources, 0, "The pier fell"), cite(sources, 0, ".")))
    page = show(render(Summary((sentence,), (), sources), "html"))
    assert page.locator("mark").all_text_contents() == ["The pier fell"]


def test_markup_stays_text(show):
    text = """"'></title></script></svg><img src="x.png"><i class="mine">&amp; {{ 1 + 1 }} <!--"""
    page = show(render(everywhere(text), "html"))
    assert page.locator("img, .mine").count() == 0
    assert page.locator("#summary .phrase").text_content() == page.locator(".text").text_content() == text
    page = show(everywhere(text)._repr_html_())
    assert page.locator("body > *").count() == 1
    assert page.frame_locator("iframe").locator(".text").text_content() == text


def test_a_long_document_is_whole_but_folded_and_scrolls_to_the_phrase(show):
    filler = "The tide came in and went out. " * 5000
    sources = (Source(f"{filler}The pier fell.\n{filler}"),)
    page = show(render(Summary((Sentence((cite(sources, 0, "The pier fell."),)),), (), sources), "html"))
    assert len(page.locator(".text").inner_text()) < 10_000
    whole = re.sub(r"[\d,]+ more characters", "", page.locator(".text").text_content())
    assert whole == sources[0].text
    page.locator(".phrase").click()
    assert 0 < page.locator("mark[aria-current]").bounding_box()["y"] < page.viewport_size["height"]


def test_summaries_in_one_notebook_keep_apart(show):
    page = show("<meta charset=utf-8><p>cell</p>" + fire()._repr_html_() * 2)
    first, second = (page.locator("iframe").nth(number).content_frame for number in range(2))
    first.locator(".phrase").nth(1).click()
    assert (highlighted(first), highlighted(second)) == ("in Olm", "")
    assert style(page.locator("body"), "display") == "block"
