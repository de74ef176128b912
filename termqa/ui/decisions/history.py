"""Every step that was saved, the newest first."""

from dataclasses import fields
from datetime import datetime

import pandas as pd

from termqa import Decision, Review
from termqa.ui.decisions.in_force import in_words
from termqa.ui.forms import button, show_form
from termqa.ui.markup import badge, join, muted, records, shortened, table, tag
from termqa.ui.undo import undo
from termqa.ui.widgets import notice, paged

_SHOWN_OF_A_STEP = 3


def history_view(review: Review) -> None:
    history = review.history()
    if history.empty:
        notice("Nothing has been decided yet. Start under Findings.")
        return

    def draw(steps: pd.DataFrame) -> None:
        rows = (_cells(history[history["step"] == step]) for step in steps["step"])
        content = table(["When", "Decided", ">"], rows, [18])
        show_form("history", lambda form: undo(review, int(form.subject)), content)

    paged(history.drop_duplicates("step"), "steps", "history", draw)


def _cells(step: pd.DataFrame) -> list[object]:
    shown = records(step.head(_SHOWN_OF_A_STEP))
    lines = [
        tag(
            "div",
            tag("b", shortened(row["term"]), css="tq-item" if row["term"] else ""),
            in_words(Decision(*(row[field.name] for field in fields(Decision)))),
        )
        for row in shown
    ]
    more = muted(f"and {len(step) - len(shown):,} more") if len(step) > len(shown) else ""
    return [
        muted(f"{datetime.fromisoformat(shown[0]['made']).astimezone():%d %b %Y, %H:%M}"),
        join([*lines, more]),
        badge("Undone", "grey") if shown[0]["undone"] else button("Undo", "undo", str(shown[0]["step"])),
    ]
