import json
import os
import re
import sqlite3
import subprocess
import sys
from pathlib import Path

import pandas as pd
import pytest

from termqa import Results, Settings, TermKind, analyze
from termqa.alignment import spans
from termqa.analysis.record import TABLES
from termqa.corpus.sides import EnglishIsTarget, language_pair
from termqa.glossary.entries import Entry, Glossary
from termqa.languages import get_language
from termqa.languages.english.keys import term_key
from termqa.support.cache import Cache
from termqa.support.errors import InputError

PLANTED = json.loads((Path(__file__).parents[1] / "planted_terms.json").read_text(encoding="utf-8"))
STATISTICAL = Settings(aligner="statistical")
pytestmark = pytest.mark.model


@pytest.fixture(scope="module")
def cache(tmp_path_factory):
    return Cache(tmp_path_factory.mktemp("cache") / "cache.sqlite")


def compounds(table):
    return table[table["kind"] == TermKind.COMPOUND]


def assert_planted(results, language):
    planted, same = PLANTED[language], get_language(language).same_translation
    flagged = compounds(results.terms).query("translations > 1")
    assert set(map(term_key, flagged["term"])) == set(planted["inconsistent"])
    for term, expected in planted["inconsistent"].items():
        reported = results.breakdown(results.matcher.term(term))["translation"].unique()
        assert len(reported) == len(expected)
        assert all(any(same(one, other) for other in reported) for one in expected)
    checked = [term for term in planted["consistent"] if results.matcher.term(term) is not None]
    assert len(checked) >= 0.9 * len(planted["consistent"])


@pytest.mark.parametrize("language", ["ja", "de"])
@pytest.mark.parametrize("aligner", ["hybrid", "embedding"])
def test_planted_inconsistencies_are_found_and_inflections_are_not(samples, cache, language, aligner):
    assert_planted(Results(analyze(samples[language], Settings(aligner=aligner), cache=cache)), language)


@pytest.mark.parametrize("language", ["ja", "de"])
def test_statistics_alone_find_most_even_in_a_small_file(samples, language):
    terms = compounds(Results(analyze(samples[language], STATISTICAL)).terms)
    flagged = set(map(term_key, terms.loc[terms["translations"] > 1, "term"]))
    planted = set(PLANTED[language]["inconsistent"])
    assert len(flagged & planted) >= 0.7 * len(planted)
    assert len(flagged & planted) >= 0.8 * len(flagged)


def test_a_large_corpus_encodes_only_what_is_disputed(samples, monkeypatch, tmp_path):
    def cached_entries(name, settings):
        results = Results(analyze(samples["de"], settings, cache=Cache(tmp_path / name)))
        return results, sqlite3.connect(tmp_path / name).execute("SELECT count(*) FROM entries").fetchone()[0]

    monkeypatch.setattr("termqa.pipeline.word_profile", lambda profile: "plain")  # Words would be cached too.
    _, tags = cached_entries("tags", STATISTICAL)
    _, tags_and_all = cached_entries("all", Settings())
    monkeypatch.setattr(spans, "_SMALL_CORPUS_WORDS", 0)
    results, tags_and_disputed = cached_entries("disputed", Settings())
    assert_planted(results, "de")
    assert 0 < tags_and_disputed - tags < 0.6 * (tags_and_all - tags)


def test_similarities_are_not_reused_at_another_temperature(corpus_of, monkeypatch, tmp_path):
    corpus = corpus_of([("The file name", "Der Dateiname"), ("A long file name", "Ein langer Name der Datei")])
    analyze(corpus, cache=Cache(tmp_path / "cache"))
    monkeypatch.setattr("termqa.alignment.embedding._TEMPERATURE", 0.5)
    assert analyze(corpus, cache=Cache(tmp_path / "cache")).pairs.equals(analyze(corpus).pairs)


def test_the_same_input_gives_the_same_analysis_with_or_without_the_cache(samples, cache):
    first, *others = [analyze(samples["ja"], cache=each) for each in (Cache(), cache, cache)]
    for other in others:
        for name in TABLES:
            pd.testing.assert_frame_equal(getattr(first, name), getattr(other, name), check_exact=True)
    assert {"termqa", "tagger", "encoder", "precision", "device"} <= set(first.summary.versions)


def test_the_cache_holds_no_text_and_may_be_damaged(samples, tmp_path):
    path = tmp_path / "cache.sqlite"
    expected = analyze(samples["de"], STATISTICAL, cache=Cache(path))
    assert sqlite3.connect(path).execute("SELECT count(*) FROM entries").fetchone()[0] > 100
    assert b"folder" not in path.read_bytes()
    path.write_bytes(b"damaged" * 100)
    assert analyze(samples["de"], STATISTICAL, cache=Cache(path)).pairs.equals(expected.pairs)


@pytest.mark.parametrize(
    ("language", "targets", "expected"),
    [
        ("zh", ["网络连接已断开。", "请检查网络连接。", "无法建立网路连线。"], {"网络连接": 2, "网路连线": 1}),
        (
            "ko",
            ["네트워크 연결이 끊어졌습니다.", "네트워크 연결을 확인하십시오.", "네트워크 접속을 만들 수 없습니다."],
            {"네트워크 연결": 2, "네트워크 접속": 1},
        ),
        (
            "fr",
            [
                "La connexion réseau est perdue.",
                "Vérifiez les connexions réseau.",
                "Impossible de créer la liaison réseau.",
            ],
            {"connexion réseau": 2, "liaison réseau": 1},
        ),
        (
            "ru",
            [
                "Сетевое соединение потеряно.",
                "Проверьте сетевые соединения.",
                "Не удалось создать сетевое подключение.",
            ],
            {"Сетевое соединение": 2, "сетевое подключение": 1},
        ),
    ],
)
def test_three_segments_are_enough(corpus_of, language, targets, expected):
    sources = [
        "The network connection is lost.",
        "Check the network connections.",
        "Cannot create the network connection.",
    ]
    results = Results(analyze(corpus_of(list(zip(sources, targets, strict=True)), language)))
    assert (
        results.breakdown(results.matcher.term("network connection")).set_index("translation")["count"].to_dict()
        == expected
    )


