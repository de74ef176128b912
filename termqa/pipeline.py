"""The slow half of the method: from segments to terms and their candidate translations."""

from collections.abc import Callable, Sequence
from dataclasses import asdict, dataclass
from datetime import UTC, datetime
from importlib.metadata import version
from typing import TYPE_CHECKING

import numpy as np
import pandas as pd

from termqa.alignment.bitext import Bitext
from termqa.alignment.pairs import Pairs, gather_pairs
from termqa.alignment.ranker import Ranker, shipped_ranker
from termqa.alignment.spans import choose_spans
from termqa.analysis.record import Analysis, Summary, no_rivals, without_terms
from termqa.analysis.settings import Settings, word_profile
from termqa.corpus import Corpus
from termqa.corpus.plausibility import require_plausible
from termqa.corpus.records import with_every_column
from termqa.corpus.sides import english_first, language_pair
from termqa.languages import get_language
from termqa.languages.words import split_into_words
from termqa.models import tagger
from termqa.models.downloads import encoder_folder, tagger_version
from termqa.rivals.judging import judge, settled
from termqa.rivals.model import RivalModel, shipped_model
from termqa.rivals.uses import Uses
from termqa.support.arrays import Ints
from termqa.support.cache import NO_CACHE, Cache
from termqa.support.progress import Progress, silent
from termqa.terms import find_terms

if TYPE_CHECKING:
    from termqa.models.encoder import Encoder


@dataclass
class Prepared:
    """A corpus with each distinct segment once, split into words, and its terms."""

    text_of_segment: Ints
    bitext: Bitext
    terms: pd.DataFrame
    """One row per occurrence, as from `find_terms`, with `term` a position in `names`."""
    names: pd.Index

    @property
    def copies(self) -> Ints:
        return np.bincount(self.text_of_segment)


def analyze(
    corpus: Corpus,
    settings: Settings | None = None,
    progress: Progress = silent,
    name: str = "",
    tracked_terms: Sequence[str] = (),
    cache: Cache = NO_CACHE,
    ranker: Callable[[str], Ranker] = shipped_ranker,
    rival_model: Callable[[str], RivalModel] = shipped_model,
) -> Analysis:
    """Find the terms of a corpus and align every occurrence with its translation.

    `tracked_terms`, such as those of a glossary, are terms whatever their length or part of speech.
    """
    settings = settings or Settings()
    corpus = english_first(corpus)
    require_plausible(corpus)
    get_language(corpus.target_lang)  # One that cannot be analysed is refused before any download.
    if settings.aligner != "statistical":
        encoder_folder(settings.encoder, progress)  # A failed download should not cost minutes of other work.
    prepared = prepare(corpus, tracked_terms, cache, progress)
    versions = {"termqa": version("termqa"), "spacy": version("spacy"), "tagger": tagger_version()}
    if prepared.terms.empty:  # Whole segments and the glossary can still be checked.
        return without_terms(_summary(corpus, name, settings, versions), with_every_column(corpus.segments))
    encoder = _load_encoder(settings, progress)
    spans = choose_spans(prepared.bitext, prepared.terms, settings, encoder, cache, progress, ranker)
    progress("Counting translations", 0)
    found = gather_pairs(prepared.bitext, prepared.terms, spans, prepared.copies, get_language(corpus.target_lang))
    progress("Counting translations", 1)
    uses, rivals = Uses(prepared.bitext, prepared.terms, found), no_rivals()
    if len(uses.compared):
        model = rival_model(word_profile(settings.profile))
        found, rivals = settled(found, judge(uses, prepared.names, model, encoder, cache, progress))
    if encoder:
        versions.update(
            encoder=encoder.revision, device=encoder.device, precision=encoder.precision, torch=version("torch")
        )
    occurrences, sightings = _for_every_segment(prepared, found)
    terms = pd.DataFrame({"term": prepared.names, "kind": prepared.terms.groupby("term")["kind"].first()})
    summary, segments = _summary(corpus, name, settings, versions), with_every_column(corpus.segments)
    return Analysis(
        summary, segments, terms.reset_index(drop=True), occurrences, found.pairs, found.forms, sightings, rivals
    )


def prepare(
    corpus: Corpus,
    tracked_terms: Sequence[str] = (),
    cache: Cache = NO_CACHE,
    progress: Progress = silent,
) -> Prepared:
    progress("Splitting words", 0)
    # In the order of their text, so that the order of the files makes no difference to any sum.
    text_of_segment = corpus.segments.groupby(["source", "target"]).ngroup().to_numpy()
    distinct = corpus.segments.iloc[np.unique(text_of_segment, return_index=True)[1]]
    source = split_into_words(distinct["source"].tolist(), get_language("en"))
    progress("Splitting words", 0.3)
    target = split_into_words(distinct["target"].tolist(), get_language(corpus.target_lang))
    progress("Splitting words", 1)
    progress(tagger.STAGE, 0)
    tags = tagger.tag(source, cache, progress)
    terms = find_terms(source, tags, np.bincount(text_of_segment), tracked_terms)
    progress(tagger.STAGE, 1)
    numbers, names = pd.factorize(terms["term"], sort=True)
    return Prepared(text_of_segment, Bitext.of(source, target), terms.assign(term=numbers), names)


def _load_encoder(settings: Settings, progress: Progress) -> "Encoder | None":
    if settings.aligner == "statistical":
        return None
    progress("Loading the encoder", 0)
    from termqa.models.encoder import Encoder

    encoder = Encoder(settings)
    progress("Loading the encoder", 1)
    return encoder


def _for_every_segment(prepared: Prepared, found: Pairs) -> tuple[pd.DataFrame, pd.DataFrame]:
    """Repeat the occurrences and sightings of a distinct segment for each of its copies."""
    source, terms = prepared.bitext.source, prepared.terms
    distinct = pd.DataFrame(
        {
            "distinct": terms.index,
            "text": source.text[terms["first"]],
            "term": terms["term"],
            "source_start": source.start[terms["first"]],
            "source_end": source.end[terms["first"] + terms["length"] - 1],
        }
    ).join(found.spans.drop(columns=["first", "length"]).set_index("occurrence"))
    distinct = distinct.fillna({"confidence": 0}).fillna(-1)
    distinct = distinct.astype(dict.fromkeys(distinct.columns.drop("confidence"), np.int32))
    segments = pd.DataFrame({"segment": np.arange(len(prepared.text_of_segment)), "text": prepared.text_of_segment})
    occurrences = segments.merge(distinct, on="text").sort_values(["segment", "distinct"], ignore_index=True)
    numbered = occurrences["distinct"].rename_axis("occurrence").reset_index()
    sightings = numbered.merge(found.sightings.rename(columns={"occurrence": "distinct"}), on="distinct")
    return occurrences.drop(columns=["text", "distinct"]), sightings.drop(columns="distinct").astype(np.int32)


def _summary(corpus: Corpus, name: str, settings: Settings, versions: dict[str, str]) -> Summary:
    files = [report.file for report in corpus.reports]
    return Summary(
        name=name or (files[0] + (f" and {len(files) - 1} more" if len(files) > 1 else "") if files else "Segments"),
        created=datetime.now(UTC).isoformat(timespec="microseconds"),
        source_lang=corpus.source_lang,
        target_lang=corpus.target_lang,
        language_pair=language_pair(corpus.source_lang, corpus.target_lang),
        segments=len(corpus.segments),
        products=corpus.segments["product"].nunique(),
        settings=settings,
        profile=settings.profile,
        versions=versions,
        files=[asdict(report) for report in corpus.reports],
    )
