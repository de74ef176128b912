import json
import subprocess
import sys

import pandas as pd
import pytest

QUICK = ("--aligner", "statistical")
CONTRACT = {
    "occurrences": "segment_id file product term source_text target_text translation valid",
    "pairs": "term translation count mle1 mle2 probability valid",
    "terms": "term index pooled_index occurrences translations products",
    "products": "product index segments terms",
    "findings": "id kind term product status",
}
DECISIONS = "language_pair,kind,term,translation,product,value,note\n"


@pytest.mark.model
def test_analyze_writes_the_contract_and_check_fails_on_what_is_new(run, sample, tmp_path, write):
    status, output, _ = run("analyze", sample, *QUICK, "--out", tmp_path)
    assert (status, "Consistency index" in output) == (0, True)
    for name, columns in CONTRACT.items():
        assert set(columns.split()) <= set(pd.read_csv(tmp_path / f"{name}.csv").columns)
    baseline = ("--baseline", tmp_path)
    assert run("check", sample, *QUICK, *baseline, "--fail-under", 50)[0] == 0
    status, output, _ = run("check", sample, *QUICK, *baseline, "--fail-under", 100)
    assert (status, "0 new findings" in output, "under 100" in output) == (1, True, True)

    later = write("later.csv", sample.read_text("utf-8") + "x-1,Reply to all,An alle zurück,Larkspur Mail\n")
    status, output, _ = run("check", later, *QUICK, *baseline, "--json", tmp_path / "check.json")
    assert (status, "later.csv, segment x-1: Reply to all" in output) == (1, True)
    verdict = json.loads((tmp_path / "check.json").read_text("utf-8"))
    finding = verdict["new_findings"][0]
    assert (verdict["passed"], finding["places"][0]["segment_id"]) == (False, "x-1")


@pytest.mark.model
def test_a_glossary_and_decisions_apply_to_their_run_only(run, sample, tmp_path, write, workspace):
    glossary = write("g.csv", "en,de\nfolder,Mappe\n")
    decisions = write("d.csv", DECISIONS + "en>de,not-a-term,file name,,,yes,\n")
    run("analyze", sample, *QUICK, "--glossary", glossary, "--decisions", decisions, "--out", tmp_path)
    findings = pd.read_csv(tmp_path / "findings.csv")
    assert "Ordner" in set(findings.query("kind == 'glossary'")["variants"])
    assert "file name" not in set(findings["term"])
    assert workspace.decisions.history().empty


@pytest.mark.parametrize(
    "arguments",
    [
        "check {empty}",
        "check {header}",
        "check missing.csv",
        "check {sample} --baseline {empty}",
        "check {sample} --baseline {sample}",
        "check {sample} --glossary {header}",
        "check {sample} --decisions {header}",
        "check {sample} --fail-under nan",
        "lookup word",
        "compare",
        "export report r.html",
        "glossary import {header}",
        "decisions undo 1",
    ],
)
def test_bad_input_is_exit_2(run, sample, write, arguments):
    files = {"sample": sample, "empty": write("empty.csv", ""), "header": write("header.csv", "en,de\n")}
    status, output, errors = run(*(word.format(**files) for word in arguments.split()))
    assert (status, output, "termqa: " in errors) == (2, "", True)


def test_the_round_trip(run, review, open_rows, suite, tmp_path):
    assert run("list")[1].startswith(review.id)
    finding = run("findings", "--kind", "within-product")[1].split()[0]
    assert run("decide", "prefer-expected", finding, "--note", "Agreed")[:2] == (0, "Saved as step 1.\n")
    assert "1 correction." in run("export", "corrections", tmp_path / "c.xlsx")[1]
    assert "Mail: Dateiname (3), Name der Datei (1)" in run("lookup", "file", "name")[1]
    open_rows(suite[:3] + suite[4:])
    output = run("compare", "--out", tmp_path)[1]
    assert f"Fixed: 1\n  {finding}" in output
    assert "Mail: 81.2 → 100.0" in output
    assert pd.read_csv(tmp_path / "finding-changes.csv")["change"].tolist() == ["still open", "fixed"]
    for what, name in [("report", "r.html"), ("glossary", "g.tbx"), ("training-data", "data"), ("tables", "tables")]:
        assert (run("export", what, tmp_path / name)[0], (tmp_path / name).exists()) == (0, True)
    assert "has 1 term." in run("glossary", "import", tmp_path / "g.tbx")[1]
    assert run("glossary", "export", tmp_path / "g.csv")[0] == 0
    assert "has 0 terms." in run("glossary", "clear")[1]


