import os
import subprocess
import sys


def termqa_read(*arguments):
    command = [sys.executable, "-X", "importtime", "-m", "termqa", "read", *map(str, arguments)]
    environment = os.environ | {"PYTHONIOENCODING": "cp1252"}
    done = subprocess.run(command, capture_output=True, env=environment, check=False)
    lines = done.stderr.decode("cp1252").splitlines()
    imported = {line.rpartition("|")[2].strip() for line in lines if line.startswith("import time:")}
    messages = [line for line in lines if not line.startswith("import time:")]
    return done.returncode, done.stdout.decode().splitlines(), messages, imported


def test_segments_go_to_stdout_as_utf8_and_the_report_to_stderr(write):
    path = write("ui.csv", "id;en;ja;team\nm1;&Map, large;地図(&M);Harbor\nm2;Lamp;;Harbor\n")
    status, output, messages, imported = termqa_read(path, "--product", "team")
    assert status == 0
    assert output == ["segment_id,file,product,source,target", 'm1,ui.csv,Harbor,"Map, large",地図']
    assert messages == [
        "ui.csv: 1 segment, CSV, utf-8, columns en and ja, product from team",
        "  skipped 1: no translation",
        "Read 1 segment, en to ja.",
    ]
    assert "pandas" in imported
    assert imported.isdisjoint({"torch", "spacy", "transformers", "streamlit"})


def test_a_question_names_its_option_and_nothing_is_printed(write):
    status, output, messages, _ = termqa_read(write("ui.csv", "en,de,it\nMap,Karte,Mappa\n"))
    assert (status, output) == (2, [])
    assert messages[0].endswith("Say which with --target-lang: de, it.")
