"""Draw the prose out of PDF and Word files, with the libraries of the ``documents`` extra."""

import io
import math
import re
import zipfile
from collections import Counter
from collections.abc import Iterator
from importlib import import_module
from itertools import pairwise
from statistics import median_low
from types import ModuleType
from typing import Any

from .limits import MAX_BYTES, check_length

# PDFium puts a code in the place of a hyphen that ends a line.
_PDF_LINE = re.compile(r"\S[^\r\n\ufffe]*\ufffe?")
# Paragraphs, headings and captions are at least this many lines apart.
_PARAGRAPH_GAP = 1.3
_NOT_PROSE_STYLES = ("heading", "title", "subtitle", "caption", "toc")
# Tracked changes are read as accepted. Text boxes stand beside the text, and Word stores each twice.
_IN_FLOW = "[not(ancestor::w:del or ancestor::w:moveFrom or ancestor::w:txbxContent)]"


def pdf_text(data: bytes) -> str:
    """A PDF's text layer, with a blank line between paragraphs and a form feed between pages."""
    pdfium = _library("pypdfium2", "a PDF")
    pages, length = [], 0
    try:
        with pdfium.PdfDocument(data) as document:
            for page in document:
                pages.append(_lines(page.get_textpage(), pdfium.raw))
                page.close()
                check_length(length := length + sum(map(len, pages[-1])))
    except pdfium.PdfiumError as error:
        raise ValueError(f"is a damaged or locked PDF: {error}") from None
    if sum(map(str.isalpha, "".join(map("".join, pages)))) < 20 * len(pages):
        raise ValueError("is a scanned PDF, with no text to read; run it through OCR first")
    return "\f".join(_without_running_heads(pages))


def _lines(page: Any, raw: ModuleType) -> list[str]:
    """A page's lines. One that stands further below the last than is usual there opens with a blank line."""
    found = list(_PDF_LINE.finditer(page.get_text_range()))
    starts = (max(raw.FPDFText_GetCharIndexFromTextIndex(page, line.start()), 0) for line in found)
    levels = [page.get_charbox(start, loose=True)[1] for start in starts]
    drops = [upper - lower for upper, lower in pairwise(levels[:1] + levels)]
    usual = median_low([drop for drop in drops if drop > 1] or [math.inf])
    return [
        "\n" * (drop > _PARAGRAPH_GAP * usual) + line[0].replace("\ufffe", "-")
        for line, drop in zip(found, drops, strict=True)
    ]


def _without_running_heads(pages: list[list[str]]) -> Iterator[str]:
    """Drop page numbers, headers and footers: outer lines that recur, figures aside, on many pages."""
    outer = [
        {n: re.sub(r"\d+", "0", line.strip()) for n, line in enumerate(lines) if not 2 <= n < len(lines) - 2}
        for lines in pages
    ]
    counts = Counter(shape for shapes in outer for shape in set(shapes.values()))
    for lines, shapes in zip(pages, outer, strict=True):
        running = {
            n for n, shape in shapes.items() if counts[shape] > max(len(pages) / 3, 1) and len(lines) > 1
        }
        yield "\n".join(line for n, line in enumerate(lines) if n not in running).lstrip()


def word_text(data: bytes) -> str:
    """A .docx file's paragraphs, less its headings and captions. A list item gets a bullet."""
    docx = _library("docx", "a Word file")
    try:
        if sum(member.file_size for member in zipfile.ZipFile(io.BytesIO(data)).infolist()) > MAX_BYTES:
            raise OverflowError(f"it unpacks to more than {MAX_BYTES // 10**6} MB")
        body = docx.Document(io.BytesIO(data)).element.body
    except Exception as error:  # the archive, its XML and the library each fail in their own ways
        raise ValueError(f"is not a Word file that can be read: {error}") from None
    texts = []
    for paragraph in body.xpath(f".//w:p{_IN_FLOW}"):
        text = "".join(run.text for run in paragraph.xpath(f".//w:r{_IN_FLOW}"))
        style = (paragraph.style or "").lower()
        if text.strip() and not style.startswith(_NOT_PROSE_STYLES):
            listed = style.startswith("list") or paragraph.xpath("w:pPr/w:numPr")
            texts.append(f"• {text}" if listed else text)
    return "\n\n".join(texts)


def _library(module: str, kind: str) -> ModuleType:
    try:
        return import_module(module)
    except ImportError:
        raise ValueError(f"is {kind}; to read it, run: pip install 'spacy-enhance[documents]'") from None
