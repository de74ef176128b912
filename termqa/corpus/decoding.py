"""Bytes to text."""

import codecs
import io
from collections.abc import Iterator

import chardet

from termqa.corpus import limits
from termqa.corpus.files import InputFile
from termqa.corpus.language_tags import script
from termqa.corpus.problems import AmbiguousInput, NoTranslations, bad_line

SAMPLE_BYTES = 200_000
UNICODE = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be"]
CODE_PAGES = [
    "cp1252", "cp1250", "cp1251", "cp1253", "cp1254", "cp1255", "cp1256", "cp1257", "cp1258", "cp874",
    "cp932", "gb18030", "big5", "cp949", "euc-jp", "iso2022-jp", "koi8-r", "cp866", "cp850",
    "mac-roman", "mac-cyrillic",
]  # fmt: skip
"""What spreadsheets and editors save. With every encoding on offer, a short file often gets a rare one."""
_OFFERED = ["utf-8", "utf-16", *CODE_PAGES]
_LETTER_OF_SCRIPT = {
    "Jpan": "あ", "Hans": "中", "Hant": "中", "Kore": "한", "Cyrl": "ж", "Grek": "λ", "Thai": "ก",
    "Hebr": "\u05d0", "Arab": "\u0627",
}  # fmt: skip


def choose_encoding(file: InputFile, chosen: str | None, code_pages: list[str] | None = CODE_PAGES) -> str:
    """The user's choice, else Unicode or one of `code_pages`. None allows all, for files that declare one."""
    if chosen:
        return chosen
    sample = _sample(file)
    if not sample:
        raise NoTranslations(file.name, "the file is empty")
    candidates = None if code_pages is None else ["ascii", *UNICODE, *code_pages]
    try:
        found = chardet.detect(
            sample,
            include_encodings=candidates,
            prefer_superset=not sample.isascii(),
            no_match_encoding="utf-8",
            compat_names=False,
        )
    except ValueError as error:
        raise AmbiguousInput(f"{file.name} declares an encoding that is not known.", "encoding") from error
    encoding = found["encoding"]
    if encoding is None:
        raise bad_line(file.name, 1, "this is binary data, not text")
    # Any bytes are valid in a code page, so damaged UTF-8 would be read as garbled text, not refused.
    return "utf-8" if encoding == "ascii" or _is_damaged_utf8(sample) else encoding


def check_guess(file: InputFile, encoding: str, languages: list[str]) -> None:
    """A few words are too little to detect an encoding by, but it must be able to write their language."""
    for tag in languages:
        letter = _LETTER_OF_SCRIPT.get(script(tag), "a")
        if letter.encode(encoding, "replace").decode(encoding) != letter:
            question = f"{file.name}: the encoding looks like {encoding}, which cannot write {tag}."
            raise AmbiguousInput(question, "encoding", _OFFERED)


def _sample(file: InputFile) -> bytes:
    sample = b""
    for chunk in file.chunks():
        # ASCII says nothing about the encoding, so only the opening of a long run of it is kept.
        if not (sample and chunk.isascii() and sample.isascii()):
            sample += chunk
        if len(sample) >= SAMPLE_BYTES:
            break
    return sample


def _is_damaged_utf8(sample: bytes) -> bool:
    text = codecs.getincrementaldecoder("utf-8")("replace").decode(sample)
    invalid = text.count("\ufffd")
    valid = len(text) - len(text.encode("ascii", "ignore")) - invalid
    return 0 < 3 * invalid <= valid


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
            _OFFERED,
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
