"""`termqa analyze`: stores an analysis, prints a summary and writes its tables."""

import argparse
import math
import sys
from dataclasses import fields
from pathlib import Path

import termqa
from termqa import Settings
from termqa.commands import read
from termqa.commands.progress_bars import progress_bars
from termqa.commands.stored import note_conflicts, open_workspace
from termqa.commands.terminal import counted, say

_TERMS_SHOWN = 10


def add_arguments(parser: argparse.ArgumentParser) -> None:
    read.add_arguments(parser)
    default = Settings()
    parser.add_argument("--out", type=Path, metavar="DIR", help="write the tables to this folder, as CSV")
    parser.add_argument(
        "--name", default="", help="what the dashboard calls the analysis; check stores one only if it is named"
    )
    parser.add_argument("--swap", action="store_true", help="exchange the sides, where English is the target")
    parser.add_argument(
        "--glossary", type=Path, metavar="FILE", help="a TBX, CSV or XLSX glossary, for this analysis alone"
    )
    parser.add_argument("--decisions", type=Path, metavar="FILE", help="a file of decisions, for this analysis alone")
    group = parser.add_argument_group("method")
    group.add_argument("--single-nouns", action="store_true", help="count single nouns in the consistency index too")
    group.add_argument("--aligner", choices=Settings.ALIGNERS, default=default.aligner, help="default: %(default)s")
    group.add_argument("--encoder", default=default.encoder, help="Hugging Face name or folder (%(default)s)")
    group.add_argument("--layer", type=int, default=default.layer, help="the encoder's layer (%(default)s)")
    group.add_argument(
        "--precision", choices=Settings.PRECISIONS, default=default.precision, help="default: %(default)s"
    )
    group.add_argument("--device", choices=Settings.DEVICES, default=default.device, help="default: %(default)s")
    group.add_argument(
        "--classifier", choices=("default", "paper"), help="use this shipped classifier, not the workspace's"
    )


def run(args: argparse.Namespace) -> int:
    results, analysis_id = analyze_files(args, store=True)
    say(*_summary(results), "", f"Stored as analysis {analysis_id}. Run `termqa` to open it.")
    return 0


def analyze_files(args: argparse.Namespace, store: bool) -> tuple["termqa.Results", str | None]:
    """Analyse and write the tables. Returns the results, and the id of the analysis if it was stored."""
    settings = Settings(**{field.name: getattr(args, field.name) for field in fields(Settings)})
    workspace = open_workspace(args)
    decisions = termqa.read_decisions(args.decisions) if args.decisions else []
    if args.out:
        termqa.tables_folder(args.out)  # Fail now rather than after the wait.
    with progress_bars() as progress:
        corpus = termqa.read_corpus(args.files, read.options_of(args), progress)
        say(*read.describe_reading(corpus), to=sys.stderr)
        corpus = termqa.english_first(corpus, args.swap)
        pair = termqa.language_pair(corpus.source_lang, corpus.target_lang)
        if decisions and not termqa.for_pair(decisions, pair):
            say(f"{args.decisions.name} has no decision about {pair}.", to=sys.stderr)
        glossary = termqa.Glossary()
        if args.glossary:
            glossary = termqa.read_glossary(args.glossary, corpus.target_lang, args.as_is)
        job = corpus, settings, progress, args.name, decisions, glossary, args.classifier
        review = workspace.analyze(*job) if store else None
        results = review.results if review else workspace.evaluate(*job)
    note_conflicts(results.conflicts)
    if args.out:
        termqa.write_tables(results, args.out)
    return results, review.id if review else None


def _summary(results: "termqa.Results") -> list[str]:
    summary, terms = results.analysis.summary, results.terms
    inconsistent = terms[terms["translations"] > 1]
    size = f"{counted(summary.segments, 'segment')}, {counted(summary.products, 'product')}"
    lines = [
        f"{size}, {summary.source_lang} to {summary.target_lang}",
        f"{counted(len(terms), 'term')}, {len(inconsistent):,} with more than one translation",
        "No compound noun was counted twice, so there is no index"
        if math.isnan(results.index)
        else f"Consistency index {results.index:.1f} within products, {results.pooled_index:.1f} pooled",
        *([] if math.isnan(results.word_index) else [f"Word index {results.word_index:.1f}"]),
        "Findings: "
        + ", ".join(f"{count:,} {status}" for status, count in results.worklist.counts()["findings"].items()),
    ]
    if len(inconsistent):
        lines += ["", "To fix  Index  Term: translations"]
    for number in inconsistent.index[:_TERMS_SHOWN]:
        term = terms.loc[number]
        firm = results.meanings(number).query("not doubtful")
        counts = firm[firm["meaning"].duplicated(keep=False)].set_index("translation")["count"]
        shown = ", ".join(f"{translation} ({count})" for translation, count in counts.head(4).items())
        more = f" and {len(counts) - 4} more" if len(counts) > 4 else ""
        lines.append(f"{term['to_fix']:6}  {term['index']:5.1f}  {term['term']}: {shown}{more}")
    return lines
