import json
from dataclasses import asdict
from pathlib import Path

import pytest

from termqa.corpus import ReadOptions, read_corpus
from termqa.support.errors import InputError

INPUTS = Path(__file__).parent / "inputs"
EXPECTED = json.loads((INPUTS / "expected.json").read_text(encoding="utf-8"))


@pytest.mark.parametrize("name", [name for name in EXPECTED if "segments" in EXPECTED[name]])
def test_sample_reads_as_expected(name):
    expected = EXPECTED[name]
    options = ReadOptions(target_lang="ja") if "three_languages" in name else None
    corpus = read_corpus([INPUTS / name], options)

    assert corpus.segments[["source", "target", "product"]].to_numpy().tolist() == [
        [source, target, product or Path(name).stem] for source, target, product in expected["segments"]
    ]
    assert (corpus.source_lang, corpus.target_lang) == (expected["source_lang"], expected["target_lang"])
    assert json.loads(json.dumps(asdict(corpus.reports[0])))["segments"] == len(expected["segments"])


@pytest.mark.parametrize("name", [name for name in EXPECTED if "refuse" in EXPECTED[name]])
def test_sample_is_refused(name):
    with pytest.raises(InputError, match=f"{name}.*{EXPECTED[name]['refuse']}"):
        read_corpus([INPUTS / name])


@pytest.mark.parametrize(
    ("name", "ids", "skipped"),
    [
        (
            "po_plural_fuzzy_obsolete_context.po",
            ["1", "2", "4", "5"],
            {"fuzzy (not yet confirmed by a translator)": 1, "no translation": 1, "obsolete": 1},
        ),
        (
            "sdlxliff_mrk_segments_tracked_changes.sdlxliff",
            ["u1:1", "u1:2"],
            {"marked as not to be translated": 1, "no translation": 1},
        ),
        ("xliff20_segments_ignorable_pc.xlf", ["u1:s1", "u1:s2", "u1"], {}),
        ("tmx_inline_bpt_ept_ph_it_ut_hi_sub.tmx", ["1", "2", "3", "4"], {"no source text": 1}),
    ],
)
def test_segments_can_be_traced_and_skips_are_counted(name, ids, skipped):
    corpus = read_corpus([INPUTS / name])
    assert corpus.segments["segment_id"].tolist() == ids
    assert corpus.reports[0].skipped == skipped
