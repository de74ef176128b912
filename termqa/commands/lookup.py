"""`termqa lookup`: a term's translations by product, or a concordance of any phrase."""

import argparse
from collections.abc import Iterator
from typing import TYPE_CHECKING

import termqa
from termqa.commands.stored import add_analysis_argument, open_review, rows
from termqa.commands.terminal import counted, say, score, shortened

if TYPE_CHECKING:
    import pandas as pd


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("phrase", nargs="+", metavar="WORD", help="a term or any phrase, in either language")
    parser.add_argument("--limit", type=int, default=10, metavar="N", help="segments to show (%(default)s)")
    add_analysis_argument(parser)


def run(args: argparse.Namespace) -> int:
    limit = max(args.limit, 0)
    found = termqa.look_up(open_review(args).results, " ".join(args.phrase), limit)
    for entry in found.entries:
        forbidden = f"; never {', '.join(entry.forbidden)}" if entry.forbidden else ""
        say(f"Glossary: {entry.term}: {', '.join(entry.approved) or 'any'}{forbidden}", "")
    for card in found.terms:
        say(*_card_lines(card), "", *_segment_lines(card.examples.head(limit)), "")
    if all(card.examples.empty for card in found.terms):
        say(f"Found in {counted(found.matches, 'segment')}.", *_segment_lines(found.concordance))
    return 0


def _card_lines(card: "termqa.TermCard") -> Iterator[str]:
    yield f"{card.term}: index {score(card.index)} within products, {score(card.pooled_index)} pooled"
    if len(names := card.meanings["meaning"].unique()) > 1:
        yield f"  Split into meanings, which are compared apart: {', '.join(names)}"
    if card.why_none:
        yield f"  {card.why_none}"
    if card.forbidden:
        yield f"  Forbidden by the glossary: {', '.join(card.forbidden)}"
    for product, translation in card.preferred.items():
        yield f"  Preferred in {product or 'all products'}: {translation}"
    by_product: dict[str, list[str]] = {}
    for use in rows(card.translations.sort_values(["product", "count"], ascending=[True, False])):
        by_product.setdefault(use["product"], []).append(f"{use['translation']} ({use['count']})")
    yield from (f"  {product}: {', '.join(uses)}" for product, uses in by_product.items())


def _segment_lines(segments: "pd.DataFrame") -> Iterator[str]:
    for segment in rows(segments):
        yield f"  {segment['file']}, segment {segment['segment_id']} ({segment['product']})"
        yield from (f"    {shortened(segment[side], 300)}" for side in ("source", "target"))
