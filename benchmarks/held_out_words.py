"""Score the translators' own fixes with models that were trained without each catalog's product.

    python benchmarks/held_out_words.py FIXES HELD_OUT.json

FIXES holds the catalogs and score_findings.py. `scripts/rebuild_rivals.py --held-out` writes the models.
"""

import argparse
import importlib
import json
import sys
from pathlib import Path
from typing import Any

from termqa import Results, Settings, analyze, read_corpus
from termqa.rivals.model import RivalModel
from termqa.support.cache import Cache


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("fixes", type=Path)
    parser.add_argument("models", type=Path)
    parser.add_argument("--aligner", default="hybrid")
    parser.add_argument("--cache", type=Path, help="a file that keeps the models' output between runs")
    args = parser.parse_args()
    models = {product: fold for fold in json.loads(args.models.read_bytes()) for product in fold["products"]}

    def findings_of(path: Path, settings: Settings) -> tuple[list[Any], int]:
        corpus, unseen = read_corpus([path]), models[path.name.split(".")[0]]
        analysis = analyze(
            corpus, settings, cache=Cache(args.cache), rival_model=lambda name: RivalModel.of(unseen[name])
        )
        worklist = Results(analysis).worklist
        evidence = worklist.evidence(worklist.select(statuses=["open"]))
        return [rows.to_dict("records") for _, rows in evidence.groupby("id", sort=False)], len(corpus.segments)

    sys.path.append(str(args.fixes))
    figures, _ = importlib.import_module("score_findings").score(args.fixes, Settings(args.aligner), findings_of)
    print(json.dumps(figures, indent=1))


if __name__ == "__main__":
    main()
