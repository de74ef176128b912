"""Two text files in which each line translates the same line of the other."""

import re
from itertools import zip_longest

from termqa.corpus.decoding import check_guess, choose_encoding, text_lines
from termqa.corpus.document import Document
from termqa.corpus.files import InputFile
from termqa.corpus.language_tags import ENGLISH, common_tag_of_code, primary
from termqa.corpus.options import ReadOptions
from termqa.support.errors import InputError

SOURCE, TARGET = "source", "target"
_SIDE_WORDS = {"src": SOURCE, "source": SOURCE, "tgt": TARGET, "trg": TARGET, "target": TARGET}
_LAST_WORD = re.compile(r"(|.*?[._-])([a-z]{2,3}(?:[_-](?:[A-Z]{2}|[A-Z][a-z]{3}|419))?|[A-Za-z]+)")


def find_aligned(files: list[InputFile], options: ReadOptions) -> list[list[InputFile]]:
    """The sets of files that lie side by side and differ in a language only: help.en and help.de.

    `files` are those that no other format claims, and .txt files.
    """
    sets: dict[tuple[tuple[str, ...], str], list[InputFile]] = {}
    for file in files:
        stem, side = _stem_and_side(file)
        if side:
            sets.setdefault((file.place, stem), []).append(file)
    aligned = [members for members in sets.values() if len(members) > 1 and _is_wanted(members, options)]
    named = [file for file in files if file.named_by_user]
    if (
        not aligned
        and len(named) == 2
        and all(file.suffix in (".txt", "") or _stem_and_side(file)[1] for file in named)
    ):
        aligned = [named]
    # Excel also saves tables as .txt, and a vendor names them by language too.
    return [members for members in aligned if not all(_is_table(file, options) for file in members)]


def read_aligned(document: Document, files: list[InputFile]) -> None:
    document.format = "line-aligned text"
    sides = {id(file): _stem_and_side(file)[1] for file in files}
    files = sorted(files, key=lambda file: sides[id(file)] == TARGET)
    tags = [None if side in (SOURCE, TARGET) else side for side in (sides[id(file)] for file in files)]
    languages = tuple(filter(None, tags))
    if len(languages) < len(files):
        if len(files) > 2:
            raise InputError(f"{files[0].name}: cannot tell which two of {_names(files)} belong together.")
        languages = document.pair(*tags)
    elif files[0].named_by_user and not any(primary(tag) == ENGLISH for tag in languages):
        document.stated_sources.add(languages[0])
    encodings = [choose_encoding(file, document.options.encoding) for file in files]
    if not document.options.encoding:
        for file, encoding, tag in zip(files, encodings, languages, strict=True):
            check_guess(file, encoding, [tag])
    document.encoding = ", ".join(dict.fromkeys(encodings))
    document.note(f"Read line by line from {_names(files)}.")

    if all(sides.values()) and (stem := _stem_and_side(files[0])[0].rstrip("._-")):
        folders, slash, _ = files[0].name.rpartition("/")
        document.products.file_stem = folders + slash + stem
    lengths = [0] * len(files)
    rows = zip_longest(*map(text_lines, files, encodings))
    for number, lines in enumerate(rows, start=1):
        # Blank lines after the end of the shorter file shift nothing.
        ragged = None in lines
        for at, line in enumerate(lines):
            if line is not None and (not ragged or line.strip()):
                lengths[at] = number
        if not ragged:
            document.add(languages, tuple(line.removesuffix("\n") for line in lines), {}, number)
    if len(set(lengths)) > 1:
        counts = " and ".join(f"{file.name} has {length:,}" for file, length in zip(files, lengths, strict=True))
        raise InputError(f"Line-aligned files must have the same number of lines, but {counts}.")


def _stem_and_side(file: InputFile) -> tuple[str, str | None]:
    """The name without its language, and the language's tag or SOURCE or TARGET."""
    name = file.path.stem if file.suffix == ".txt" else file.path.name
    parts = _LAST_WORD.fullmatch(name)
    if parts is None or not (parts[1] or file.suffix == ".txt"):
        return name, None
    return parts[1], _SIDE_WORDS.get(parts[2].lower()) or common_tag_of_code(parts[2])


def _is_wanted(files: list[InputFile], options: ReadOptions) -> bool:
    """Makefile.am and Makefile.in in a folder are not Amharic and Indonesian."""
    usual = {SOURCE, ENGLISH, primary(options.source_lang or ENGLISH)}
    return any(file.named_by_user or primary(_stem_and_side(file)[1] or "") in usual for file in files)


def _is_table(file: InputFile, options: ReadOptions) -> bool:
    if file.suffix != ".txt":
        return False
    first_line = next(text_lines(file, choose_encoding(file, options.encoding)), "")
    return (options.delimiter or "\t") in first_line.strip() or "\t" in first_line.strip()


def _names(files: list[InputFile]) -> str:
    return " and ".join(file.name for file in files)
