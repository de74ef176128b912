"""`termqa read`: prints the segments as they are read. Also the reading options of other commands."""

import argparse
import io
import sys
from dataclasses import fields
from typing import TYPE_CHECKING

from termqa.commands.terminal import counted, say
from termqa.progress import Progress, silent

if TYPE_CHECKING:
    from termqa.corpus import Corpus, FileReport

PRINTED_COLUMNS = ["segment_id", "file", "product", "source", "target"]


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


def load_corpus(args: argparse.Namespace, progress: Progress = silent) -> "Corpus":
    from termqa.corpus import ReadOptions, read_corpus

    options = ReadOptions(**{field.name: getattr(args, field.name) for field in fields(ReadOptions)})
    return read_corpus(args.files, options, progress)


def run(args: argparse.Namespace) -> int:
    from termqa.export.csv_file import write_csv

    corpus = load_corpus(args)
    if isinstance(sys.stdout, io.TextIOWrapper):
        # Windows would otherwise use its code page, and double the line ends.
        sys.stdout.reconfigure(encoding="utf-8", newline="")
    write_csv(corpus.segments[PRINTED_COLUMNS], sys.stdout)
    say(*describe_reading(corpus), to=sys.stderr)
    return 0


def describe_reading(corpus: "Corpus") -> list[str]:
    """What was read from each file, and what was skipped and why."""
    lines = [line for report in corpus.reports for line in _describe_file(report)]
    return [*lines, f"Read {counted(len(corpus.segments), 'segment')}, {corpus.source_lang} to {corpus.target_lang}."]


def _describe_file(report: "FileReport") -> list[str]:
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
