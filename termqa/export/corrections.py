"""Corrections for the vendor, as XLSX. Their sentences are shown, never rewritten."""

import io
from pathlib import Path
from typing import Any

import pandas as pd
import xlsxwriter

from termqa.corpus.formats.workbook import EXCEL_ROWS
from termqa.findings.kinds import KINDS
from termqa.findings.worklist import NOT_FOUND
from termqa.results import Results
from termqa.support.errors import InputError
from termqa.support.whole_file import require_replaceable, require_suffix, whole_file

_LONGEST_CELL = 32_000
_LINE_POINTS, _TALLEST_ROW = 15, 409
_WIDE = "[\u2e80-\uffef]"
_COLUMNS = {
    "file": ("File", 18),
    "segment_id": ("Segment id", 13),
    "product": ("Product", 15),
    "term": ("Term", 20),
    "source": ("Source", 44),
    "target": ("Target", 44),
    "variant": ("Found", 22),
    "expected": ("Preferred", 22),
    "note": ("Note", 28),
    "reason": ("Reason", 28),
    "original_source": ("Source in the file", 44),
    "original_target": ("Target in the file", 44),
    "id": ("Finding", 15),
}


def write_corrections(results: Results, path: str | Path, include_open: bool = False) -> int:
    """Returns the number of rows."""
    require_suffix(path, ".xlsx")
    require_replaceable(path, '<sheet name="Corrections"')
    rows = results.worklist.corrections(include_open)
    if len(rows) >= EXCEL_ROWS:
        raise InputError(f"{len(rows):,} corrections are more than a sheet can hold. Leave out the open findings.")
    reason = rows["kind"].map({kind.id: kind.title for kind in KINDS.values()}).astype("str")
    rows = rows.assign(
        term=rows["term"].where(rows["source_start"] >= 0, "(whole segment)"),
        variant=rows["variant"].replace("", NOT_FOUND),
        reason=reason.where(rows["decided"], reason + " (not reviewed)"),
        # The vendor will search their files for the text as it stands there.
        **{
            f"original_{side}": rows[f"original_{side}"].mask(rows[f"original_{side}"] == rows[side], "")
            for side in ("source", "target")
        },
    )
    names = [name for name in _COLUMNS if not name.startswith("original") or (rows[name] != "").any()]
    content = io.BytesIO()
    with xlsxwriter.Workbook(content, {"in_memory": True}) as book:
        _fill(book, rows, names)
    with whole_file(path) as draft:
        draft.write_bytes(content.getvalue())
    return len(rows)


def _fill(book: Any, rows: pd.DataFrame, names: list[str]) -> None:
    sheet = book.add_worksheet("Corrections")
    cell = {"text_wrap": True, "valign": "top", "num_format": "@", "bottom": 1, "bottom_color": "#DBE1E8"}
    plain, preferred = book.add_format(cell), book.add_format({**cell, "bold": True, "bg_color": "#EAF3FA"})
    heading = book.add_format({"bold": True, "font_color": "white", "bg_color": "#0B6BB0", "valign": "vcenter"})
    marks = {"source": "#0B6BB0", "target": "#C2410C"}
    for column, name in enumerate(names):
        title, width = _COLUMNS[name]
        sheet.set_column(column, column, width)
        sheet.write_string(0, column, title, heading)
        mark = book.add_format({"bold": True, "font_color": marks.get(name, "black")})
        spans = (
            zip(rows[f"{name}_start"], rows[f"{name}_end"], strict=True) if name in marks else [(-1, -1)] * len(rows)
        )
        for row, (whole, (start, end)) in enumerate(zip(rows[name].tolist(), spans, strict=True), start=1):
            text, style = whole[:_LONGEST_CELL], preferred if name == "expected" else plain
            if 0 <= start < end <= len(text):
                # The library wants two pieces at least, and none empty.
                pieces = [text[:start], mark, text[start:end], text[end:] or (" " if start == 0 else "")]
                sheet.write_rich_string(row, column, *filter(None, pieces), style)
            elif text.startswith("<r>"):  # The library would take this for its own XML.
                sheet.write_rich_string(row, column, text[:1], text[1:2], text[2:], style)
            else:
                sheet.write_string(row, column, text, style)
    sheet.set_row(0, 22)
    for row, height in enumerate(_heights(rows[names]), start=1):
        sheet.set_row(row, height)
    sheet.freeze_panes(1, 0)
    sheet.autofilter(0, 0, len(rows), len(names) - 1)
    sheet.set_landscape()
    sheet.fit_to_pages(1, 0)
    sheet.repeat_rows(0)


def _heights(cells: pd.DataFrame) -> list[int]:
    """LibreOffice does not fit rows to their wrapped text, so it is estimated. CJK letters are twice as wide."""
    lines = {
        name: (texts.str.len() + texts.str.count(_WIDE)) * 1.15 // _COLUMNS[str(name)][1] + texts.str.count("\n") + 1
        for name, texts in cells.items()
    }
    return (pd.DataFrame(lines).max(axis=1) * _LINE_POINTS + 4).clip(upper=_TALLEST_ROW).astype(int).tolist()
