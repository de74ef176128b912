"""`check` fails on new or changed segments that depart and on new rules, and on nothing else."""

import random

import pytest

import termqa


@pytest.fixture
def accept(tmp_path):
    def baseline(review):
        termqa.write_tables(review.results, tmp_path / "baseline")
        return termqa.read_baseline(tmp_path / "baseline")

    return baseline


def blamed(review, baseline):
    verdict = termqa.check(review.results, baseline)
    targets = {place["target"] for finding in verdict.new_findings for place in finding["places"]}
    assert verdict.passed == (not targets)
    return targets


@pytest.mark.parametrize("seed", range(4))
def test_untouched_text_passes_whatever_is_deleted_moved_or_renamed(review, open_rows, suite, accept, seed):
    kept = random.Random(seed).sample(suite, 6)
    assert blamed(open_rows([(f"{product} 2", *texts) for product, *texts in kept]), accept(review)) == set()


def test_new_segments_fail_even_where_they_outvote_the_baseline(review, open_rows, suite, accept):
    more = [("Mail", f"Job {n}: [print job]", f"Nr. {n}: [Druckjob]") for n in range(5)]
    assert blamed(open_rows(suite + more), accept(review)) == {f"Nr. {n}: Druckjob" for n in range(5)}


def test_a_new_segment_may_follow_its_own_product(review, open_rows, suite, accept):
    assert blamed(open_rows([*suite, ("Notes", "First [print job]", "Erster [Druckjob]")]), accept(review)) == set()


def test_another_use_of_a_known_forbidden_translation_fails(review, open_rows, suite, accept, write):
    review.load_glossary(write("g.csv", "en,de,status\nprint job,Druckjob,forbidden\n"))
    baseline = accept(review)
    assert blamed(review, baseline) == set()
    assert blamed(open_rows([*suite, suite[-1]]), baseline) == {"Letzter Druckjob"}


def test_old_segments_fail_on_a_new_rule(review, accept, write):
    baseline = accept(review)
    review.prefer("file name", "Dateiname")
    assert blamed(review, baseline) == {"Der Name der Datei ist leer."}
    baseline = accept(review)
    review.load_glossary(write("g.csv", "en,de\nprint job,Druckauftrag\n"))
    assert blamed(review, baseline) == {"Letzter Druckjob"}


def test_a_better_analysis_of_the_same_text_passes(review, open_rows, suite, accept):
    no_terms = open_rows([[cell.replace("[", "").replace("]", "") for cell in row] for row in suite])
    assert blamed(review, accept(no_terms)) == set()


def test_an_old_baseline_is_refused_with_the_command_that_remakes_it(run, sample, write):
    status, _, errors = run("check", sample, "--baseline", write("findings.csv", "id,kind\n"))
    assert (status, "termqa analyze FILES --out DIR" in errors) == (2, True)


def test_an_unforeseen_fault_exits_with_2(run, sample, monkeypatch):
    monkeypatch.setattr("termqa.Workspace.evaluate", lambda *_, **__: 1 / 0)
    assert run("check", sample)[0] == 2
