"""Settling findings by id, one or many."""

from collections.abc import Sequence

from termqa import KINDS, InputError, Review, Status
from termqa.ui.markup import count_of, shortened
from termqa.ui.undo import remember

PREFER, ALLOW, DISMISS, REJECT, REOPEN = "prefer", "allow", "dismiss", "reject", "reopen"
TERM_KINDS = [kind.id for kind in KINDS.values() if kind.of_terms]
TRANSLATION_KINDS = [kind.id for kind in KINDS.values() if kind.of_translations]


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
    skipped = len(chosen) - len(findings)
    remember(review, step, f"{subject}, {done}", f". That does not apply to {skipped:,} more" if skipped else "")
