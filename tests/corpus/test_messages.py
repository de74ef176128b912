"""A message is read whole: its forms, branches, codes, address and state."""

import shutil
import subprocess

import pytest

from termqa import read_corpus
from termqa.commands.main import main


def po(body, language="de", plural="nplurals=2; plural=n != 1;"):
    header = f"Language: {language}\\nPlural-Forms: {plural}\\nContent-Type: text/plain; charset=UTF-8\\n"
    return f'msgid ""\nmsgstr "{header}"\n\n{body}'


def xliff(*files):
    opening = '<file original="app" source-language="en" target-language="de"><body>'
    body = "".join(f"{opening}{units}</body></file>" for units in files)
    return f'<xliff version="1.2" xmlns="urn:oasis:names:tc:xliff:document:1.2" xmlns:mq="MQXliff">{body}</xliff>'


def unit(target="<target>Öffnen</target>", attributes=""):
    return f'<trans-unit id="1" {attributes}><source>Open</source>{target}</trans-unit>'


def xliff_2(inner):
    namespace = "urn:oasis:names:tc:xliff:document:2.0"
    return f'<xliff xmlns="{namespace}" version="2.0" srcLang="en" trgLang="de"><file id="f">{inner}</file></xliff>'


@pytest.mark.parametrize(
    ("language", "plural", "sources"),
    [
        ("ja", "nplurals=1; plural=0;", ["One boat"]),
        ("de", "nplurals=2; plural=n != 1;", ["One boat", "Boats"]),
        ("ar", "nplurals=3; plural=n==0 ? 0 : n==1 ? 1 : 2;", ["Boats", "One boat", "Boats"]),
    ],
)
def test_a_plural_form_goes_with_the_source_that_plural_forms_gives_it(read, language, plural, sources):
    forms = "".join(f'msgstr[{n}] "Form {n}"\n' for n in range(len(sources)))
    segments = read("a.po", po(f'msgid "One boat"\nmsgid_plural "Boats"\n{forms}', language, plural)).segments
    assert segments["source"].tolist() == sources
    assert segments["message"].nunique() == 1


def test_the_forms_of_a_qt_message_belong_together(read):
    forms = "".join(f"<numerusform>%n {word}</numerusform>" for word in ("файл", "файла", "файлов"))
    message = f'<message numerus="yes"><source>%n file(s)</source><translation>{forms}</translation></message>'
    segments = read("a.ts", f'<TS language="ru"><context><name>Main</name>{message}</context></TS>').segments
    assert (segments["message"].nunique(), segments["form"].nunique()) == (1, 3)


def test_the_branches_of_an_icu_message_are_text_and_its_keywords_are_not(read):
    row = '"{n, plural, one {# print job} other {# print jobs}}","{n, plural, one {# Auftrag} other {# Aufträge}}"'
    segments = read("a.csv", f"en,de\n{row}\n").segments
    assert [text.split()[-1] for text in segments["target"]] == ["Auftrag", "Aufträge"]
    assert not segments["source"].str.contains("plural|other|one").any()


def test_the_original_keeps_its_inline_codes(read, tmx):
    corpus = read("a.tmx", tmx({"en": "The name <ph>{0}</ph> is long", "de": "Der Name <ph>{0}</ph> ist lang"}))
    assert corpus.segments["original_target"].tolist() == ["Der Name {0} ist lang"]


def test_two_file_elements_give_two_addresses(read):
    assert read("a.xlf", xliff(unit(), unit())).segments["segment_id"].nunique() == 2


