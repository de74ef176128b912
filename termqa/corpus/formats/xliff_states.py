"""How XLIFF and its dialects say that a target is not finished. One that only awaits review is finished."""

from termqa.corpus.formats.xml_stream import Element, local_name

_FINISHED = frozenset({"translated", "reviewed", "signed-off", "final"})
_UNFINISHED = frozenset({"needs-translation", "needs-adaptation", "needs-l10n"})
_UNFINISHED_WORDS = ("fuzzy", "stale", "rejected", "outdated")
_MEMOQ_UNFINISHED = frozenset(
    {"NotStarted", "PreTranslated", "MachineTranslated", "AssembledFromFragments", "Rejected"}
)


def is_prefilled(unit: Element, target: Element) -> bool:
    """Whether a copy of the source is what a tool put there, and not the translator's choice."""
    default = "initial" if local_name(unit.tag) == "unit" else ""
    return (_attribute(target, "state") or default) in ("new", "needs-translation", "initial")


def unfinished_state(unit: Element, target: Element, segment_id: str | None) -> str:
    """The file's own word for the state, or nothing if the target is finished."""
    state, qualifier = _attribute(target, "state"), _attribute(target, "state-qualifier")
    if qualifier.startswith("rejected"):
        return qualifier
    for said in (state, _attribute(target, "subState")):
        if said in _UNFINISHED or any(word in said.lower() for word in _UNFINISHED_WORDS):
            return said
    # A qualifier tells where a translation came from, and stays after someone has confirmed it.
    if qualifier == "fuzzy-match" and state not in _FINISHED and unit.get("approved") != "yes":
        return qualifier
    memoq = next((str(value) for name, value in unit.items() if local_name(name) == "status"), "")
    return memoq if memoq in _MEMOQ_UNFINISHED else _trados_state(unit, segment_id)


def _trados_state(unit: Element, segment_id: str | None) -> str:
    for segment in unit.iterfind("{*}seg-defs/{*}seg"):
        state = segment.get("conf", "")
        # A draft that nobody has typed in is a suggestion from a memory or a machine.
        is_suggestion = state == "Draft" and segment.get("origin", "interactive") != "interactive"
        if segment.get("id") == segment_id and (is_suggestion or state.startswith("Rejected")):
            return state
    return ""


def _attribute(target: Element, name: str) -> str:
    """XLIFF 1.2 has it on the target, which may hold several segments, and XLIFF 2 on the segment."""
    holders = (target, *target.iterancestors("{*}target", "{*}segment"))
    return next((value for holder in holders if (value := holder.get(name))), "")
