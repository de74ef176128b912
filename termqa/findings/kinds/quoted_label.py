"""A message that names a button or a menu in other words than that label has."""

import pandas as pd
import regex

from termqa.analysis.record import Analysis
from termqa.findings.kind import FindingKind
from termqa.findings.places import SPANS, Basis
from termqa.findings.rules import Subject
from termqa.findings.rulings import Rulings
from termqa.findings.whole_segments import source_keys
from termqa.languages import get_language
from termqa.languages.english.mentions import MAY_MENTION, mentions
from termqa.languages.folding import FINAL_MARKS, fold_segments, without_final_marks
from termqa.languages.phrases import locator
from termqa.languages.variants import commonest_first
from termqa.support.memo import remembered
from termqa.support.scratch import Scratch

_QUOTED = regex.compile(r"""(?<![\p{Cased}])["“„‘'«»「『] ?([^"“”„‘’«»「」『』]+?) ?["“”’'«»」』](?![\p{Cased}])""")
_WEIGHT = 0.8
_COLUMNS = ["segment", "key", "term", "product", "variant", "expected", "departs", *SPANS]


def _find(rulings: Rulings) -> pd.DataFrame:
    places, rules = _known_places(rulings.counts.analysis, rulings.counts.scratch), rulings.rules
    places = places.assign(
        group=places.groupby(["key", "product"]).ngroup(),
        weight=_WEIGHT,
        basis=Basis.MAJORITY,
        decision=-1,
        allowed=False,
        note="",
    )
    targets, find = rulings.counts.analysis.segments["target"], locator(rulings.counts.matcher.language).find
    # The label itself is reported as a segment, if it departs from a preference.
    decided = places[places["key"].isin(rules.by_segment.keys()) & (places["source_start"] >= 0)]
    for place, segment, key, term, product, variant in decided[_COLUMNS[:5]].itertuples(name=None):
        verdict = rules.judge(Subject(term, key, is_segment=True), product, variant)
        if verdict.decision >= 0:
            ruled = verdict.decision, verdict.preferred, verdict.note, Basis.PREFERENCE, True
            places.loc[place, ["decision", "expected", "note", "basis", "departs"]] = ruled
        if verdict.allowed or (verdict.preferred and find(targets.iat[segment], verdict.preferred)):
            places.loc[place, ["departs", "allowed"]] = False, True
    return places.assign(flagged=_known_places(rulings.counts.analysis, rulings.counts.scratch)["departs"])


@remembered
def _known_places(analysis: Analysis, scratch: Scratch) -> pd.DataFrame:
    return scratch.table("quoted-label", lambda: _places(analysis))


def _places(analysis: Analysis) -> pd.DataFrame:
    """The messages that name a label of their product, and the label's own segments."""
    segments = analysis.segments[["source", "target", "product"]].reset_index(drop=True).reset_index(names="segment")
    likely = segments[segments["source"].str.contains(MAY_MENTION)]
    spans = [(number, text[a:b], a, b) for number, text in likely["source"].items() for a, b in mentions(text)]
    named = pd.DataFrame(spans, columns=["segment", "term", *SPANS[:2]]).astype({"segment": int, "term": "str"})
    named = named.assign(key=fold_segments(named["term"])).merge(segments, on="segment")
    labels = segments.assign(key=source_keys(analysis)).merge(named[["key", "product"]].drop_duplicates())
    labels = labels.assign(term=without_final_marks(labels["source"]), variant=without_final_marks(labels["target"]))
    translations: dict[tuple[str, str], list[str]] = {}
    for key, product, variant in commonest_first(labels[labels["variant"] != ""], ["key", "product", "variant"]):
        translations.setdefault((key, product), []).append(variant)

    finder, rows = locator(get_language(analysis.summary.target_lang)), []
    for segment, term, start, end, key, source, target, product in named.to_numpy().tolist():
        if own := translations.get((key, product)):
            kept = next(((each, span) for each in own if (span := finder.find(target, each))), None)
            variant, span = kept or _quoted_in_its_place(source, start, target)
            rows.append((segment, key, term, product, variant, own[0], not kept, start, end, *span))
    types = dict.fromkeys(_COLUMNS, "str") | dict.fromkeys(["segment", *SPANS], "int64") | {"departs": "bool"}
    labels = labels.assign(expected=labels["variant"], departs=False, **dict.fromkeys(SPANS, -1))
    return pd.concat([pd.DataFrame(rows, columns=_COLUMNS), labels[_COLUMNS]], ignore_index=True).astype(types)


def _quoted_in_its_place(source: str, start: int, target: str) -> tuple[str, tuple[int, int]]:
    """Where both sides have as many quotations, they are taken to be in the same order."""
    ours, theirs = [match.start(1) for match in _QUOTED.finditer(source)], list(_QUOTED.finditer(target))
    if start in ours and len(ours) == len(theirs):
        match = theirs[ours.index(start)]
    elif len(theirs) == len(list(mentions(source))) == 1 and not ours:
        match = theirs[0]
    else:
        return "", (-1, -1)
    return match[1].rstrip(FINAL_MARKS), match.span(1)


QUOTED_LABEL = FindingKind(
    "quoted-label",
    "Label named in other words",
    "A message names a button or a menu, but not as that label is translated.",
    _find,
    fold_segments,
)
