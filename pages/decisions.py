"""What has been decided for the open analysis's language pair."""

from termqa import Review
from termqa.ui.decisions.added_terms import added_terms_view
from termqa.ui.decisions.history import history_view
from termqa.ui.decisions.sharing import sharing_view
from termqa.ui.markup import count_of
from termqa.ui.shell import review_page
from termqa.ui.undo import undo_bar
from termqa.ui.widgets import heading, tabs


def draw(review: Review) -> None:
    in_force = count_of(len(review.results.decisions), "decision")
    heading("Decisions", f"{in_force} in force. Each holds for every analysis of this language pair, later ones too.")
    undo_bar(review)
    tabs(
        "part",
        ("History", lambda: history_view(review)),
        ("Add a term", lambda: added_terms_view(review)),
        ("Export and import", lambda: sharing_view(review)),
    )


review_page("Decisions", draw)
