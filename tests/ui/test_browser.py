"""The real server in a real browser."""

import csv
import re

import pandas as pd
from playwright.sync_api import expect

from termqa import Settings, analyze, read_corpus
from termqa.glossary.entries import Entry, Glossary

HOSTILE = '![x](/leak) <img src="/leak"> <a href="/leak">y</a> **z** %{x} :red[w]'


def test_a_label_survives_a_restart(driver, page, navigate, workspace, japanese_sample):
    wrong = page.get_by_role("row").filter(has_text="復旧キー").get_by_role("button", name="Wrong")
    to_fix = page.get_by_test_id("stMetric").filter(has_text="Segments to fix").get_by_test_id("stMetricValue")
    with driver.dashboard(workspace.folder, page) as address:
        page.goto(address)
        page.get_by_text("Settings", exact=True).click()
        page.get_by_text("Statistical", exact=True).click()
        page.locator("input[type=file]").set_input_files(japanese_sample)
        expect(page.get_by_text("437 segments in 6 products")).to_be_visible()
        page.get_by_role("button", name="Analyse").click()
        expect(page.get_by_role("button", name="Cancel")).to_be_visible()
        expect(page.get_by_role("heading", name="Overview")).to_be_visible()

        page.locator(".st-key-heat_map td a").first.click()
        expect(page.locator(".st-key-within input")).to_have_value(re.compile("Larkspur"))
        expect(page.get_by_test_id("stMetric").filter(has_text="Index in the chosen product")).to_be_visible()
        navigate(page, "Overview")
        page.get_by_role("link", name="Larkspur Backup").click()
        page.locator(".st-key-terms a").first.click()
        expect(page.locator(".st-key-within input")).to_have_value("Larkspur Backup")

        navigate(page, "Terms")
        page.get_by_role("link", name="recovery key").click()
        expect(page.locator("[lang=ja] mark.tq-orange").filter(has_text="復旧キー")).to_have_count(3)
        expect(to_fix).not_to_have_text("0")
        page.get_by_role("tab", name="Pairs").click()
        wrong.click()
        expect(to_fix).to_have_text("0")
        term_url = page.url.removeprefix(address)

        navigate(page, "Annotate")
        page.get_by_role("tab", name="Classifier").click()
        page.get_by_role("button", name="Retrain").click()
        expect(page.get_by_text("Accept all").first).to_be_visible()

        # The tab that was open for one term must not stay open for the next.
        navigate(page, "Terms")
        page.get_by_role("link", name="mail server").click()
        expect(page.get_by_role("tab", name="Segments")).to_have_attribute("aria-selected", "true")

    with driver.dashboard(workspace.folder, page) as address:
        page.goto(address + term_url)
        expect(wrong).to_have_attribute("aria-pressed", "true")
        navigate(page, "Annotate")
        page.get_by_role("tab", name="Classifier").click()
        expect(page.get_by_text("1 label of yours")).to_be_visible()


def test_from_findings_to_corrections_to_the_next_release(driver, page, navigate, workspace, german_sample, tmp_path):
    review = workspace.analyze(read_corpus([german_sample]), Settings("statistical"))
    first, second, third = review.results.worklist.select(["within-product"]).head(3).itertuples()
    saved = page.locator(".st-key-undo_bar")
    with driver.dashboard(workspace.folder, page) as address:
        page.goto(f"{address}/findings?kind=Several+translations+in+a+product")
        page.locator(f"a[href*='{first.id}']").click()
        expect(page.locator("mark.tq-orange").first).to_be_visible()
        page.get_by_label("Note (optional)").fill("Style guide & more")
        page.get_by_role("button", name="Prefer", exact=True).first.click()
        expect(saved).to_contain_text(f"{first.expected} preferred")
        page.get_by_role("link", name="Next finding").click()
        expect(page.get_by_role("heading", name=second.term)).to_be_visible()
        page.get_by_role("link", name="All findings").click()
        expect(page.locator(".st-key-kind input")).to_have_value("Several translations in a product")
        for finding in (second, third):
            page.locator(f"[name=ticked][value={finding.id}]").check()
        page.locator(".tq-bulk").get_by_role("button", name="Dismiss").click()
        expect(saved).to_contain_text("2 findings, dismissed")
        navigate(page, "Decisions")
        page.locator(".st-key-history").get_by_role("button", name="Undo").first.click()
        expect(page.get_by_text("Undone")).to_be_visible()
        assert [(each.kind, each.note) for each in review.decisions] == [("prefer", "Style guide & more")]

        navigate(page, "Export")
        with page.expect_download() as download:
            page.get_by_role("button", name="Excel").click()
        release = review.analysis.segments.set_index("segment_id")[["source", "target", "product"]]
        for row in pd.read_excel(download.value.path(), dtype=str, engine="openpyxl").to_dict("records"):
            release.loc[row["Segment id"], "target"] = row["Target"].replace(row["Found"], row["Preferred"])
        release.rename(columns={"source": "en", "target": "de"}).to_csv(tmp_path / "next.csv", index=False)

        page.goto(address)
        page.get_by_text("Settings", exact=True).click()
        page.get_by_text("Statistical", exact=True).click()
        page.locator("input[type=file]").set_input_files(tmp_path / "next.csv")
        page.get_by_role("button", name="Analyse").click()
        expect(page.get_by_role("heading", name="Overview")).to_be_visible()
        navigate(page, "Compare")
        expect(page.locator(f".st-key-changed a[href*='{first.id}']")).to_be_visible()
        expect(page.locator(f".st-key-changed a[href*='{second.id}']")).to_have_count(0)