def test_a_term_at_the_end_of_a_very_long_segment(samples, corpus_of):
    rows = samples["de"].segments[["source", "target"]]
    sentences = rows[rows["source"].str.endswith(".") & rows["target"].str.endswith(".")].head(120)
    source, target = (" ".join(sentences[side]) for side in ("source", "target"))
    long = (f"{source} Then clean the drip tray.", f"{target} Reinigen Sie dann die Tropfschale.")
    assert len(long[0].split()) > 700
    occurrences = Results(
        analyze(corpus_of([long, ("Empty the drip tray.", "Leeren Sie die Auffangschale.")]))
    ).occurrences
    found = occurrences[(occurrences["term"] == "drip tray") & occurrences["valid"]]
    assert found["target_text"].tolist() == ["Tropfschale", "Auffangschale"]


def test_copies_of_a_segment_each_count(corpus_of):
    rows = [("Enter the file name.", "Geben Sie den Dateinamen ein.")] * 3 + [("File name", "Name der Datei")]
    results = Results(analyze(corpus_of(rows)))
    assert results.occurrences.query("term == 'file name'")["segment_id"].tolist() == ["1", "2", "3", "4"]
    assert compounds(results.pairs)["mle1"].sort_values().tolist() == [0.25, 0.75]
    assert results.index == 62.5


@pytest.mark.parametrize("aligner", ["hybrid", "statistical", "embedding"])
def test_targets_without_words_give_no_index(corpus_of, aligner):
    results = Results(analyze(corpus_of([("The file name", "%s"), ("A file name", "...")]), Settings(aligner=aligner)))
    assert results.occurrences["valid"].tolist() == [False] * 6
    assert pd.isna(results.index)


def test_segments_without_terms_get_their_other_findings(corpus_of):
    results = Results(analyze(corpus_of([("Yes", "Ja"), ("No", "Nein"), ("No", "Nee")]), STATISTICAL))
    assert (results.findings["term"].tolist(), results.terms.empty, pd.isna(results.index)) == (["No"], True, True)


def test_english_must_be_the_source(samples, corpus_of):
    with pytest.raises(EnglishIsTarget, match="--swap"):
        analyze(samples["de"].swapped())
    with pytest.raises(InputError, match=r"have none \(fr to de\)"):
        analyze(corpus_of([("Oui", "Ja")], source_lang="fr"))


def test_regional_variants_share_decisions_only_where_they_are_the_usual_one():
    assert language_pair("en-US", "ja-JP") == language_pair("en", "ja") == "en>ja"
    assert language_pair("en", "zh-CN") == language_pair("en", "zh-Hans") != language_pair("en", "zh-TW")
    assert language_pair("en", "pt-BR") != language_pair("en", "pt-PT")


def run_offline(tmp_path, *options):
    sample = Path(__file__).parents[2] / "sample_data" / "larkspur.en-de.csv"
    command = [sys.executable, "-m", "termqa", "analyze", sample, "--workspace", tmp_path / "workspace", *options]
    environment = {**os.environ, "HF_HUB_OFFLINE": "1", "HF_HUB_CACHE": str(tmp_path / "no models")}
    return subprocess.run(command, env=environment, capture_output=True, encoding="utf-8", check=False)


def test_a_failed_download_says_what_to_do_and_statistics_need_none(tmp_path):
    failed = run_offline(tmp_path)
    assert failed.returncode == 2
    assert "choose the statistical aligner" in failed.stderr
    assert "Traceback" not in failed.stderr
    assert run_offline(tmp_path, "--aligner", "statistical").returncode == 0


@pytest.mark.model
def test_no_translation_is_a_piece_of_a_word(samples):
    results = Results(analyze(samples["de"], Settings("statistical")))
    words = set(re.findall(r"\w+", " ".join(compounds(results.pairs)["translation"])))
    assert not words & {"Suchergeb", "Fotomedia", "Anmelde"}
    assert {"Suchergebnis", "Suchergebnisse"} & words


@pytest.mark.parametrize("language", ["ja", "de"])
def test_planted_words_come_early_and_two_meanings_are_no_finding(samples, cache, language):
    results = Results(analyze(samples[language], cache=cache))
    found = results.worklist.select(statuses=["open"])["term"].tolist()
    assert {"delete", "sender", "slideshow", "Save As"} <= set(found[:10])
    assert "light" not in found
    assert results.meanings(results.matcher.term("light"))["meaning"].nunique() == 2
    assert results.pairs.query("term == 'delete'")["valid"].all()


def test_a_verb_of_the_glossary_is_checked_in_all_its_forms(corpus_of):
    rows = [
        ("Remove the rule", "Regel entfernen"),
        ("You can remove it later.", "Sie können es später entfernen."),
        ("The label was removed.", "Das Label wurde entfernt."),
        ("The photo was removed.", "Das Foto wurde gelöscht."),
    ]
    results = Results(
        analyze(corpus_of(rows), tracked_terms=["remove"]), glossary=Glossary([Entry("remove", ("entfernen",))])
    )
    assert results.occurrences.query("term == 'remove'")["valid"].tolist() == [True] * 4
    assert results.worklist.corrections(include_open=True)[["segment_id", "expected"]].values.tolist() == [
        ["4", "entfernen"]
    ]
