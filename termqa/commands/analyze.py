"""`termqa analyze`: stores an analysis, prints a summary and writes its tables."""

import argparse
import math
import sys
from dataclasses import fields
from pathlib import Path
from typing import TYPE_CHECKING

from termqa.commands.progress_bars import progress_bars
from termqa.commands.read import add_reading_arguments, describe_reading, load_corpus
from termqa.settings import ALIGNERS, PRECISIONS, Settings

if TYPE_CHECKING:
    from termqa.results import Results

_TERMS_SHOWN = 10


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_reading_arguments(parser)
    default = Settings()
    parser.add_argument("--out", type=Path, metavar="DIR", help="write the tables to this folder, as CSV")
    parser.add_argument("--name", default="", help="what the dashboard calls the analysis")
    parser.add_argument("--swap", action="store_true", help="exchange the sides, where English is the target")
    group = parser.add_argument_group("method")
    group.add_argument("--single-nouns", action="store_true", help="take nouns on their own as terms too")
    group.add_argument("--aligner", choices=ALIGNERS, default=default.aligner, help="default: %(default)s")
    group.add_argument("--encoder", default=default.encoder, help="Hugging Face name or folder (%(default)s)")
    group.add_argument("--layer", type=int, default=default.layer, help="the encoder's layer (%(default)s)")
    group.add_argument("--precision", choices=PRECISIONS, default=default.precision, help="default: %(default)s")
    group.add_argument(
        "--classifier", choices=("default", "paper"), help="use this shipped classifier, not the workspace's"
    )


def run(args: argparse.Namespace) -> int:
    from termqa.export.tables import write_tables
    from termqa.pipeline import analyze
    from termqa.results import Results
    from termqa.scoring.seed import shipped_classifier
    from termqa.workspace import Workspace

    settings = Settings(**{field.name: getattr(args, field.name) for field in fields(Settings)})
    workspace = Workspace(args.workspace)
    if args.out:
        args.out.mkdir(parents=True, exist_ok=True)  # Fail now rather than after the wait.
    with progress_bars() as progress:
        corpus = load_corpus(args, progress)
        print(describe_reading(corpus), file=sys.stderr)
        review = workspace.add(analyze(corpus.swapped() if args.swap else corpus, settings, progress, args.name))
    chosen = shipped_classifier(settings.profile, args.classifier) if args.classifier else review.classifier.classifier
    results = Results(review.analysis, review.decisions, chosen)
    if args.out:
        write_tables(results, args.out)
    print(_summary(results))
    print(f"\nStored as analysis {review.id}. Run `termqa` to open it.")
    return 0


def _summary(results: "Results") -> str:
    summary, terms = results.analysis.summary, results.terms
    inconsistent = terms[terms["translations"] > 1]
    lines = [
        f"{summary.segments:,} segments, {summary.products:,} products, {summary.source_lang} to {summary.target_lang}",
        f"{len(terms):,} terms, of which {len(inconsistent):,} have more than one translation",
        "No term was counted twice, so there is no index"
        if math.isnan(results.index)
        else f"Consistency index {results.index:.1f} within products, {results.pooled_index:.1f} pooled",
    ]
    if len(inconsistent):
        lines += ["", "To fix  Index  Term: translations"]
    for number in inconsistent.index[:_TERMS_SHOWN]:
        term = terms.loc[number]
        counts = results.breakdown(number).groupby("translation")["count"].sum().sort_values(ascending=False)
        shown = ", ".join(f"{translation} ({count})" for translation, count in counts.head(4).items())
        more = f" and {len(counts) - 4} more" if len(counts) > 4 else ""
        lines.append(f"{term['to_fix']:6}  {term['index']:5.1f}  {term['term']}: {shown}{more}")
    return "\n".join(lines)
