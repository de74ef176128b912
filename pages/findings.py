"""The worklist of findings."""

from termqa import Review, Status
from termqa.ui.findings.listing import choose_filters, findings_form, select_findings
from termqa.ui.findings.wording import STATUS_NAMES, show_conflicts, worklist_of
from termqa.ui.shell import review_page
from termqa.ui.undo import undo_bar
from termqa.ui.widgets import heading, notice, paged


def draw(review: Review) -> None:
    worklist = worklist_of(review)
    counts = worklist.counts()["findings"]
    tally = ", ".join(f"{counts[status]:,} {name.lower()}" for status, name in STATUS_NAMES.items())
    heading("Findings", f"{tally}. Prefer takes the translation in bold; open a finding for its segments.")
    show_conflicts(review)
    filters = choose_filters(review)
    undo_bar(review)
    findings = select_findings(worklist, filters)
    if len(findings):
        paged(
            findings,
            "findings",
            str(filters),
            lambda rows: findings_form(review, rows, findings, filters),
            15,
            in_url=True,
        )
    elif filters == {"status": STATUS_NAMES[Status.OPEN]}:
        notice("No finding is open." + (" The vendor's corrections are under Export." if counts[Status.TO_FIX] else ""))
    else:
        notice("No finding matches. Shorten the search, clear a filter, or choose another status.")


review_page("Findings", draw)
