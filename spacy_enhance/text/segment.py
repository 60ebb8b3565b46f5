"""Cut a document into clean sentences."""

import re

from .sentence import SourceSentence


def segment(text: str, document: int = 0) -> list[SourceSentence]:
    """The sentences of a document's prose, in order."""
    sentences: list[SourceSentence] = []
    for paragraph, line in enumerate(re.finditer(r".*\S.*", text)):
        for match in re.finditer(r'\S.*?(?:(?<=[a-z\d]{2})(?<![A-Z][a-z]{2})[.!?]["”]?(?= ["“]?[A-Z])|$)', line[0]):
            start = line.start() + match.start()
            sentences.append(SourceSentence(match[0], document, start, start + len(match[0]), len(sentences), paragraph))
    return sentences
