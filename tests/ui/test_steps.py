"""A click does what the user saw, once."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

STALE = "changed since you saw it"


@pytest.fixture
def visit(driver, new_page, review):
    """Opens a path in a new browser, on a laptop's screen."""
    with driver.dashboard(review.workspace.folder) as address:

        def open_(path, width=1280):
            page = new_page(width, 800)
            page.context.request.get(f"{address}/?token={review.workspace.keys.token()}")
            page.goto(f"{address}/{path}")
            return page

        yield open_


@pytest.fixture
def long_list(open_rows):
    targets = ("Seite {} öffnen", "Blatt {} zeigen")
    return open_rows([("A", f"Open page {n}", target.format(n)) for n in range(30) for target in targets])


def button(page, name):
    return page.get_by_role("button", name=re.compile(f"^(download )?{name}")).first


def saved(page):
    return page.locator(".st-key-undo_bar")


def test_two_browsers_cannot_overwrite_each_other_unseen(visit, review):
    ours, theirs = visit("annotate"), visit("annotate")

    def press_in_both(our_button, their_button, is_done):
        expect(their_button).to_be_enabled()
        our_button.click()
        expect(is_done).to_be_visible()
        their_button.click()
        expect(theirs.get_by_role("alert")).to_contain_text(STALE)

    def go_in_both(path):
        for page in (ours, theirs):
            page.goto(page.url.rpartition("/")[0] + path)

    press_in_both(button(ours, "Right"), button(theirs, "Wrong"), ours.get_by_text("labelled right"))
    assert [each.value for each in review.decisions] == ["valid"]

    go_in_both(f"/finding?id={review.results.worklist.select(['within-product'])['id'].iloc[0]}")
    first, second = (
        page.get_by_role("button", name="Prefer", exact=True).nth(n) for n, page in enumerate((ours, theirs))
    )
    press_in_both(first, second, ours.get_by_text("Saved:"))
    assert review.workspace.decisions.last_step() == 2

    review.retrain()
    go_in_both("/annotate?view=Classifier")
    expect(button(theirs, "Go back")).to_be_enabled()
    review.retrain("paper")
    button(theirs, "Go back").click()
    expect(theirs.get_by_role("alert")).to_contain_text(STALE)
    assert review.classifier.recipe == "paper"


def test_a_stale_list_prefers_nothing_but_what_is_in_bold(visit, review):
    finding = review.results.worklist.select(["within-product"]).query("expected != ''").iloc[0]
    page = visit(f"findings?find={finding['id']}")
    prefer = page.locator("tbody").get_by_role("button", name="Prefer")
    expect(prefer).to_have_count(1)
    review.label([(finding["term"], finding["expected"])], False)
    prefer.click()
    expect(page.get_by_role("alert")).to_contain_text(STALE)
    assert [each.kind for each in review.decisions] == ["label"]


def test_a_double_click_and_a_held_key_are_one_step_each(visit, review, long_list):
    page = visit(f"findings?analysis={long_list.id}")
    page.locator("tbody").get_by_role("button", name="Dismiss").nth(12).dblclick(delay=150)
    expect(saved(page)).to_contain_text("dismissed")
    expect(saved(page)).to_be_in_viewport()

    page = visit(f"annotate?analysis={review.id}")
    pair = page.locator(".st-key-queue_pair .tq-large")
    expect(button(page, "Wrong")).to_be_visible()
    page.keyboard.down("n")
    expect(saved(page)).to_contain_text("labelled wrong")
    for _ in range(10):
        page.keyboard.down("n")
        page.wait_for_timeout(50)
    page.keyboard.up("n")

    waiting = pair.inner_text()
    page.keyboard.press("s")
    expect(saved(page)).to_contain_text("Skipped")
    page.keyboard.press("u")
    expect(pair).to_have_text(waiting)
    assert (review.workspace.decisions.last_step(), len(review.decisions), len(long_list.decisions)) == (2, 1, 1)


