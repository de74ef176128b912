"""The spans of words gathered into families, each under the form that a glossary would list."""

from functools import cache

import numpy as np
import pandas as pd

from termqa.alignment.bitext import Bitext
from termqa.languages import Language
from termqa.languages.english.keys import base_form
from termqa.languages.variants import leaders
from termqa.models.tagger import Tag
from termqa.support.arrays import Ints

_LONGEST_CLAUSE = 200


def with_word_forms(bitext: Bitext, spans: pd.DataFrame, source_word: Ints) -> pd.DataFrame:
    """Add each span as it is `shown` on its own, and whether its English word `is_plain`, with no ending."""
    target = bitext.target
    shown = spans["free_form"].where(spans["free_form"] != "", spans["form"]).tolist()
    places = zip(target.text[spans["first"]].tolist(), spans["target_end"].tolist(), strict=True)
    rests = [target.texts[text][end : end + _LONGEST_CLAUSE] for text, end in places]
    endings = pd.Series(map(target.language.ending, rests), spans.index, "str")
    spans = spans.assign(form=spans["form"] + endings, target_end=spans["target_end"] + endings.str.len())
    may_part = (spans["tag"] == Tag.VERB) & (spans["solid_before"] + spans["solid_after"] == 0)
    whole = [
        target.language.with_particle(form, rest) if may else form
        for form, rest, may in zip(shown, rests, may_part.tolist(), strict=True)
    ]
    is_plain = bitext.source.where(lambda word: base_form(word) == word.lower())[source_word]
    return spans.assign(shown=pd.array(whole, "str"), is_plain=is_plain)


def with_families(spans: pd.DataFrame, language: Language) -> pd.DataFrame:
    """Add each span's `pair` and `translation`."""
    # A plain English word that is a whole label is most often given its dictionary form.
    worth = (spans["is_plain"] + 0.2) * (1 + 2 * spans["whole_source"]) * (spans["free_form"] != "") + 0.01
    forms = worth.groupby([spans["term"], spans["shown"]]).sum().reset_index(name="worth")
    shares = [(spans["tag"] == tag).groupby([spans["term"], spans["shown"]]).mean() for tag in (Tag.VERB, Tag.NOUN)]
    roles = np.select([share >= 0.5 for share in shares], ["verb", "noun"], "modifier").tolist()
    forms["translation"] = pd.array(list(map(cache(language.citation_form), forms["shown"], roles)), "str")
    forms = forms.sort_values(["term", "worth"], ascending=[True, False], kind="stable")
    grouped = zip(forms["term"].tolist(), forms["shown"].tolist(), strict=True)
    forms["leader"] = pd.array(leaders(grouped, cache(language.same_family), chained=True), "str")
    forms["pair"] = forms.groupby(["term", "leader"], sort=False).ngroup()
    names = forms.groupby(["pair", "translation"])["worth"].sum().sort_values(ascending=False, kind="stable")
    forms["translation"] = forms["pair"].map(
        names.reset_index().drop_duplicates("pair").set_index("pair")["translation"]
    )
    return spans.merge(forms[["term", "shown", "pair", "translation"]], on=["term", "shown"])
