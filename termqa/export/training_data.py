"""The corpus without the segments that would teach a model the wrong term (the paper's second use)."""

from importlib.metadata import version
from pathlib import Path

import pandas as pd
from lxml import etree

from termqa.errors import InputError
from termqa.export.csv_file import write_csv
from termqa.export.whole_file import drafts, make_folder
from termqa.export.xml_file import add, write_xml
from termqa.results import Results
from termqa.review.findings import GLOSSARY, KINDS
from termqa.review.findings.term_places import CLEAR_SHARE
from termqa.review.worklist import UNRESOLVED

FORMATS = ("tmx", "text")
_LINE_BREAKS = "[\n\r\x0b\x0c\x1c-\x1e\x85\u2028\u2029]+"


def left_out(results: Results) -> pd.DataFrame:
    """Each departure from a preferred translation, from the glossary, or from a clearly dominant translation."""
    kinds = [kind.id for kind in KINDS.values() if kind.of_translations]
    places = results.worklist.evidence(results.worklist.select(kinds, statuses=UNRESOLVED))
    is_clear = (~places["departs"]).groupby(places["finding"]).transform("mean") >= CLEAR_SHARE
    places = places[places["departs"] & (places["decided"] | (places["kind"] == GLOSSARY.id) | is_clear)]
    return places.sort_values("segment", kind="stable")


def write_training_data(results: Results, folder: str | Path, format: str = "tmx") -> tuple[int, int]:
    """Write clean.tmx, or clean.en and its counterpart, and left-out.csv. Returns the segments kept and left out."""
    if format not in FORMATS:
        raise InputError(f"Training data is written as {' or '.join(FORMATS)}, not {format!r}.")
    summary, segments, unwanted = results.analysis.summary, results.analysis.segments, left_out(results)
    kept = segments.reset_index(drop=True).drop(index=unwanted["segment"].unique())
    sides = {summary.source_lang: kept["original_source"], summary.target_lang: kept["original_target"]}
    with drafts(make_folder(folder)) as draft:
        if format == "tmx":
            write_xml(_tmx(kept, summary.source_lang, summary.target_lang), draft / "clean.tmx")
        for language, texts in sides.items() if format == "text" else ():
            lines = texts.str.replace(_LINE_BREAKS, " ", regex=True) + "\n"
            (draft / f"clean.{language}").write_bytes("".join(lines.tolist()).encode())
        columns = ["file", "segment_id", "product", "source", "target", "kind", "term", "variant", "expected", "id"]
        write_csv(unwanted[columns].rename(columns={"variant": "found", "id": "finding"}), draft / "left-out.csv")
    return len(kept), len(segments) - len(kept)


def _tmx(segments: pd.DataFrame, source_lang: str, target_lang: str) -> etree._Element:
    root = etree.Element("tmx", version="1.4")
    header = {"creationtool": "termqa", "creationtoolversion": version("termqa"), "o-tmf": "termqa"}
    add(root, "header", **header, segtype="block", adminlang="en", srclang=source_lang, datatype="plaintext")
    body = add(root, "body")
    columns = (segments[name].tolist() for name in ("segment_id", "product", "original_source", "original_target"))
    for segment_id, product, source, target in zip(*columns, strict=True):
        unit = add(body, "tu", tuid=segment_id)
        add(unit, "prop", product, type="x-Project")
        add(add(unit, "tuv", lang=source_lang), "seg", source)
        add(add(unit, "tuv", lang=target_lang), "seg", target)
    return root
