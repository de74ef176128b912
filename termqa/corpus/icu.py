"""ICU messages, whose branches are text and whose keywords are not: {n, plural, one {# file} other {# files}}."""

import re
from collections.abc import Iterator
from typing import NamedTuple

HAS_BRANCHES = r"\{\s*[\w.]+\s*,\s*(?:plural|select|selectordinal)\s*,"
_OPENING = re.compile(r"\{\s*([\w.]+)\s*,\s*(?:plural|select|selectordinal)\s*,\s*(?:offset\s*:\s*\d+)?")
_BRANCH = re.compile(r"\s*([^\s{}]+)\s*\{")
_CLOSING = re.compile(r"\s*\}")
_BRACE = re.compile(r"'[{}][^']*'|[{}]")
_MOST_BRANCHES = 100


class _Choice(NamedTuple):
    variable: str
    branches: dict[str, "_Message"]


_Message = list[str | _Choice]
_Path = dict[str, str]
"""The key that is chosen for each variable."""


def paired_branches(source: str, target: str) -> list[tuple[str, str, str]]:
    """The name, source and target of each sentence that the messages can give. Nothing if either is not well formed.

    Each branch is taken once, with `other` wherever else there is a choice, so the sentences do not multiply.
    """
    try:
        ours, theirs = _parse(source, 0)[0], _parse(target, 0)[0]
    except (ValueError, RecursionError):
        return []
    paths = list(_paths(theirs, {})) or [dict.fromkeys(path, "other") for path in _paths(ours, {})]
    if len(paths) > _MOST_BRANCHES:
        return []
    names: dict[tuple[str, str], str] = {}
    for path in paths:
        source, target = (" ".join(_sentence(message, path).split()) for message in (ours, theirs))
        names.setdefault((source, target), ".".join(path.values()))
    return [(name, *texts) for texts, name in names.items()]


def _parse(text: str, at: int, is_branch: bool = False) -> tuple[_Message, int]:
    """A message, and the position after it. A branch ends at its closing brace."""
    parts: _Message = []
    start, open_placeholders = at, 0
    while brace := _BRACE.search(text, at):
        at = brace.end()
        if opening := _OPENING.match(text, brace.start()):
            choice, at = _parse_choice(text, opening)
            parts += [text[start : brace.start()], choice]
            start = at
        elif brace[0] == "{":
            open_placeholders += 1
        elif brace[0] == "}" and open_placeholders:
            open_placeholders -= 1
        elif brace[0] == "}" and is_branch:
            return [*parts, text[start : brace.start()]], at
    if is_branch:
        raise ValueError("a branch is not closed")
    return [*parts, text[start:]], len(text)


def _parse_choice(text: str, opening: re.Match[str]) -> tuple[_Choice, int]:
    branches, at = {}, opening.end()
    while branch := _BRANCH.match(text, at):
        branches[branch[1]], at = _parse(text, branch.end(), is_branch=True)
    if not (branches and (closing := _CLOSING.match(text, at))):
        raise ValueError("a choice is empty or not closed")
    return _Choice(opening[1], branches), closing.end()


def _paths(message: _Message, outer: _Path) -> Iterator[_Path]:
    for choice in (part for part in message if isinstance(part, _Choice)):
        for key, branch in choice.branches.items():
            path = outer | {choice.variable: key}
            yield from list(_paths(branch, path)) or [path]


def _sentence(message: _Message, path: _Path) -> str:
    return "".join(part if isinstance(part, str) else _sentence(_branch(part, path), path) for part in message)


def _branch(choice: _Choice, path: _Path) -> _Message:
    wanted = path.get(choice.variable, "other")
    keys = [wanted, {"one": "=1", "=1": "one"}.get(wanted), "other", *choice.branches]
    return next(choice.branches[key] for key in keys if key in choice.branches)
