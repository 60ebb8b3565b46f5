"""Draw the prose out of a web page, a PDF or a Word file. Each library is imported when first needed."""

import io
import zipfile
from importlib import import_module
from types import ModuleType

from .limits import MAX_BYTES, check_length

_NOT_PROSE_STYLES = ("Heading", "Title", "Subtitle", "Caption", "toc")


def html_text(page: str) -> str:
    """A page's article, one paragraph after another, without its menus, comments, tables and captions."""
    import trafilatura

    article = trafilatura.extract(page, include_comments=False, include_tables=False, favor_precision=True)
    if not article:
        raise ValueError("is a web page with no article in it")
    return "\n\n".join(article.splitlines())


def pdf_text(data: bytes) -> str:
    """A PDF's text layer, with a form feed between pages."""
    pdfium = _library("pypdfium2", "a PDF")
    pages, length = [], 0
    try:
        with pdfium.PdfDocument(data) as document:
            for page in document:
                # PDFium joins a line that ends in a hyphen to the next, and leaves a code in the hyphen's place.
                pages.append(page.get_textpage().get_text_range().replace("\ufffe", "-\r\n"))
                page.close()
                check_length(length := length + len(pages[-1]))
    except pdfium.PdfiumError as error:
        raise ValueError(f"is a damaged or locked PDF: {error}") from None
    if sum(map(str.isalpha, "".join(pages))) < 20 * len(pages):
        raise ValueError("is a scanned PDF, with no text to read; run it through OCR first")
    return "\f".join(pages)


def word_text(data: bytes) -> str:
    """A .docx file's paragraphs, less its headings and captions. A list item gets a bullet."""
    docx = _library("docx", "a Word file")
    try:
        if sum(member.file_size for member in zipfile.ZipFile(io.BytesIO(data)).infolist()) > MAX_BYTES:
            raise OverflowError(f"it unpacks to more than {MAX_BYTES // 10**6} MB")
        paragraphs = docx.Document(io.BytesIO(data)).paragraphs
    except Exception as error:  # the archive, its XML and the library each fail in their own ways
        raise ValueError(f"is not a Word file that can be read: {error}") from None
    texts = []
    for paragraph in paragraphs:
        style = paragraph.style.name or ""
        if paragraph.text.strip() and not style.startswith(_NOT_PROSE_STYLES):
            listed = style.startswith("List")
            texts.append("• " + paragraph.text if listed else paragraph.text)
    return "\n\n".join(texts)


def _library(module: str, kind: str) -> ModuleType:
    try:
        return import_module(module)
    except ImportError:
        raise ValueError(f"is {kind}; to read it, run: pip install 'spacy-enhance[documents]'") from None
