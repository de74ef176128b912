"""A report for the client: one HTML file with no script, which loads nothing."""

from pathlib import Path
from typing import Any

import jinja2
import langcodes
import numpy as np
import pandas as pd

from termqa.findings.kinds import KINDS
from termqa.findings.status import UNRESOLVED, Status
from termqa.results import Results
from termqa.support.whole_file import require_replaceable, require_suffix, whole_file

_PRODUCTS_SHOWN = 12
_FINDINGS_PER_KIND = 8
_VARIANTS_SHOWN = 5
_STATUSES = [status for status in Status if status != Status.DOUBTFUL]
_BANDS = {
    "Under 50": 50,
    "50 to 59": 60,
    "60 to 69": 70,
    "70 to 79": 80,
    "80 to 89": 90,
    "90 to 99": 99.999,
    "100": 101,
}


def write_report(results: Results, path: str | Path) -> None:
    require_suffix(path, ".html", ".htm")
    require_replaceable(path, "<title>Terminology report")
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(Path(__file__).parent), autoescape=True, undefined=jinja2.StrictUndefined
    )
    environment.filters |= {"number": "{:,}".format, "score": lambda index: "–" if pd.isna(index) else f"{index:.1f}"}
    summary, worklist = results.analysis.summary, results.worklist
    indices, products = results.terms["index"].dropna(), results.products.dropna(subset="index")
    page = environment.get_template("report.html").render(
        summary=summary,
        language=langcodes.Language.get(summary.target_lang).display_name(),
        results=results,
        measured=len(indices),
        bands=dict(zip(_BANDS, np.histogram(indices, [0, *_BANDS.values()])[0].tolist(), strict=True)),
        products=products.head(_PRODUCTS_SHOWN).to_dict("records"),
        product_count=len(products),
        counts=worklist.counts()["findings"][_STATUSES].to_dict(),
        to_fix=worklist.evidence(worklist.select(statuses=UNRESOLVED), departing_only=True)["segment"].nunique(),
        kinds=[_section(results, kind) for kind in KINDS if len(worklist.select([kind], statuses=_STATUSES))],
    )
    with whole_file(path) as draft:
        draft.write_text(page, encoding="utf-8")


def _section(results: Results, kind: str) -> dict[str, Any]:
    worklist = results.worklist
    shown = worklist.describe(worklist.select([kind], statuses=UNRESOLVED).head(_FINDINGS_PER_KIND))
    variants = worklist.variants(shown).query("not doubtful")
    departures = worklist.evidence(shown, departing_only=True)
    examples = departures.sort_values("source", key=lambda texts: texts.str.len(), kind="stable").groupby("finding")
    findings = [
        {
            **shown.loc[number].to_dict(),
            "variants": variants[variants["finding"] == number].head(_VARIANTS_SHOWN).to_dict("records"),
            "more": max(int((variants["finding"] == number).sum()) - _VARIANTS_SHOWN, 0),
            "example": examples.get_group(number).iloc[0].to_dict(),
        }
        for number in shown.index
    ]
    statuses = worklist.select([kind])["status"].value_counts().reindex(_STATUSES, fill_value=0)
    return {"kind": KINDS[kind], "statuses": statuses.to_dict(), "total": int(statuses.sum()), "findings": findings}
