"""Exports, as the programs that they are meant for see them."""

import csv
import io
import os
import shutil
import subprocess

import pytest
from lxml import etree

import termqa

# What TBX 2008 allows of the elements that a glossary needs.
TBX = """
<!ELEMENT martif (martifHeader, text)> <!ATTLIST martif type (TBX) #REQUIRED xml:lang CDATA #REQUIRED>
<!ELEMENT martifHeader (fileDesc)> <!ELEMENT fileDesc (sourceDesc+)> <!ELEMENT sourceDesc (p+)> <!ELEMENT p (#PCDATA)>
<!ELEMENT text (body)> <!ELEMENT body (termEntry+)>
<!ELEMENT termEntry (note*, langSet+)> <!ATTLIST termEntry id ID #IMPLIED> <!ELEMENT note (#PCDATA)>
<!ELEMENT langSet (tig+)> <!ATTLIST langSet xml:lang CDATA #REQUIRED>
<!ELEMENT tig (term, termNote*)> <!ELEMENT term (#PCDATA)>
<!ELEMENT termNote (#PCDATA)> <!ATTLIST termNote type (administrativeStatus) #REQUIRED>
"""


def test_the_tbx_is_valid(review, write, tmp_path):
    review.prefer("print job", "Druckauftrag", note="<Style> & more")
    review.allow("print job", "Druckjob")
    review.load_glossary(write("g.csv", "en,de,status\nmount point,Mountpunkt,forbidden\n"))
    termqa.write_glossary(termqa.proposed_glossary(review.results), "de", tmp_path / "g.tbx")
    document = etree.parse(tmp_path / "g.tbx")
    etree.DTD(io.StringIO(TBX)).assertValid(document)
    statuses = {note.text for note in document.iter("termNote")}
    assert statuses == {"preferredTerm-admn-sts", "admittedTerm-admn-sts", "deprecatedTerm-admn-sts"}


@pytest.mark.browser
@pytest.mark.skipif(not shutil.which("soffice") and not os.environ.get("CI"), reason="needs LibreOffice")
def test_libreoffice_opens_the_workbook_and_runs_no_formula(open_rows, tmp_path):
    review = open_rows([("=2+2", "New [print job]", "=1+1 [Druckjob] 新規")])
    review.prefer("print job", "Druckauftrag", note="=3+3")
    termqa.write_corrections(review.results, tmp_path / "c.xlsx")
    profile, as_csv = (
        f"-env:UserInstallation={(tmp_path / 'profile').as_uri()}",
        "csv:Text - txt - csv (StarCalc):44,34,76",
    )
    subprocess.run(["soffice", profile, "--headless", "--convert-to", as_csv, "c.xlsx"], cwd=tmp_path, check=True)
    (row,) = csv.DictReader(io.StringIO((tmp_path / "c.csv").read_text("utf-8")))
    shown = [row[name] for name in ("Product", "Target", "Preferred", "Note")]
    assert shown == ["=2+2", "=1+1 Druckjob 新規", "Druckauftrag", "=3+3"]
