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
from termqa.support.errors import InputError

Element = etree._Element
line_of: Callable[[Element], int] = attrgetter("sourceline")
XML_LANG = b"{http://www.w3.org/XML/1998/namespace}lang"

# Real exports hold control characters that XML forbids. lxml's recovery mode would damage later text.
_FORBIDDEN_SPACES = b"\x0b\x0c"
_FORBIDDEN = bytes(set(range(0x20)) - set(b"\t\n\r" + _FORBIDDEN_SPACES))
_AS_SPACES = bytes.maketrans(_FORBIDDEN_SPACES, b"  ")
_REFERENCES = re.compile(rb"&#(?:x[0-9A-Fa-f]{1,8}|[0-9]{1,8});(?:&#(?:x[0-9A-Fa-f]{1,8}|[0-9]{1,8});)*")
_OPEN_REFERENCES = re.compile(rb"(?:&#(?:x[dD][89abAB]\w\w|5[56]\d{3});)?(?:&#?\w*)?\Z")
_LONGEST_REFERENCES = 24
_DECLARATION = re.compile(r"\A\s*<\?xml\s[^>]*>")
_POSITION = re.compile(r",? line \d+, column \d+.*", re.DOTALL)


def elements(document: Document, root_name: str, names: Sequence[str], part: str = "") -> Iterator[Element]:
    """Each complete element of these names, in any namespace. Only its ancestors outlive it.

    A `part` belongs inside the last of `names`, and is refused where it stands beside them.
    """
    file = document.file
    document.encoding = choose_encoding(file, document.options.encoding, code_pages=None)
    tags = [f"{{*}}{name}" for name in names]
    bytes_since_unit = bytes_in_unit = 0
    try:
        for root, added_bytes, has_instructions in _growing_tree(document):
            has_units, unfinished = False, None
            if root is not None:
                if local_name(root.tag) != root_name:
                    cause = f"it is not {document.format}: its root element is <{local_name(root.tag)}>"
                    raise NoTranslations(file.name, cause)
                if part:
                    _refuse_strays(file.name, root, names[-1], part)
                open_path = [] if added_bytes is None else _open_path(root, names)
                unfinished = open_path[-1] if open_path and _is_named(open_path[-1], names) else None
                # Held in no list, since lxml frees an element quickly only where nothing refers to it.
                for element in root.iter(*tags):
                    if element is unfinished:
                        continue
                    has_units = True
                    if has_instructions:
                        etree.strip_tags(element, etree.PI)
                    yield element
                for parent in open_path[:-1]:
                    del parent[:-1]
            bytes_since_unit = 0 if has_units else bytes_since_unit + (added_bytes or 0)
            bytes_in_unit = 0 if has_units or unfinished is None else bytes_in_unit + (added_bytes or 0)
            _check_sizes(file.name, bytes_since_unit, bytes_in_unit, unfinished)
    except etree.XMLSyntaxError as error:
        cause = _POSITION.sub("", error.msg).strip()
        raise bad_line(file.name, error.lineno or 1, f"the XML is broken or cut short: {cause}") from error


def _growing_tree(document: Document) -> Iterator[tuple[Element | None, int | None, bool]]:
    """After each chunk: the root, the chunk's size (None at the end), and whether the file has instructions.

    An event for every element would make parsing a third slower. So the only events are processing
    instructions, and the one that replaces the XML declaration gives access to the tree.
    """
    # collect_ids=False looks like a saving, but makes libxml2 load the external DTD.
    parser: Any = etree.XMLPullParser(
        events=["pi"],
        encoding="utf-8",
        resolve_entities="internal",  # type: ignore[arg-type]  # The stubs predate lxml 5.
        no_network=True,
        remove_comments=True,
        # Embedded documents pass libxml2's 10 MB for one text. Its check on entity expansion stays on.
        huge_tree=True,
    )
    start, instructions = None, 0
    for chunk in _legal_chunks(document):
        parser.feed(chunk)
        for _, instruction in parser.read_events():
            start = instruction if start is None else start
            instructions += 1
        yield None if start is None else start.getroottree().getroot(), len(chunk), instructions > 1
    yield parser.close(), None, True


def _open_path(root: Element, names: Sequence[str]) -> list[Element]:
    """The elements that the parser may still add to, from the root down to a unit at most."""
    path = [root]
    while len(path[-1]) and not _is_named(path[-1], names):
        path.append(path[-1][-1])
    return path


def _is_named(element: Element, names: Sequence[str]) -> bool:
    return isinstance(element.tag, str) and local_name(element.tag) in names


def _refuse_strays(file: str, root: Element, unit: str, part: str) -> None:
    """lxml searches the children itself, so this costs next to nothing for each unit."""
    for parent in (root, *root.iterchildren("{*}body")):
        if (stray := child(parent, part)) is not None:
            raise bad_line(file, line_of(stray), f"a <{part}> is outside any <{unit}>")


def _check_sizes(file: str, bytes_since_unit: int, bytes_in_unit: int, unit: Element | None) -> None:
    if unit is not None and bytes_in_unit > limits.XML_UNIT_BYTES:
        megabytes = limits.XML_UNIT_BYTES // limits.MEGABYTE
        raise bad_line(file, line_of(unit), f"a unit is over {megabytes} MB long, the limit")
    if bytes_since_unit > limits.XML_BYTES_WITHOUT_UNIT:
        megabytes = limits.XML_BYTES_WITHOUT_UNIT // limits.MEGABYTE
        raise InputError(f"{file}: over {megabytes} MB pass without a unit, the limit.")


@lru_cache(maxsize=1024)
def local_name(tag: str) -> str:
    return tag.rpartition("}")[2]


def child(parent: Element, name: str) -> Element | None:
    return next(parent.iterchildren(f"{{*}}{name}"), None)


def _legal_chunks(document: Document) -> Iterator[bytes]:
    """The file in UTF-8, without the characters that XML forbids."""
    held_back = b""
    for number, text in enumerate(text_chunks(document.file, document.encoding)):
        if number == 0:
            # The text is decoded, so the declaration is spent. Its line ends stay, to keep line numbers.
            text = "<?start?>" + _DECLARATION.sub(lambda found: "\n" * found[0].count("\n"), text)
        chunk = held_back + text.encode(errors="replace").translate(_AS_SPACES, _FORBIDDEN)
        # A character reference may straddle two chunks.
        open_references = _OPEN_REFERENCES.search(chunk, max(len(chunk) - _LONGEST_REFERENCES, 0))
        cut = open_references.start() if open_references else len(chunk)
        chunk, held_back = chunk[:cut], chunk[cut:]
        yield _REFERENCES.sub(_legal_references, chunk) if b"&#" in chunk else chunk
    yield held_back


def _legal_references(run: re.Match[bytes]) -> bytes:
    numbers = run[0][2:-1].split(b";&#")
    codes = [int(number[1:], 16) if number.startswith(b"x") else int(number) for number in numbers]
    if max(codes) > 0x10FFFF:
        return run[0]
    # Java and .NET tools write an emoji as two references, one for each half of its UTF-16 form.
    text = "".join(map(chr, codes)).encode("utf-16", "surrogatepass").decode("utf-16", "ignore")
    legal = text.encode().translate(_AS_SPACES, _FORBIDDEN).decode()
    return b"".join(b"&#%d;" % ord(character) for character in legal if character not in "\ufffe\uffff")
