import pytest

from termqa.workspace.runs import Request, Runs


@pytest.fixture
def upload(open_page):
    def upload_(files):
        app = open_page()
        return (
            app.file_uploader[0].set_value([(name, text.encode(), "text/plain") for name, text in files.items()]).run()
        )

    return upload_


def test_the_preview_says_what_was_skipped_and_keeps_no_copy(upload, text_of, workspace):
    app = upload({"ui.csv": "en,de\nOpen the file,Datei öffnen\nClose,\n"})
    assert app.subheader[0].value == "1 segment in 1 product"
    assert "English to German" in text_of(app)
    assert "1 skipped: no translation" in text_of(app)
    assert not list(workspace.folder.rglob("*.csv"))


def test_line_aligned_files_are_paired_by_name(upload, text_of):
    assert "Datei öffnen" in text_of(upload({"help.en": "Open the file\n", "help.de": "Datei öffnen\n"}))


def test_an_ambiguity_is_a_question(upload, text_of):
    app = upload({"ui.csv": "en,de,fr\nOpen the file,Datei öffnen,Ouvrir le fichier\n"})
    question = app.selectbox[0]
    assert (question.label, question.options) == ("Target language", ["de", "fr"])
    assert "Ouvrir le fichier" in text_of(question.select("fr").run())


def test_a_correction_changes_the_preview(upload):
    app = upload({"ui.csv": "en,de,team\nOpen the file,Datei öffnen,A\nSave it,Speichern,B\n"})
    (product,) = [box for box in app.selectbox if box.label == "Product from"]
    assert product.select("team").run().subheader[0].value == "2 segments in 2 products"


def test_english_targets_are_swapped_on_request(upload, press, workspace):
    app = upload({"ui.csv": "Source (de),Target (en)\nDatei öffnen,Open the file\n"})
    app.radio(key="aligner").set_value("statistical")
    press(app, "Swap sides and analyse")
    (run,) = Runs(workspace.folder).all()
    request = run.request
    run.discard()
    assert (request.swap, request.settings.aligner) == (True, "statistical")


@pytest.mark.parametrize(
    ("files", "message"),
    [
        ({"cut.tmx": "<tmx><body><tu>"}, "cut.tmx"),
        ({"ui.csv": "Source (de),Target (fr)\nDatei,Fichier\n"}, "have none"),
    ],
)
def test_unusable_files_get_a_message_and_no_start_button(upload, text_of, files, message):
    app = upload(files)
    assert message in text_of(app)
    assert not app.button


def test_a_dead_run_is_a_message_until_dismissed(open_page, text_of, press, workspace, wait_until):
    run = Runs(workspace.folder).start(Request("Gone", stored_analysis="0" * 12))
    wait_until(lambda: run.status.ended)
    app = open_page()
    assert "There is no analysis" in text_of(app)
    assert "There is no analysis" not in text_of(press(app, "Dismiss"))


@pytest.mark.parametrize(("answer", "left"), [("Keep it", 1), ("Delete it", 0)])
def test_deleting_asks_first(open_page, press, review, workspace, answer, left):
    app = open_page()
    app.session_state["to_delete"] = review.id
    press(app.run(), answer)
    assert len(workspace.analyses.summaries()) == left


def test_a_memory_with_another_source_is_read_from_english(upload, text_of):
    texts = {"de": "Datei öffnen", "en": "Open file", "fr": "Ouvrir le fichier"}
    unit = "".join(f'<tuv xml:lang="{code}"><seg>{text}</seg></tuv>' for code, text in texts.items())
    app = upload({"a.tmx": f'<tmx version="1.4"><header srclang="de"/><body><tu>{unit}</tu></body></tmx>'})
    assert "English to French" in text_of(app.selectbox[0].select("fr").run())


def test_the_preview_stops_copies_until_the_user_insists(upload, text_of):
    app = upload({"a.csv": "en,de\nOpen,Öffnen\n" + "".join(f"Page {n},Page {n}\n" for n in range(40))})
    assert "not translated" in text_of(app)
    assert "Analyse" not in [button.label for button in app.button]
    assert "Analyse" in [button.label for button in app.checkbox[0].check().run().button]