def test_a_merge_is_split_again(driver, page, review):
    translations = page.get_by_test_id("stMetric").filter(has_text="Translations").get_by_test_id("stMetricValue")
    with driver.dashboard(review.workspace.folder, page) as address:
        page.goto(f"{address}/term?term=recovery+key&tab=Decide")
        for button, count in (("Merge", "1"), ("Split", "2")):
            page.get_by_role("button", name=button).click()
            expect(translations).to_have_text(count)


def test_hostile_text_stays_text(driver, page, workspace, tmp_path):
    with (tmp_path / "hostile.csv").open("w", newline="", encoding="utf-8") as file:
        rows = [["The file name", f"Der {name}", "A"] for name in ["Dateiname", "Dateititel"] * 3]
        csv.writer(file).writerows([["en", "de", "product"], *rows])
    corpus = read_corpus([tmp_path / "hostile.csv"])
    # Set after reading, which would clean some of it away.
    corpus.segments[["product", "file", "segment_id"]] = HOSTILE
    analysis = analyze(corpus, Settings("statistical"), name=HOSTILE)
    analysis.segments["target"] += " " + HOSTILE
    analysis.pairs["translation"] = analysis.forms["form"] = [f"{HOSTILE} {pair}" for pair in analysis.pairs.index]
    review = workspace.add(analysis)
    review.label(review.results.pairs[["term", "translation"]].itertuples(index=False), True)
    review.prefer("file name", HOSTILE, HOSTILE, HOSTILE)
    workspace.glossaries.add("en>de", Glossary([Entry(HOSTILE, (HOSTILE,), note=HOSTILE)]), HOSTILE)
    finding = review.results.worklist.select(["within-product"])["id"].iloc[0]
    workspace.add(analysis)
    with driver.dashboard(workspace.folder, page) as address:
        for path, place in [
            ("", ".st-key-stored"),
            ("overview", ".st-key-heat_map"),
            ("terms", ".st-key-terms"),
            ("term?term=file+name", "tbody"),
            ("term?term=file+name&tab=Products", ".legend"),
            ("annotate?view=Labels", ".st-key-labelled"),
            ("term?term=file+name&tab=Decide", ".st-key-term_choices"),
            ("findings?status=Any+status", ".st-key-findings"),
            (f"finding?id={finding}", ".st-key-choices"),
            ("decisions", ".st-key-history"),
            ("glossary", "tbody"),
            ("lookup?phrase=file+name", ".st-key-cards"),
            ("compare?change=Still+open", ".st-key-changed"),
        ]:
            page.goto(f"{address}/{path}")
            expect(page.locator(place).first).to_contain_text(HOSTILE[:16])
            expect(page.locator("[src='/leak'], a[href='/leak']")).to_have_count(0)
        page.goto(address)
        page.locator("input[type=file]").set_input_files({"name": "**b** <i>.tmx", "mimeType": "", "buffer": b"<t"})
        expect(page.get_by_role("alert")).to_contain_text("__b__ _i_.tmx")