def test_the_map_chooses_what_is_visible_and_keeps_its_view(visit, review):
    page = visit("annotate?view=Map")
    chart, chosen = page.locator(".st-key-scatter .js-plotly-plot"), page.get_by_role("heading", name="chosen")

    def lasso(*corners):
        box = chart.locator(".nsewdrag").bounding_box()
        points = [(box["x"] + x * box["width"], box["y"] + y * box["height"]) for x, y in corners]
        page.mouse.move(*points[0])
        page.mouse.down()
        for point in [*points[1:], points[0]]:
            page.mouse.move(*point, steps=5)
        page.mouse.up()

    def view():
        return chart.evaluate("chart => [chart.layout.dragmode, chart.layout.xaxis.range]")

    chart.locator(".legend .traces").filter(has_text="Valid").click()
    page.wait_for_function("document.querySelector('.js-plotly-plot').data[1].visible === 'legendonly'")
    chart.get_by_role("button", name="Lasso Select").click()
    everything = (0.03, 0.005), (0.995, 0.005), (0.995, 0.995), (0.03, 0.995)
    lasso(*everything)
    expect(chosen).to_contain_text(f"{(~review.results.pairs['valid']).sum()} pair")
    lasso((0.005, 0.3), (0.005, 0.7), (0.025, 0.7), (0.025, 0.3))
    expect(chosen).to_have_count(0)

    lasso(*everything)
    expect(chosen).to_be_visible()
    chart.get_by_role("button", name="Zoom in").click()
    before = view()
    page.locator(".st-key-chosen").get_by_role("button", name="Right").first.click()
    expect(button(page, "Label all wrong")).to_contain_text("replacing 1 label")
    expect(chart.locator(".legend")).to_contain_text("Labelled right")
    page.wait_for_timeout(500)
    assert view() == before


def test_an_export_is_of_now_and_says_when_it_fails(visit, review):
    first, second = review.results.pairs[["term", "translation"]].head(2).itertuples(index=False)
    review.label([first], True)
    page = visit("annotate?view=Labels")
    page.get_by_text("Export and import").click()
    export = page.get_by_test_id("stDownloadButton").get_by_role("button").first
    expect(export).to_be_visible()
    review.label([second], False)
    with page.expect_download() as download:
        export.click()
    assert second.translation in Path(download.value.path()).read_text("utf-8-sig")

    review.prefer("recovery key", "回復キー")
    page = visit("export")
    expect(button(page, "Excel")).to_be_enabled()
    review.workspace.decisions.undo(review.workspace.decisions.last_step())
    folder = review.workspace.folder
    folder.rename(folder.with_name("moved away"))
    button(page, "Excel").click()
    expect(page.get_by_role("alert").first).to_contain_text("could not be exported")


def test_load_keeps_what_was_said_and_shows_the_run(visit, german_sample, tmp_path):
    def upload(nth, name, text):
        page.locator("input[type=file]").nth(nth).set_input_files(
            {"name": name, "mimeType": "", "buffer": text.encode()}
        )

    page = visit("")
    page.locator("input[type=file]").set_input_files(german_sample)
    page.get_by_label("Name of the analysis").fill("Spring")
    page.keyboard.press("Enter")
    upload(1, "terms.csv", "en,de\nfile name,Dateiname\n")
    expect(page.get_by_text("1 term.")).to_be_visible()
    upload(0, "broken.tmx", "<tmx")
    expect(page.get_by_role("alert")).to_contain_text("remove it with the cross")
    page.get_by_role("button", name="Remove broken.tmx").click()
    upload(0, "more.csv", "en,de\nOpen,Öffnen\n")
    expect(page.get_by_role("heading", name="438 segments")).to_be_visible()
    expect(page.get_by_text("1 term.")).to_be_visible()
    expect(page.get_by_label("Name of the analysis")).to_have_value("Spring")
    button(page, "Analyse").dblclick()
    expect(button(page, "Cancel")).to_be_in_viewport()
    expect(page.get_by_role("button", name="Cancel")).to_have_count(1)
    button(page, "Cancel").click()
    expect(page.get_by_role("button", name="Cancel")).to_have_count(0)


def test_back_reload_and_all_findings_return_to_the_same_rows(visit, long_list):
    page = visit("findings?status=Any+status", width=960)
    rows = page.get_by_text(re.compile(r"^16–\d+ of"))
    page.get_by_test_id("stPaginationNext").click()
    for go_back in (page.go_back, page.get_by_role("link", name="All findings").click):
        expect(rows).to_be_visible()
        page.locator(".st-key-findings tbody a").first.click()
        expect(page.get_by_role("link", name="All findings")).to_be_visible()
        go_back()
    expect(rows).to_be_visible()
    page.reload()
    expect(rows).to_be_visible()
    assert "status=Any+status" in page.url


def test_one_click_sets_a_meaning_apart_and_one_joins_it_again(visit, review):
    worklist = review.results.worklist
    (finding,) = worklist.select(["within-product"], search="消去")["id"]
    page = visit(f"finding?id={finding}")
    page.get_by_role("row").filter(has_text="消去").get_by_role("button", name="Two meanings").click()
    expect(page.get_by_text("are two meanings of “delete”")).to_be_visible()
    assert finding not in set(review.results.findings["id"])

    page = visit("term?term=delete&tab=Decide")
    expect(page.get_by_text("Split into 2 meanings")).to_be_visible()
    page.get_by_role("button", name="The same").click()
    expect(page.get_by_text("Split into 2 meanings")).to_have_count(0)
    assert review.results.worklist.by_id(finding)["status"].tolist() == ["open"]
