"""Whatever is decided and whatever the glossary says, the outputs agree with each other."""

import random
from contextlib import suppress

import pandas as pd
import pytest

import termqa
from termqa.glossary.entries import Entry, Glossary

WAYS = {
    "file name": ["Dateiname", "Dateititel", "Aktenbezeichnung"],
    "print job": ["Druckauftrag", "Druckjob", "Ausgabevorgang"],
    "mail server": ["Mailserver", "Postrechner", "Briefdienst"],
}
PRODUCTS = ["Mail", "Notes", "Backup"]
FRAMES = [("[{}]", "[{}]"), ("New [{}]", "Neuer [{}]"), ("The [{}] is lost.", "Der [{}] fehlt.")]


def random_review(chance, open_rows, workspace):
    rows = []
    for _ in range(chance.randint(12, 40)):
        term, (source, target) = chance.choice(list(WAYS)), chance.choice(FRAMES)
        (way,) = chance.choices(WAYS[term], [5, 3, 1])
        rows.append((chance.choice(PRODUCTS), source.format(term), target.format(way)))
    review = open_rows(rows)
    entries = []
    for term, ways in WAYS.items():
        first, second = chance.sample(ways, 2)
        entries += chance.choice([[], [], [Entry(term, (first,), (second,))], [Entry(term, (), (second,))]])
    glossary_comes_at = chance.randrange(5)
    for step in range(5):
        if step == glossary_comes_at and entries:
            workspace.glossaries.add("en>de", Glossary(entries), "glossary.csv")
        with suppress(termqa.InputError):  # A forbidden choice, or a tie.
            decide(chance, review)
    return rows, review, {(entry.term, text) for entry in entries for text in entry.forbidden}


def decide(chance, review):
    term, product = chance.choice(list(WAYS)), chance.choice(["", "", *PRODUCTS])
    ids = review.results.worklist.findings["id"].tolist()
    some = chance.sample(ids, min(len(ids), 2))
    chance.choice(
        [
            lambda: review.prefer(term, chance.choice(WAYS[term]), product),
            lambda: review.prefer(term, chance.choice(WAYS[term]), product),
            lambda: review.allow(term, chance.choice(WAYS[term]), product),
            lambda: review.prefer_expected(some),
            lambda: review.dismiss(some),
        ]
    )()


def term_in(text):
    return next(term for term in WAYS if term in text.lower())


def way_in(text):
    return next(way for ways in WAYS.values() for way in ways if way in text)


@pytest.mark.parametrize("seed", range(8))
def test_the_outputs_obey_one_ruling(seed, open_rows, workspace):
    rows, review, forbidden = random_review(random.Random(seed), open_rows, workspace)
    results = review.results
    corrections = results.worklist.corrections(include_open=True).query("expected != ''")
    findings = results.worklist.select(statuses=termqa.UNRESOLVED).query("expected != '' and kind != 'same-target'")

    recommended = {(term_in(row.term), way_in(row.expected)) for row in pd.concat([corrections, findings]).itertuples()}
    recommended |= {(entry.term, way) for entry in termqa.proposed_glossary(results).entries for way in entry.approved}
    assert not recommended & forbidden
    assert (corrections["expected"].map(way_in).groupby(corrections["segment"]).nunique() == 1).all()
    assert not [row for row in corrections.itertuples() if way_in(row.expected) in row.target]

    asked = results.worklist.corrections()
    for row in asked.itertuples():
        product, source, target = rows[row.segment]
        rows[row.segment] = product, source, target.replace(way_in(target), way_in(row.expected))
    assert open_rows(rows).results.worklist.corrections().empty


@pytest.mark.parametrize("seed", range(3))
def test_the_order_of_the_rows_changes_no_finding(seed, open_rows, workspace):
    rows, review, _ = random_review(random.Random(seed), open_rows, workspace)
    random.Random(seed).shuffle(rows)
    ours, theirs = (each.results.findings.set_index("id").sort_index() for each in (review, open_rows(rows)))
    pd.testing.assert_frame_equal(ours, theirs)