def test_a_conflicting_import_changes_nothing_until_told_who_wins(run, review, write, tmp_path):
    run("decide", "prefer", "print job", "Druckjob")
    theirs = write("d.csv", DECISIONS + "en>de,prefer,print job,,,Druckauftrag,\n")
    status, output, _ = run("decisions", "import", theirs)
    assert (status, "ours Druckjob, theirs Druckauftrag" in output, len(review.history())) == (1, True, 1)
    run("decisions", "import", theirs, "--conflicts", "theirs")
    run("decisions", "export", tmp_path / "ours.csv")
    assert (tmp_path / "ours.csv").read_text("utf-8-sig") == theirs.read_text()
    run("decisions", "undo", 2)
    assert "Druckauftrag (undone)" in run("decisions", "history")[1]
    assert [each.value for each in review.decisions] == ["Druckjob"]


def test_text_does_not_drive_the_terminal(run, review):
    review.prefer("file name", "\x1b]0;title\x07Name\nPassed")
    for command in (("lookup", "file name"), ("decisions", "history")):
        assert " ]0;title Name Passed" in run(*command)[1]


def test_help_loads_nothing_slow():
    code = "import sys; from termqa.commands.main import _parser; _parser()\n"
    code += "print({'pandas', 'numpy', 'streamlit'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "set()\n"


@pytest.mark.filterwarnings("error")
@pytest.mark.model
def test_a_check_of_nothing_but_placeholders_does_not_pass(run, write, tmp_path):
    file = write("p.csv", "en,de\nOpen the file name,%s\nClose the file name,{0}\n")
    status, _, errors = run("check", file, *QUICK, "--out", tmp_path)
    assert (status, "nothing was checked" in errors) == (2, True), errors


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("analyze {sample} --out {file}", "Name a folder"),
        ("export tables {file}", "Name a folder"),
        ("export training-data {file}", "Name a folder"),
        ("export corrections {file}", "written as .xlsx"),
        ("export report {file}", "written as .html"),
        ("check {sample} --json {file}/verdict.json", "no such folder"),
        ("analyze {sample} --swap", "Leave out --swap"),
        ("decisions undo 99999999999999999999", "no step"),
        ("decisions import {file}", "line 2: “dismiss:” is followed by"),
    ],
)
def test_a_slip_is_named_and_overwrites_nothing(run, review, sample, write, arguments, message):
    file = write("d.csv", text := DECISIONS + "en>de,dismiss:within,file name,,,Dateiname,\n")
    status, _, errors = run(*(word.format(sample=sample, file=file) for word in arguments.split()))
    assert (status, message in errors, file.read_text("utf-8")) == (2, True, text)


@pytest.mark.parametrize("arguments", ["findings", "decide prefer name Name"])
def test_a_mistyped_product_is_pointed_out(run, review, arguments):
    assert "no product “mail”" in run(*arguments.split(), "--product", "mail")[2]
    assert run(*arguments.split(), "--product", "Mail")[2] == ""


@pytest.mark.parametrize("arguments", [("prefer", "{}", "Druckjob"), ("not-a-term", "{}")])
def test_a_mistyped_term_is_pointed_out(run, review, arguments):
    assert "has “prnt job”" in run("decide", *(each.format("prnt job") for each in arguments))[2]
    assert run("decide", *(each.format("Print Jobs") for each in arguments))[2] == ""


def test_a_decision_that_names_the_usual_region_applies(run, review, write):
    run("decisions", "import", write("d.csv", DECISIONS + "en-US>de-DE,prefer,file name,,,Dateiname,\n"))
    assert "to-fix" in set(review.results.findings["status"])
