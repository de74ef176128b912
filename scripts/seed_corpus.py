"""A corpus narrowed to its labelled terms, and aligned in every way."""

from dataclasses import replace

import pandas as pd
from seed_labels import digest

from termqa.alignment.pairs import gather_pairs
from termqa.alignment.ranker import Ranker
from termqa.alignment.spans import SpanChooser
from termqa.alignment.statistical import align_statistically
from termqa.analysis.term_kinds import TermKind
from termqa.corpus import Corpus
from termqa.languages import get_language
from termqa.models.encoder import Encoder
from termqa.pipeline import prepare
from termqa.scoring.mle import with_mle
from termqa.support.cache import Cache

_MOST_OCCURRENCES = 100


class SeedCorpus:
    def __init__(self, corpus: Corpus, labels: dict[tuple[str, str], set[str]], encoder: Encoder, cache: Cache) -> None:
        self.language = corpus.target_lang
        prepared = prepare(corpus, cache=cache)
        # The labels are of nouns, alone or in a run, and group them by inflection only.
        terms = prepared.terms[prepared.terms["kind"].isin([TermKind.COMPOUND, TermKind.NOUN])]
        terms, source = terms.reset_index(drop=True).assign(kind=TermKind.COMPOUND), prepared.bitext.source
        text_of_id = dict(zip(corpus.segments["segment_id"], prepared.text_of_segment.tolist(), strict=True))
        by_text = {
            (text_of_id[segment], term): spans for (segment, term), spans in labels.items() if segment in text_of_id
        }
        spelled = map(digest, source.quote(terms["first"].to_numpy(), terms["length"].to_numpy()))
        places = pd.Series(list(zip(source.text[terms["first"]].tolist(), spelled, strict=True)))
        # A label cannot tell two occurrences in one segment apart.
        terms = terms.assign(right=places.map(by_text.get).mask(places.duplicated(keep=False)))
        terms = terms[terms["term"].isin(terms.dropna()["term"])]
        # Single nouns run to thousands of occurrences, of which a sample gives the same support.
        sampled = terms.sample(frac=1, random_state=0).groupby("term").cumcount() < _MOST_OCCURRENCES
        terms = terms[terms["right"].notna() | sampled.sort_index()].reset_index(drop=True)
        self.prepared = replace(prepared, terms=terms)

        statistical = align_statistically(prepared.bitext, prepared.bitext.passages_with(terms["first"].to_numpy()))
        self._choosers = {
            "statistical": SpanChooser(prepared.bitext, terms, statistical, None),
            "embedding": SpanChooser(prepared.bitext, terms, None, encoder, cache),
            "hybrid": SpanChooser(prepared.bitext, terms, statistical, encoder, cache),
        }
        for aligner in ("embedding", "hybrid"):
            self._choosers[aligner].encode_all()

    def candidates(self, profile: str) -> pd.DataFrame:
        """The candidate spans of the labelled occurrences, and whether each is `right`."""
        return self._judged(self._chooser(profile).candidates()[-1])

    def pairs(self, profile: str, ranker: Ranker) -> pd.DataFrame:
        """The pairs that have a labelled occurrence, `valid` if at least half of those are right."""
        prepared = self.prepared
        spans = self._chooser(profile).choose(profile, lambda _: ranker)
        found = gather_pairs(prepared.bitext, prepared.terms, spans, prepared.copies, get_language(self.language))
        verdicts = self._judged(spans).merge(found.spans, on="occurrence").groupby("pair")["right"].mean()
        return with_mle(found.pairs).join((verdicts >= 0.5).rename("valid"), how="inner")

    def _chooser(self, profile: str) -> SpanChooser:
        return self._choosers[profile.partition("-")[0]]

    def _judged(self, spans: pd.DataFrame) -> pd.DataFrame:
        labels = self.prepared.terms["right"].dropna()
        spans = spans[spans["occurrence"].isin(labels.index)]
        texts = self.prepared.bitext.target.quote(spans["first"].to_numpy(), spans["length"].to_numpy())
        return spans.assign(
            right=[digest(text) in right for text, right in zip(texts, labels[spans["occurrence"]], strict=True)]
        )
