"""gettext's PO and MO files."""

import codecs
import gettext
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
from termqa.corpus.document import FUZZY, NOT_TRANSLATED, Document
from termqa.corpus.files import check_unstreamed_size
from termqa.corpus.language_tags import tag_of_name
from termqa.corpus.problems import bad_line
from termqa.corpus.units import WHOLE_MESSAGE, Form
from termqa.support.errors import InputError

_WHOLE_LINE = re.compile(r'(?:#.*|(?:(msgctxt|msgid|msgid_plural|msgstr)(?:\[\d+\])?\s*)?"(?:[^"\\]|\\.)*+")?')
_ESCAPES = re.compile(r"((?:\\[0-7]{1,3}|\\x[0-9A-Fa-f]{1,2})+)|\\([a?'])|\\.")
_PLAIN_ESCAPES = str.maketrans({"\\": r"\\", '"': r"\"", "\n": r"\n", "\r": r"\r"})
_CHARSET = re.compile(rb'"Content-Type:[^"]*charset=([\w-]+)')
_VERSION = re.compile(r"(?:[ _-]+v?\d+\.\d\S*|[ .](?:VERSION|master|main|HEAD|trunk))+$")


def read_po(document: Document) -> None:
    document.format = "PO"
    name = document.file.name
    declared = _declared_charset(document)
    document.encoding = choose_encoding(document.file, document.options.encoding, declared)
    with _scratch_path() as path:
        with path.open("w", encoding="utf-8", errors="replace") as copy:
            copy.writelines(_checked_lines(document, declared[0] if len(declared) == 1 else document.encoding))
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
            _check_string_tables(name, content := path.read_bytes())
            document.skipped["has a placeholder such as %<PRIu64>; the PO file can be read whole"] += (
                _system_dependent_entries(content)
            )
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


def _checked_lines(document: Document, charset: str) -> Iterator[str]:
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
        yield _with_escaped_bytes(line, charset) if "\\" in line else line
    if keyword != "msgstr":
        raise bad_line(name, number, "the last entry has no msgstr, so the file may be cut short")


def _with_escaped_bytes(line: str, encoding: str) -> str:
    r"""polib leaves \303\244 and \xe4 as they stand. They are bytes in the header's charset."""

    def decoded(escape: re.Match[str]) -> str:
        if not escape[1]:
            return escape[2].replace("a", "\a") if escape[2] else escape[0]
        numbers = (int(each[1:], 16) if each[0] == "x" else int(each, 8) for each in escape[1].split("\\")[1:])
        byte_encoding = "utf-8" if encoding.startswith("utf") else encoding
        return bytes(number % 256 for number in numbers).decode(byte_encoding, "replace").translate(_PLAIN_ESCAPES)

    return _ESCAPES.sub(decoded, line)


def _system_dependent_entries(content: bytes) -> int:
    """msgfmt keeps messages with %<PRIu64> and the like in further tables, which polib does not read."""
    order = _byte_order(content)
    (revision,) = struct.unpack_from(order + "I", content, 4)
    return int(struct.unpack_from(order + "I", content, 36)[0]) if revision & 0xFFFF else 0


def _byte_order(content: bytes) -> str:
    return "<" if content.startswith(b"\xde\x12\x04\x95") else ">"


def _check_string_tables(name: str, content: bytes) -> None:
    """polib would read a string past the end of a cut file as a shorter one."""
    order = _byte_order(content)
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
    header = _header(catalog)
    project = _VERSION.sub("", header.get("Project-Id-Version", "")[:200].strip())
    shared = {"Project-Id-Version": "" if project == "PACKAGE" else project}
    languages, singular = None, _form_for_one(header)
    for position, entry in enumerate(catalog):
        if not entry.msgid and not entry.msgctxt:
            continue
        properties = shared | {"msgctxt": entry.msgctxt} if entry.msgctxt else shared
        for number, target in sorted(entry.msgstr_plural.items()) or [(singular, entry.msgstr)]:
            if entry.obsolete:
                document.skip("obsolete")
            elif not target.strip():
                document.skip(NOT_TRANSLATED)
            elif not document.skips_unfinished(FUZZY if getattr(entry, "fuzzy", False) else ""):
                languages = languages or _languages(document, header)
                source = entry.msgid if number == singular else entry.msgid_plural
                form = Form(str(position), str(number)) if entry.msgstr_plural else WHOLE_MESSAGE
                document.add(languages, (source, target), properties, getattr(entry, "linenum", None), form=form)


def _header(catalog: Any) -> dict[str, str]:
    """Of several entries with no msgid polib takes the last, which may be a stray empty one."""
    texts = (entry.msgstr for entry in catalog if not entry.msgid and not entry.msgctxt and not entry.obsolete)
    fields = (line.partition(":") for text in texts for line in text.splitlines())
    return {name: value.strip() for name, _, value in fields} | dict(catalog.metadata)


def _form_for_one(header: dict[str, str]) -> int:
    """The form that translates the singular. In Arabic and Slovene it is not the first."""
    rule = re.search(r"plural\s*=([^;]+)", header.get("Plural-Forms", ""))
    try:
        return gettext.c2py(rule[1])(1) if rule else 0
    except (ValueError, ArithmeticError):
        return 0


def _languages(document: Document, header: dict[str, str]) -> tuple[str, str]:
    # Files from before 2010 have no Language field, and name the language only in the team's address.
    team = header.get("Language-Team", "").partition("<")[0].strip()
    target = header.get("Language") or document.unstated_target(tag_of_name(team) if team else None)
    return document.pair(header.get("X-Source-Language"), target)
