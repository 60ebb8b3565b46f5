"""Draw the article out of a web page. Its libraries are slow to import, and load on first use."""

import warnings
from typing import Any

_NOT_PROSE = "//h1|//h2|//h3|//h4|//h5|//h6|//figcaption|//nav|//footer"
_RAISED = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")


def html_text(page: str) -> str:
    """A page's article, one paragraph after another, without its menus, comments, headings and captions."""
    from lxml import html

    with warnings.catch_warnings(action="ignore"):  # about proxies, though nothing is fetched
        import trafilatura

    # An empty body gives a root to a page that is all comment.
    tree = html.document_fromstring(f"{page}<body>".encode(), html.HTMLParser(encoding="utf-8"))
    _spell_out(tree)
    article = trafilatura.extract(tree, include_comments=False, prune_xpath=_NOT_PROSE)
    if not article:
        raise ValueError("is a web page with no article in it")
    return "\n\n".join(filter(str.strip, article.splitlines()))


def _spell_out(tree: Any) -> None:
    """Put into the text what only the markup says."""
    for raised in tree.iter("sup"):  # or "40<sup>2</sup>" would be read as 402
        if (digits := raised.text_content()).isdigit():
            raised.clear(keep_tail=True)
            raised.text = digits.translate(_RAISED)
    for quotation in tree.xpath("//blockquote//p|//blockquote[not(.//p)]"):
        quotation.text = f"> {(quotation.text or '').lstrip()}"
    for cell in tree.xpath("//table|//tbody|//tr|//td"):  # older pages lay their prose out in tables
        cell.tag = "div"
