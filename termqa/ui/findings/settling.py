"""Settling findings by id, one or many."""

from collections.abc import Mapping, Sequence

import pandas as pd

from termqa import KINDS, InputError, Review, Status, Worklist
from termqa.ui.markup import count_of, shortened
from termqa.ui.seen import digest, require_unchanged
from termqa.ui.undo import remember

PREFER, ALLOW, DISMISS, REJECT, REOPEN = "prefer", "allow", "dismiss", "reject", "reopen"
TERM_KINDS = [kind.id for kind in KINDS.values() if kind.of_terms]
TRANSLATION_KINDS = [kind.id for kind in KINDS.values() if kind.of_translations]


def seen_of(worklist: Worklist, findings: pd.DataFrame) -> dict[str, str]:
    """By id, the digest of what a finding's row shows."""
    variants: dict[int, list[object]] = {}
    for number, *cells in worklist.variants(findings).itertuples(index=False):
        variants.setdefault(number, []).append(cells)
    rows = findings[["id", "status", "note"]].itertuples(name=None)
    return {id_: digest(str(status), note, variants[number]) for number, id_, status, note in rows}


def require_as_seen(worklist: Worklist, seen: Mapping[str, str]) -> None:
    now = seen_of(worklist, worklist.findings[worklist.findings["id"].isin(seen.keys())])
    for id_, shown in seen.items():
        require_unchanged(shown, now.get(id_))


def settle(review: Review, verb: str, ids: Sequence[str], note: str = "") -> None:
    """Findings that the verb does not suit are left as they are, and the message says how many."""
    if not ids:
        raise InputError("Tick the findings to settle first.")
    chosen = review.results.worklist.by_id(ids)
    suits, done = {
        PREFER: (chosen["kind"].isin(TRANSLATION_KINDS) & (chosen["expected"] != ""), "translation preferred"),
        ALLOW: (chosen["kind"].isin(TRANSLATION_KINDS), "synonyms allowed"),
        DISMISS: (chosen["id"].notna(), "dismissed"),
        REJECT: (chosen["kind"].isin(TERM_KINDS), "not a term"),
        REOPEN: (chosen["status"] == Status.DISMISSED, "reopened"),
    }[verb]
    findings = chosen[suits]
    unruled = int((~suits & chosen["kind"].isin(TRANSLATION_KINDS)).sum()) if verb == PREFER else 0
    if findings.empty and unruled:
        raise InputError("No translation is expected there, as after a tie. Open a finding, and choose one.")
    if findings.empty:
        raise InputError("That applies to none of the ticked findings. Open one to see what can be decided.")
    if verb == REJECT:
        step = review.reject_terms(findings["term"].unique(), note)
    elif verb == REOPEN:
        step = review.reopen(findings["id"])
    else:
        decide = {PREFER: review.prefer_expected, ALLOW: review.allow_variants, DISMISS: review.dismiss}[verb]
        step = decide(findings["id"], note)
    subject = f"“{shortened(findings['term'].iloc[0])}”" if len(findings) == 1 else count_of(len(findings), "finding")
    skipped = len(chosen) - len(findings) - unruled
    if unruled:
        done += f". Skipped {unruled:,} where no translation is expected, as after a tie"
    remember(review, step, f"{subject}, {done}", f". That does not apply to {skipped:,} more" if skipped else "")
