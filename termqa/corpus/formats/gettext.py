"""gettext's PO and MO files."""

import codecs
import re
import struct
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import islice
from pathlib import Path
from typing import Any

import polib

from termqa.corpus.decoding import CODE_PAGES, choose_encoding, text_lines
from termqa.corpus.document import NOT_TRANSLATED, Document
from termqa.corpus.files import check_unstreamed_size
from termqa.corpus.language_tags import tag_of_name
from termqa.corpus.problems import bad_line
from termqa.support.errors import InputError

_WHOLE_LINE = re.compile(r'(?:#.*|(?:(msgctxt|msgid|msgid_plural|msgstr)(?:\[\d+\])?\s*)?"(?:[^"\\]|\\.)*+")?')
_CHARSET = re.compile(rb'"Content-Type:[^"]*charset=([\w-]+)')
_VERSION = re.compile(r"(?:[ _-]+v?\d+\.\d\S*|[ .](?:VERSION|master|main|HEAD|trunk))+$")


def read_po(document: Document) -> None:
    document.format = "PO"
    name = document.file.name
    document.encoding = choose_encoding(document.file, document.options.encoding, _declared_charset(document))
    with _scratch_path() as path:
        with path.open("w", encoding="utf-8", errors="replace") as copy:
            copy.writelines(_checked_lines(document))
        try:
            catalog = polib.pofile(str(path), encoding="utf-8")
        except (OSError, ValueError) as error:
            line = re.search(r"\(line (\d+)\)", str(error))
            raise bad_line(name, int(line[1]) if line else 1, "this line is out of place in a PO entry") from error
    _read_catalog(document, catalog)


def read_mo(document: Document) -> None:
    document.format = "MO"
    name = document.file.name
    with _scratch_path() as path:
        with path.open("wb") as copy:
            for chunk in document.file.chunks():
                copy.write(chunk)
                check_unstreamed_size(name, copy.tell())
        try:
            _check_string_tables(name, path.read_bytes())
            document.encoding = document.options.encoding or polib.detect_encoding(str(path), binary_mode=True)
            catalog = polib.mofile(str(path), encoding=document.encoding)
        except UnicodeError as error:
            raise InputError(f"{name}: the text is not valid {document.encoding}.") from error
        except (OSError, ValueError, LookupError, struct.error) as error:
            raise InputError(f"{name}: this is not an MO file, or it is damaged or cut short.") from error
    _read_catalog(document, catalog)


def _declared_charset(document: Document) -> list[str]:
    """The code page that the header names. It is only a candidate: editors convert a file and leave it."""
    declared = _CHARSET.search(b"".join(islice(document.file.chunks(), 2)))
    try:
        return [codecs.lookup(declared[1].decode()).name] if declared else CODE_PAGES
    except LookupError:
        return CODE_PAGES


@contextmanager
def _scratch_path() -> Iterator[Path]:
    """polib needs a file on disk: it takes any other text for the content of one."""
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        yield Path(folder, "catalog")


def _checked_lines(document: Document) -> Iterator[str]:
    """polib accepts an unclosed string and an entry with no msgstr, which is how a cut file ends."""
    name = document.file.name
    size, number, keyword = 0, 0, "msgstr"
    for number, line in enumerate(text_lines(document.file, document.encoding), start=1):
        size += len(line)
        check_unstreamed_size(name, size)
        parts = _WHOLE_LINE.fullmatch(line.strip())
        if parts is None:
            raise bad_line(name, number, "this is not a PO line: a keyword is wrong, or a quote is missing or extra")
        keyword = parts[1] or keyword
        yield line
    if keyword != "msgstr":
        raise bad_line(name, number, "the last entry has no msgstr, so the file may be cut short")


def _check_string_tables(name: str, content: bytes) -> None:
    """polib would read a string past the end of a cut file as a shorter one."""
    order = "<" if content.startswith(b"\xde\x12\x04\x95") else ">"
    count, *tables = struct.unpack_from(order + "3I", content, 8)
    size = 0
    for table in tables:
        for index in range(count):
            length, start = struct.unpack_from(order + "2I", content, table + 8 * index)
            if start + length >= len(content):
                raise ValueError("a string lies past the end")
            size += length
    check_unstreamed_size(name, size)


def _read_catalog(document: Document, catalog: Any) -> None:
    header: dict[str, str] = catalog.metadata
    project = _VERSION.sub("", header.get("Project-Id-Version", "")[:200].strip())
    shared = {"Project-Id-Version": "" if project == "PACKAGE" else project}
    languages = None
    for entry in catalog:
        properties = shared | {"msgctxt": entry.msgctxt} if entry.msgctxt else shared
        # The first form pairs with the singular, and every further one with the plural.
        forms = [text for _, text in sorted(entry.msgstr_plural.items())] or [entry.msgstr]
        for number, target in enumerate(forms):
            if entry.obsolete:
                document.skip("obsolete")
            elif not target.strip():
                document.skip(NOT_TRANSLATED)
            elif getattr(entry, "fuzzy", False):
                document.skip("fuzzy (not yet confirmed by a translator)")
            else:
                languages = languages or _languages(document, header)
                source = entry.msgid_plural if number else entry.msgid
                document.add(languages, (source, target), properties, getattr(entry, "linenum", None))


def _languages(document: Document, header: dict[str, str]) -> tuple[str, str]:
    # Files from before 2010 have no Language field, and name the language only in the team's address.
    team = header.get("Language-Team", "").partition("<")[0].strip()
    target = header.get("Language") or document.unstated_target(tag_of_name(team) if team else None)
    return document.pair(header.get("X-Source-Language"), target)
