import subprocess
import sys

import pytest

from termqa.languages import get_language
from termqa.support.errors import InputError


@pytest.mark.parametrize(("tag", "code"), [("pt-BR", "pt"), ("PT_pt", "pt"), ("zh-Hant", "zh"), ("yue", "zh")])
def test_variants_share_their_rules(tag, code):
    assert get_language(tag) is get_language(code)


@pytest.mark.parametrize(
    ("tag", "stemmer", "dictionary", "has_compounds"),
    [
        ("nb", "no", "nb", True),
        ("no", "no", "nb", True),
        ("hu", "hu", "hu", True),
        ("hr", "sr", "hbs", False),
        ("bg", None, "bg", False),
        ("vi", None, None, False),
    ],
)
def test_other_languages_get_what_exists(tag, stemmer, dictionary, has_compounds):
    language = get_language(tag)
    assert (language.stemmer, language.dictionary) == (stemmer, dictionary)
    assert language.may_be_compound("word") == has_compounds


@pytest.mark.parametrize("tag", ["th", "th-TH", "lo", "km", "my", "bo"])
def test_a_language_without_spaces_or_segmenter_is_refused(tag):
    with pytest.raises(InputError, match="no word segmenter"):
        get_language(tag)


def test_no_segmenter_loads_until_words_are_asked_for():
    script = (
        "import sys; from termqa.languages import get_language;"
        "[get_language(tag) for tag in ('ja', 'zh', 'ko', 'ru')];"
        "print(sorted({'sudachipy', 'rjieba', 'opencc', 'kiwipiepy', 'pymorphy3'} & set(sys.modules)))"
    )
    result = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True)
    assert result.stdout.strip() == "[]"
