"""Bytes to text."""

import codecs
import io
from collections.abc import Iterator

import chardet

from termqa.corpus import limits
from termqa.corpus.files import InputFile
from termqa.corpus.problems import AmbiguousInput, NoTranslations, bad_line

SAMPLE_BYTES = 200_000
USUAL_ENCODINGS = ["utf-8", "utf-16", "cp1252", "cp1250", "cp1251", "cp932", "gb18030", "big5", "cp949"]


def detect_encoding(file: InputFile) -> str:
    sample = b""
    for chunk in file.chunks():
        # ASCII says nothing about the encoding, so only the opening of a long run of it is kept.
        if not (sample and chunk.isascii() and sample.isascii()):
            sample += chunk
        if len(sample) >= SAMPLE_BYTES:
            break
    return guess_encoding(file, sample)


def guess_encoding(file: InputFile, sample: bytes) -> str:
    if not sample:
        raise NoTranslations(file.name, "the file is empty")
    encoding = chardet.detect(sample, prefer_superset=not sample.isascii(), compat_names=False)["encoding"]
    if encoding is None:
        raise bad_line(file.name, 1, f"this is binary data, not the text of a {file.suffix} file")
    return "utf-8" if encoding == "ascii" else encoding


def text_chunks(file: InputFile, encoding: str) -> Iterator[str]:
    """The text, without a byte order mark and with every line end as a line feed."""
    decoder = io.IncrementalNewlineDecoder(codecs.getincrementaldecoder(encoding)(), translate=True)
    line = 1
    try:
        for number, chunk in enumerate(file.chunks()):
            text = decoder.decode(chunk)
            line += text.count("\n")
            yield text if number else text.lstrip("\ufeff")
        yield decoder.decode(b"", final=True)
    except UnicodeError as error:
        if isinstance(error, UnicodeDecodeError):
            line += error.object[: error.start].decode(encoding, errors="replace").count("\n")
        raise AmbiguousInput(
            f"{file.name}, line {line}: the text is not valid {encoding}. "
            "The file is damaged, or has another encoding.",
            "encoding",
            USUAL_ENCODINGS,
        ) from error


def text_lines(file: InputFile, encoding: str) -> Iterator[str]:
    """Lines with their line feeds. Unicode's other line separators are text."""
    rest = ""
    count = 0
    for text in text_chunks(file, encoding):
        *lines, rest = (rest + text).split("\n")
        count += len(lines)
        yield from (line + "\n" for line in lines)
        if len(rest) > limits.LINE_CHARACTERS:
            cause = f"the line has over {limits.LINE_CHARACTERS:,} characters, the limit"
            raise bad_line(file.name, count + 1, cause)
    if rest:
        yield rest
