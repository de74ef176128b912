"""`termqa read`: prints the segments as they are read. Also the reading options of other commands."""

import argparse
import io
import sys
from dataclasses import fields

import termqa
from termqa.commands.terminal import counted, say


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "files",
        nargs="+",
        metavar="FILE",
        help="TMX, XLIFF, CSV, TSV, XLSX, PO, MO, Qt TS or line-aligned text; or a folder, zip or .gz",
    )
    group = parser.add_argument_group("reading", "Needed only where the files do not say, or say it wrongly.")
    for flag, metavar, text in [
        ("--source-lang", "LANG", "the source language, such as en"),
        ("--target-lang", "LANG", "the target language, such as ja or pt-BR"),
        ("--source-column", "COLUMN", "a table's source column: its heading, or its position from 1"),
        ("--target-column", "COLUMN", "a table's target column"),
        ("--product", "NAME", "the column or property that names the product, or 'file' or 'folder'"),
        ("--encoding", "NAME", "the text encoding, such as utf-8, cp1252 or cp932"),
        ("--delimiter", "CHAR", "the character between the cells of a CSV file, or 'tab'"),
    ]:
        group.add_argument(flag, metavar=metavar, help=text)
    group.add_argument("--unfinished", action="store_true", help="take fuzzy, stale and rejected translations too")
    group.add_argument("--as-is", action="store_true", help="take text that looks copied, misplaced or mislabelled")


def options_of(args: argparse.Namespace) -> "termqa.ReadOptions":
    return termqa.ReadOptions(**{field.name: getattr(args, field.name) for field in fields(termqa.ReadOptions)})


def run(args: argparse.Namespace) -> int:
    corpus = termqa.read_corpus(args.files, options_of(args))
    if isinstance(sys.stdout, io.TextIOWrapper):
        # Windows would otherwise use its code page, and double the line ends.
        sys.stdout.reconfigure(encoding="utf-8", newline="")
    termqa.write_segments(corpus, sys.stdout)
    say(*describe_reading(corpus), to=sys.stderr)
    return 0


def describe_reading(corpus: "termqa.Corpus") -> list[str]:
    """What was read from each file, and what was skipped and why."""
    lines = [line for report in corpus.reports for line in _describe_file(report)]
    if unfinished := sum(report.unfinished for report in corpus.reports):
        lines.append(f"--unfinished would take {counted(unfinished, 'segment')} more.")
    return [*lines, f"Read {counted(len(corpus.segments), 'segment')}, {corpus.source_lang} to {corpus.target_lang}."]


def _describe_file(report: "termqa.FileReport") -> list[str]:
    facts = [counted(report.segments, "segment"), report.format, report.encoding]
    if report.source_column and report.target_column:
        facts.append(f"columns {report.source_column} and {report.target_column}")
    if report.product_from:
        facts.append(f"product from {report.product_from}")
    return [
        f"{report.file}: {', '.join(filter(None, facts))}",
        *(f"  skipped {count:,}: {reason}" for reason, count in report.skipped.items()),
        *(f"  {note}" for note in report.notes),
    ]
