"""The meanings of a term: saying that it was split, and correcting that."""

from termqa import Review
from termqa.ui.forms import Submitted, button
from termqa.ui.markup import Html, badge, in_language, join, records, shortened
from termqa.ui.undo import remember
from termqa.ui.widgets import notice

VERBS = TWO_MEANINGS, THE_SAME = "two meanings", "the same"
_MOST_NAMED = 5


def show_split(review: Review, term: int) -> None:
    names = review.results.meanings(term)["meaning"].unique().tolist()
    if len(names) > 1:
        listed = " · ".join(names[:_MOST_NAMED]) + (" · …" if len(names) > _MOST_NAMED else "")
        language = review.analysis.summary.target_lang
        notice(join([f"Split into {len(names)} meanings, which are compared apart: ", in_language(listed, language)]))


def split_off(review: Review, term: int, compared: list[str]) -> list[str]:
    """What names the commonest meanings that none of the compared translations has."""
    table = review.results.meanings(term)
    others = table["meaning"][~table["meaning"].isin(table["meaning"][table["translation"].isin(compared)])]
    return others.drop_duplicates().head(_MOST_NAMED).tolist()


def meaning_controls(review: Review, term: int, compared: list[str]) -> dict[str, tuple[Html, Html]]:
    """For each translation of a term, a badge and buttons. The first of `compared` is what the page is about."""
    table = review.results.meanings(term)
    rows = {row["translation"]: row for row in records(table)}
    own = [rows[text]["meaning"] for text in compared if text in rows] or table["meaning"].tolist()[:1]
    controls = {}
    for text, row in rows.items():
        is_leader, is_elsewhere = text == row["meaning"], row["meaning"] != own[0]
        mark = f"Another meaning{'' if is_leader else ', as ' + row['meaning']}" if is_elsewhere else ""
        buttons = []
        if not is_leader:
            hint = f"It is for another meaning than “{row['meaning']}”"
            buttons.append(button("Two meanings", TWO_MEANINGS, text, hint, seen=row["meaning"]))
        if row["doubtful"] or (is_elsewhere and is_leader):
            other = row["meaning"] if row["doubtful"] else own[0]
            buttons.append(button("The same", THE_SAME, text, f"It means the same as “{other}”", seen=other))
        mark = mark or ("Doubtful" if row["doubtful"] else "")
        controls[text] = badge(mark, "grey") if mark else join([]), join(buttons)
    return controls


def settle_meaning(review: Review, term: str, form: Submitted) -> None:
    decide = review.two_meanings if form.verb == TWO_MEANINGS else review.same_meaning
    said = "are two meanings of" if form.verb == TWO_MEANINGS else "are one meaning of"
    both = in_language(f"{shortened(form.subject)} and {shortened(form.seen)}", review.analysis.summary.target_lang)
    remember(review, decide(term, form.subject, form.seen), both, f" {said} “{term}”")
