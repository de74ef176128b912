"""Streams the elements of an XML file in constant memory."""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from operator import attrgetter
from typing import Any

from lxml import etree

from termqa.corpus import limits
from termqa.corpus.decoding import choose_encoding, text_chunks
from termqa.corpus.document import Document
from termqa.corpus.problems import NoTranslations, bad_line
from termqa.errors import InputError

Element = etree._Element
line_of: Callable[[Element], int] = attrgetter("sourceline")
XML_LANG = "{http://www.w3.org/XML/1998/namespace}lang"

# Real exports hold control characters that XML forbids. lxml's recovery mode would damage later text.
_FORBIDDEN_SPACES = b"\x0b\x0c"
_FORBIDDEN = bytes(set(range(0x20)) - set(b"\t\n\r" + _FORBIDDEN_SPACES))
_AS_SPACES = bytes.maketrans(_FORBIDDEN_SPACES, b"  ")
_REFERENCES = re.compile(rb"&#(?:x[0-9A-Fa-f]{1,8}|[0-9]{1,8});(?:&#(?:x[0-9A-Fa-f]{1,8}|[0-9]{1,8});)*")
_OPEN_REFERENCES = re.compile(rb"(?:&#(?:x[dD][89abAB]\w\w|5[56]\d{3});)?(?:&#?\w*)?\Z")
_LONGEST_REFERENCES = 24
_POSITION = re.compile(r",? line \d+, column \d+.*", re.DOTALL)


def elements(document: Document, root: str, names: Sequence[str]) -> Iterator[Element]:
    """Each complete element of these names, in any namespace. Only its ancestors outlive it."""
    file = document.file
    document.encoding = choose_encoding(file, document.options.encoding, code_pages=None)
    parser: Any = etree.XMLPullParser(
        tag=[f"{{*}}{name}" for name in names],
        encoding="utf-8",
        resolve_entities="internal",  # type: ignore[arg-type]  # The stubs predate lxml 5.
        no_network=True,
        remove_comments=True,
        remove_pis=True,
        collect_ids=False,
        # Embedded documents pass libxml2's 10 MB for one text. Its check on entity expansion stays on.
        huge_tree=True,
    )
    bytes_without_unit = 0
    try:
        for chunk in _legal_chunks(document):
            parser.feed(chunk)
            element = None
            for _, element in parser.read_events():
                yield element
            if element is not None:
                bytes_without_unit = 0
                _drop_all_before(element)
            elif (bytes_without_unit := bytes_without_unit + len(chunk)) > limits.XML_BYTES_WITHOUT_UNIT:
                megabytes = limits.XML_BYTES_WITHOUT_UNIT // limits.MEGABYTE
                raise InputError(f"{file.name}: over {megabytes} MB pass without a complete unit, the limit.")
        found = local_name(parser.close().tag)
        yield from (element for _, element in parser.read_events())
    except etree.XMLSyntaxError as error:
        raise bad_line(
            file.name,
            error.lineno or 1,
            f"the XML is broken or cut short: {_POSITION.sub('', error.msg).strip()}",
        ) from error
    if found != root:
        raise NoTranslations(file.name, f"it is not {document.format}: its root element is <{found}>")


@lru_cache(maxsize=1024)
def local_name(tag: str) -> str:
    return tag.rpartition("}")[2]


def child(parent: Element, name: str) -> Element | None:
    return next(parent.iterchildren(f"{{*}}{name}"), None)


def _drop_all_before(element: Element) -> None:
    while (parent := element.getparent()) is not None:
        del parent[: parent.index(element)]
        element = parent


def _legal_chunks(document: Document) -> Iterator[bytes]:
    """The file in UTF-8, without the characters that XML forbids."""
    held_back = b""
    started = False
    for text in text_chunks(document.file, document.encoding):
        if not started:
            # An editor may leave blank lines above the declaration, where XML allows none.
            text, started = _declaration_first(text), True
        chunk = held_back + text.encode(errors="replace").translate(_AS_SPACES, _FORBIDDEN)
        # A character reference may straddle two chunks.
        open_references = _OPEN_REFERENCES.search(chunk, max(len(chunk) - _LONGEST_REFERENCES, 0))
        cut = open_references.start() if open_references else len(chunk)
        chunk, held_back = chunk[:cut], chunk[cut:]
        yield _REFERENCES.sub(_legal_references, chunk) if b"#" in chunk else chunk
    yield held_back


def _declaration_first(text: str) -> str:
    return re.sub(r"\A(\s+)(<\?xml[^>]*>)", r"\2\1", text)


def _legal_references(run: re.Match[bytes]) -> bytes:
    numbers = run[0][2:-1].split(b";&#")
    codes = [int(number[1:], 16) if number.startswith(b"x") else int(number) for number in numbers]
    if max(codes) > 0x10FFFF:
        return run[0]
    # Java and .NET tools write an emoji as two references, one for each half of its UTF-16 form.
    text = "".join(map(chr, codes)).encode("utf-16", "surrogatepass").decode("utf-16", "ignore")
    legal = text.encode().translate(_AS_SPACES, _FORBIDDEN).decode()
    return b"".join(b"&#%d;" % ord(character) for character in legal if character not in "\ufffe\uffff")
