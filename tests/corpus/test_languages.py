import pickle

import pytest

from termqa.corpus import AmbiguousInput, ReadOptions, read_corpus
from termqa.corpus.language_tags import tag_of
from termqa.support.errors import InputError


@pytest.mark.parametrize(
    ("spelling", "tag"),
    [
        ("eN-uS", "en-US"),
        ("de_DE.UTF-8", "de-DE"),
        ("ger", "de"),
        ("JP", "ja"),
        ("iw", "he"),
        ("zh_hant", "zh-Hant"),
        ("DE-01", "de"),
        ("Deutsch", "de"),
        ("日本語", "ja"),
        ("Русский", "ru"),
        ("Portuguese (Brazil)", "pt-BR"),
        ("English (US)", "en-US"),
        ("Chinese (Simplified)", "zh-Hans"),
        ("German (de-CH)", "de-CH"),
        ("English notes", None),
        ("und", None),
    ],
)
def test_languages_become_tags(spelling, tag):
    assert tag_of(spelling) == tag


def test_several_targets_are_a_question(read, tmx, pairs):
    content = tmx({"en": "Mail", "fr-FR": "E-mail", "fr-CA": "Courriel", "de": "Post"})
    with pytest.raises(AmbiguousInput) as asked:
        read("a.tmx", content)
    question = pickle.loads(pickle.dumps(asked.value))
    assert question.question == "a.tmx has more than one target language."
    assert (question.option, question.choices) == ("target_lang", ["de", "fr-CA", "fr-FR"])
    assert str(question).endswith("--target-lang: de, fr-CA, fr-FR.")

    with pytest.raises(AmbiguousInput, match="several variants of fr"):
        read("a.tmx", content, target_lang="fr")
    assert pairs(read("a.tmx", content, target_lang="FR_ca")) == [("Mail", "Courriel")]
    assert pairs(read("a.tmx", content, source_lang="de", target_lang="fr-FR")) == [("Post", "E-mail")]


def test_spellings_of_one_variant_are_read_together(read, tmx):
    corpus = read("a.tmx", tmx({"en-US": "Lamp", "ja": "灯"}, {"en-GB": "Harbour", "ja-JP": "港"}))
    assert (len(corpus.segments), corpus.source_lang, corpus.target_lang) == (2, "en-US", "ja")


@pytest.mark.parametrize("targets", [("pt", "pt-BR"), ("zh-CN", "zh-TW"), ("de-DE", "de-CH")])
def test_regional_targets_are_never_mixed(read, tmx, targets):
    with pytest.raises(AmbiguousInput) as asked:
        read("a.tmx", tmx(*({"en": "Lamp", target: "x"} for target in targets)))
    assert asked.value.choices == sorted(targets)


def test_two_variants_of_english_are_a_pair(read, tmx, pairs):
    corpus = read("a.tmx", tmx({"en-GB": "Harbour", "en-US": "Harbor"}, srclang="en-US"))
    assert (pairs(corpus), corpus.target_lang) == ([("Harbor", "Harbour")], "en-GB")


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.csv", "de,en\nLampe,Lamp\n"),
        ("a.po", 'msgid ""\nmsgstr "Language: de\\n"\n\nmsgid "Lamp"\nmsgstr "Lampe"\n'),
        ("a.tmx", None),
    ],
)
@pytest.mark.parametrize(
    "options", [{"source_lang": "de"}, {"target_lang": "en"}, {"source_lang": "de", "target_lang": "en"}]
)
def test_options_swap_the_sides(read, tmx, pairs, name, content, options):
    corpus = read(name, content or tmx({"en": "Lamp", "de": "Lampe"}), **options)
    assert (pairs(corpus), corpus.source_lang, corpus.target_lang) == ([("Lampe", "Lamp")], "de", "en")


def test_a_corpus_swaps_its_sides(read):
    corpus = read("a.csv", "en,de\n&Lamp,Lam&pe\n").swapped()
    assert corpus.segments.to_dict("records") == [
        {
            "segment_id": "1",
            "file": "a.csv",
            "product": "a",
            "source": "Lampe",
            "target": "Lamp",
            "original_source": "Lam&pe",
            "original_target": "&Lamp",
            "context": "",
            "message": "",
            "form": "",
        }
    ]
    assert (corpus.source_lang, corpus.target_lang, corpus.reports[0].source_column) == ("de", "en", "de")


def test_files_in_other_languages_are_reported(write, pairs):
    paths = [write("a.csv", "en,de\nLamp,Lampe\n"), write("b.csv", "en,it\nLamp,Lampada\n")]
    corpus = read_corpus(paths, ReadOptions(target_lang="it"))
    assert pairs(corpus) == [("Lamp", "Lampada")]
    assert [report.skipped for report in corpus.reports] == [{"no text in it": 1}, {}]


@pytest.mark.parametrize(
    ("unit", "options", "message"),
    [
        ({"en": "Lamp"}, {}, "a.tmx has text in one language only"),
        ({"en": "Lamp", "de": " "}, {}, r"a.tmx: it has no translated segments \(no translation: 1\)"),
        ({"en": "Lamp", "de": "Lamp"}, {}, "a.tmx: .* every target is a copy"),
        ({"en": "Lamp", "de": "Lampe"}, {"target_lang": "ja"}, "a.tmx has no text in ja"),
        ({"en": "Lamp", "de": "Lampe"}, {"target_lang": "??"}, "is not a language"),
        ({"en": "Lamp", "de": "Lampe"}, {"encoding": "base64"}, "is not an encoding"),
    ],
)
def test_a_file_without_the_translations_is_refused(read, tmx, unit, options, message):
    with pytest.raises(InputError, match=message):
        read("a.tmx", tmx(unit), **options)