@pytest.mark.parametrize(
    ("marked", "is_finished"),
    [
        (unit('<target state="needs-review-translation">Öffnen</target>'), True),
        (unit('<target state="final" state-qualifier="fuzzy-match">Öffnen</target>'), True),
        (unit('<target state-qualifier="fuzzy-match">Öffnen</target>'), False),
        (unit('<target state-qualifier="rejected-grammar">Öffnen</target>'), False),
        (unit('<target state="x-stale">Öffnen</target>'), False),
        (unit(attributes='mq:status="PreTranslated"'), False),
        (unit(attributes='mq:status="NotStarted"'), False),
    ],
)
def test_unfinished_targets_are_counted_and_taken_only_on_request(read, marked, is_finished):
    (report,) = read("a.xlf", xliff(unit(), marked)).reports
    assert (report.segments, report.unfinished) == ((2, 0) if is_finished else (1, 1))
    assert len(read("a.xlf", xliff(unit(), marked), unfinished=True).segments) == 2


def test_xliff_2_codes_markers_and_copies(read, pairs):
    code = '<originalData><data id="d">%s</data></originalData>'
    sides = "".join(
        f'<{side}>{word} <ph id="p" dataRef="d"/></{side}>' for side, word in (("source", "Open"), ("target", "Öffne"))
    )
    units = [
        f'<unit id="1">{code}<segment>{sides}</segment></unit>',
        '<unit id="2"><segment><source>Close</source><target>Close</target></segment></unit>',
        '<unit id="3" translate="no"><segment><source><mrk id="m" translate="yes">Save</mrk></source>'
        '<target><mrk id="m" translate="yes">Sichern</mrk></target></segment></unit>',
    ]
    corpus = read("a.xlf", xliff_2("".join(units)))
    assert corpus.segments["original_target"].tolist() == ["Öffne %s", "Sichern"]
    assert sum(corpus.reports[0].skipped.values()) == 1


def test_octal_escapes_are_bytes_of_the_charset(read, pairs):
    assert pairs(read("a.po", po('msgid "Size"\nmsgstr "Gr\\303\\266\\303\\237e"\n'))) == [("Size", "Größe")]


@pytest.mark.skipif(not shutil.which("msgfmt"), reason="needs gettext")
def test_an_mo_entry_with_a_system_format_is_counted(write, tmp_path):
    entries = '#, c-format\nmsgid "%<PRIu64> files"\nmsgstr "%<PRIu64> Dateien"\n\nmsgid "Open"\nmsgstr "Öffnen"\n'
    subprocess.run(["msgfmt", write("source/a.po", po(entries)), "-o", tmp_path / "a.mo"], check=True)
    (report,) = read_corpus([tmp_path / "a.mo"]).reports
    assert (report.segments, sum(report.skipped.values())) == (1, 1)


def test_a_variant_in_an_unknown_wrapper_is_counted(read, tmx):
    variants = '<tuv xml:lang="en"><seg>Open</seg></tuv><group><tuv xml:lang="de"><seg>Öffnen</seg></tuv></group>'
    (report,) = read("a.tmx", tmx(f"<tu>{variants}</tu>", {"en": "Save", "de": "Sichern"})).reports
    assert report.skipped["a <tuv> inside <group>, which is not TMX"] == 1


def test_a_product_is_one_in_any_case(read):
    corpus = read("a.csv", "en,de,product\nOpen,Öffnen,Harbor\nSave,Sichern,harbor\nCut,Schneiden,Harbor\n")
    assert set(corpus.segments["product"]) == {"Harbor"}


def test_a_file_that_is_given_twice_is_read_once_and_named(write):
    path = write("a.csv", "en,de\nOpen,Öffnen\n")
    corpus = read_corpus([path, path])
    assert len(corpus.segments) == 1
    assert [note for report in corpus.reports for note in report.notes if "more than once" in note]


def test_read_expands_a_pattern_and_passes_no_escape_code(write, tmp_path, capsys):
    write("a.csv", "id,en,de\n\x1b[2Jx,Open,Öffnen\n")
    assert main(["read", str(tmp_path / "*.csv")]) == 0
    output = capsys.readouterr().out
    assert ("Öffnen" in output, "\x1b" in output) == (True, False)
