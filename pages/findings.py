"""The worklist of findings."""

from termqa import Review, Status
from termqa.ui.findings.listing import choose_filters, findings_form, select_findings
from termqa.ui.findings.wording import STATUS_NAMES, show_conflicts, worklist_of
from termqa.ui.markup import join, link, tag
from termqa.ui.shell import review_page
from termqa.ui.undo import undo_bar
from termqa.ui.widgets import heading, notice, paged, show_clickable


def draw(review: Review) -> None:
    worklist = worklist_of(review)
    counts = worklist.counts()["findings"]
    heading(
        "Findings", "The likeliest come first. Prefer takes the translation in bold; open a finding for its segments."
    )
    tally = (
        tag(
            "span",
            link(f"{counts[status]:,} {name.lower()}", "findings", analysis=review.id, status=name),
            css="tq-item",
        )
        for status, name in STATUS_NAMES.items()
    )
    show_clickable(join(tally), "tally")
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
