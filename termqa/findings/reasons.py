"""Why a finding is there, in plain words."""

from typing import Any

import pandas as pd

from termqa.counting.meanings import Sign
from termqa.findings.kinds import KINDS
from termqa.findings.places import Basis

_BY_SIGN = {
    Sign.RIVAL: "“{variant}” and “{usual}” seem to stand for the same thing.",
    Sign.TYPO: "“{variant}” looks like a misspelling of “{usual}”.",
    Sign.ENGLISH: "“{variant}” is left in English, and is “{usual}” elsewhere.",
    Sign.FREE_WORDING: "“{variant}” may just be freer wording than “{usual}”.",
    Sign.OTHER_MEANING: "“{variant}” may be for another meaning than “{usual}”.",
    Sign.FORM: "“{variant}” may just be a form of “{usual}”.",
    Sign.MISALIGNED: "“{variant}” may translate some other word than “{usual}” does.",
    Sign.OTHER_FORMS: "The targets have the same words in other forms, as a command and a title may.",
    Sign.CONFIRMED: "You said that “{variant}” and “{usual}” mean the same.",
}
_ORDER = {"departs": False, "decided": True, "weight": False, "sign": False, "variant": True, "expected": False}
_PREFERRED = "You prefer “{usual}” to “{variant}”."


def reasons(findings: pd.DataFrame, places: pd.DataFrame) -> list[str]:
    """Each is told by the surest of its departures, or else by its kind."""
    places = places[places["finding"].isin(findings.index) & (places["variant"] != "")]
    places = places.sort_values(list(_ORDER), ascending=list(_ORDER.values()))
    rows: dict[int, list[Any]] = {}
    for row in (
        places[["finding", "variant", "expected", "context", "sign", "basis", "departs"]].drop_duplicates().itertuples()
    ):
        rows.setdefault(row.finding, []).append(row)  # type: ignore[arg-type]
    return [
        (_reason(*rows[number]) if number in rows else "") or KINDS[kind].sentence
        for number, kind in zip(findings.index, findings["kind"], strict=True)
    ]


def _reason(surest: Any, *others: Any) -> str:
    rivals = (each.variant for each in others if each.variant != surest.variant and each.context == surest.context)
    usual = surest.expected or next(rivals, "")
    is_preferred = surest.basis == Basis.PREFERENCE and surest.sign != Sign.OTHER_MEANING
    template = _PREFERRED if is_preferred else _BY_SIGN.get(surest.sign, "")
    return template.format(variant=surest.variant, usual=usual) if usual and surest.departs else ""
