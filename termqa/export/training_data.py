"""The corpus without the segments that would teach a model the wrong term (the paper's second use)."""

from importlib.metadata import version
from pathlib import Path

import pandas as pd
from lxml import etree

from termqa.findings.kinds import GLOSSARY, OF_TRANSLATIONS
from termqa.findings.majority import CLEAR_SHARE
from termqa.findings.places import Basis
from termqa.findings.status import UNRESOLVED
from termqa.results import Results
from termqa.support.csv_file import header_mark, write_csv
from termqa.support.errors import InputError
from termqa.support.whole_file import drafts, make_folder, require_replaceable
from termqa.support.xml_file import FORBIDDEN, add

_ORIGINAL = ["file", "message", "original_source", "original_target"]
FORMATS = ("tmx", "text")
_LINE_BREAKS = "[\n\r\x0b\x0c\x1c-\x1e\x85\u2028\u2029]+"


def left_out(results: Results) -> pd.DataFrame:
    """Each departure from a preferred translation, from the glossary, or from a clearly dominant translation."""
    places = results.worklist.evidence(results.worklist.select(OF_TRANSLATIONS, statuses=UNRESOLVED))
    places = places[~places["doubtful"]]
    is_clear = (~places["departs"]).groupby(places["finding"]).transform("mean") >= CLEAR_SHARE
    is_clear &= places["basis"] != Basis.DISPUTED
    places = places[places["departs"] & (places["decided"] | (places["kind"] == GLOSSARY.id) | is_clear)]
    return places.sort_values("segment", kind="stable")


def write_training_data(results: Results, folder: str | Path, format: str = "tmx") -> tuple[int, int]:
    """Write clean.tmx, or clean.en and its counterpart, and left-out.csv. Returns the segments kept and left out."""
    if format not in FORMATS:
        raise InputError(f"Training data is written as {' or '.join(FORMATS)}, not {format!r}.")
    summary, segments, unwanted = results.analysis.summary, results.analysis.segments, left_out(results)
    kept = _whole_messages(segments.reset_index(drop=True), unwanted["segment"])
    sides = {summary.source_lang: kept["original_source"], summary.target_lang: kept["original_target"]}
    require_replaceable(Path(folder, "left-out.csv"), header_mark("file", "segment_id", "product"))
    if format == "tmx":
        require_replaceable(Path(folder, "clean.tmx"), 'creationtool="termqa"')
    elif not Path(folder, "left-out.csv").exists():  # Plain text has no mark, but it comes with that list.
        for language in sides:
            require_replaceable(Path(folder, f"clean.{language}"), r"\A\Z")
    with drafts(make_folder(folder)) as draft:
        if format == "tmx":
            _write_tmx(kept, summary.source_lang, summary.target_lang, draft / "clean.tmx")
        for language, texts in sides.items() if format == "text" else ():
            lines = texts.str.replace(_LINE_BREAKS, " ", regex=True) + "\n"
            (draft / f"clean.{language}").write_bytes("".join(lines.tolist()).encode())
        columns = ["file", "segment_id", "product", "source", "target", "kind", "term", "variant", "expected", "id"]
        write_csv(unwanted[columns].rename(columns={"variant": "found", "id": "finding"}), draft / "left-out.csv")
    return len(kept), unwanted["segment"].nunique()


def _whole_messages(segments: pd.DataFrame, unwanted: pd.Series) -> pd.DataFrame:
    """The branches of an ICU message share one original text, which is written once, and only if all are wanted."""
    forms = segments[segments["message"] != ""]
    first = forms.index.to_series().groupby([forms[name] for name in _ORIGINAL]).transform("first")
    owner = first.reindex(segments.index).fillna(segments.index.to_series())
    return segments[(owner == segments.index) & ~owner.isin(owner[unwanted])]


def _write_tmx(segments: pd.DataFrame, source_lang: str, target_lang: str, path: Path) -> None:
    """Unit by unit, since a whole tree would take many times the file's size in memory."""
    tool = {"creationtool": "termqa", "creationtoolversion": version("termqa"), "o-tmf": "termqa"}
    header = etree.Element("header", tool, segtype="block", adminlang="en", srclang=source_lang, datatype="plaintext")
    unit = etree.Element("tu")
    slots = [add(unit, "prop", type="x-Project")]
    slots += [add(add(unit, "tuv", lang=lang), "seg") for lang in (source_lang, target_lang)]
    names = ("segment_id", "product", "original_source", "original_target")
    columns = (segments[name].str.replace(FORBIDDEN, "", regex=True).tolist() for name in names)
    with path.open("wb") as file, etree.xmlfile(file, encoding="UTF-8") as xml:
        xml.write_declaration()
        with xml.element("tmx", version="1.4"):
            xml.write("\n", header, pretty_print=True)
            with xml.element("body"):
                xml.write("\n")
                for segment_id, *texts in zip(*columns, strict=True):
                    unit.set("tuid", segment_id)
                    slots[0].text, slots[1].text, slots[2].text = texts
                    xml.write(unit, pretty_print=True)
