"""How the corpus uses each translation of a word, and how alike two of them are used."""

import numpy as np
import pandas as pd
from scipy import sparse

from termqa.analysis.term_kinds import TermKind
from termqa.languages import WordKind
from termqa.languages.english.keys import is_plural
from termqa.languages.english.vocabulary import COMMAND_VERBS
from termqa.languages.words import Joint
from termqa.models.tagger import Tag
from termqa.rivals.uses import Uses
from termqa.scoring.mle import with_mle
from termqa.support.arrays import Bools, Floats, Ints, positions_within

_LONGEST_LABEL = 5
_GRAMMAR = ["verb", "noun", "adjective", "plural", "opens", "modifies", "modified", "in_label", "is_name"]


def of_pairs(uses: Uses) -> pd.DataFrame:
    """By pair number, mostly as shares of its occurrences."""
    source, target, spans = uses.bitext.source, uses.bitext.target, uses.spans
    word, first, stop = (
        spans["word"].to_numpy(),
        spans["first"].to_numpy(),
        (spans["first"] + spans["length"]).to_numpy(),
    )
    is_content, size = source.kind == WordKind.CONTENT, np.diff(source.bounds)[spans["text"]]
    is_capital = source.where(lambda each: each[0].isupper())
    small_words = np.bincount(source.text, is_content & ~is_capital, len(source.texts))[spans["text"]]
    joint = np.append(target.joint, Joint.FREE)
    signs = {
        "verb": spans["tag"] == Tag.VERB,
        "noun": spans["tag"] == Tag.NOUN,
        "adjective": spans["tag"] == Tag.ADJECTIVE,
        "plural": source.where(is_plural)[word],
        "opens": source.opens()[word],
        "modifies": source.precedes(is_content)[word + spans["words"] - 1],
        "modified": source.follows(is_content)[word],
        "in_label": size <= _LONGEST_LABEL,
        "is_name": is_capital[word] & ~source.opens()[word] & (small_words > 0),
        "is_whole": np.bincount(source.text, is_content)[spans["text"]] == spans["words"],
        "size": np.log(size),
        "length": np.log(spans["length"] / spans["words"]),
        "cut": (joint[first] == Joint.SOLID) | (joint[stop] == Joint.SOLID),
        "attached": (joint[first] == Joint.ATTACHED) | (joint[stop] == Joint.ATTACHED),
        "claimed": _claimed_by_others(uses),
        "copied": _copied_beside(uses),
    }
    shares = pd.DataFrame(signs, spans.index).groupby(spans["pair"]).mean()
    pairs = with_mle(uses.found.pairs).loc[shares.index]
    as_others = _uses_for_other_words(spans, pairs)
    return shares.assign(
        count=np.log(pairs["count"]),
        mle1=pairs["mle1"],
        mle2=pairs["mle2"],
        confidence=pairs["confidence"],
        best_confidence=spans.groupby("pair")["confidence"].max(),
        elsewhere=np.log1p(pairs["phrase_count"] - pairs["count"]).clip(upper=6),
        others_main=as_others["share"],
        others_count=np.log1p(as_others["count"]).clip(upper=5),
    )


def of_terms(uses: Uses) -> pd.DataFrame:
    """By term number."""
    source, terms, pairs = uses.bitext.source, uses.terms, with_mle(uses.found.pairs)
    first, size = terms["first"].to_numpy(), np.diff(source.bounds)
    signs = {kind.name.lower(): terms["kind"] == kind for kind in TermKind if kind != TermKind.COMPOUND} | {
        "command": source.among(COMMAND_VERBS)[first],
        "letters": np.log(source.end - source.start)[first],
        "in_label": size[source.text[first]] <= _LONGEST_LABEL,
        "capital": source.where(lambda word: word[0].isupper())[first],
        "acronym": source.where(str.isupper)[first],
        "in_dictionary": source.where(lambda word: source.language.is_known(word.lower()))[first],
        "aligned": terms.index.isin(uses.spans["occurrence"]),
    }
    return (
        pd.DataFrame(signs)
        .groupby(terms["term"])
        .mean()
        .assign(
            translations=np.minimum(np.log(pairs.groupby("term").size()), 2.5),
            concentration=(pairs["mle1"] ** 2).groupby(pairs["term"]).sum(),
            confidence=uses.spans.groupby("term")["confidence"].mean(),
        )
    )


def of_both(uses: Uses, shares: pd.DataFrame) -> pd.DataFrame:
    """For each row of `Uses.compared`. `shares` is from `of_pairs`."""
    source, spans, compared = uses.bitext.source, uses.spans, uses.compared
    ours, theirs = (shares.loc[compared[name], _GRAMMAR].to_numpy() for name in ("pair", "other"))
    signs = {f"unlike_{name}": np.abs(ours - theirs)[:, column] for column, name in enumerate(_GRAMMAR)}
    is_content, word = source.kind == WordKind.CONTENT, spans["word"].to_numpy()
    last = word + spans["words"].to_numpy() - 1
    contexts = {
        "same_before": np.where(source.follows(is_content)[word], source.stem[word - 1], -1),
        "same_after": np.where(source.precedes(is_content)[last], source.stem.take(last + 1, mode="clip"), -1),
        "same_spelling": source.spelling[word],
        "same_segment": spans["text"].to_numpy(),
    }
    signs |= {name: _share_in_common(uses, values) for name, values in contexts.items()}
    return pd.DataFrame(signs).assign(same_topic=_same_topic(uses), twins=_twins(uses), **_beside_each_other(uses))


def _claimed_by_others(uses: Uses) -> Floats:
    """For each span, how sure the aligner is that some of its words translate another word of the source."""
    spans = uses.spans.reset_index(drop=True)
    lengths = spans["length"].to_numpy()
    claims = spans.loc[spans.index.repeat(lengths), ["word", "words", "confidence"]].reset_index(names="span")
    claims["target"] = np.repeat(spans["first"].to_numpy(), lengths) + positions_within(lengths)
    both = claims.merge(claims[claims["words"] == 1], on="target", suffixes=("", "_other"))
    both = both[(both["word_other"] < both["word"]) | (both["word_other"] >= both["word"] + both["words"])]
    return both.groupby("span")["confidence_other"].max().reindex(spans.index, fill_value=0).to_numpy()


def _copied_beside(uses: Uses) -> Bools:
    """Whether a span and a word next to it are both English, as in a name or a command."""
    source, target, spans = uses.bitext.source, uses.bitext.target, uses.spans
    number = pd.Index(source.spellings).get_indexer(pd.Index(target.spellings))[target.spelling]
    width = np.int64(len(source.spellings))
    is_copy = np.isin(target.text * width + number, source.text * width + source.spelling)
    is_copy &= (number >= 0) & (target.kind <= WordKind.FUNCTION)
    copied: Bools = (is_copy & (target.follows(is_copy) | target.precedes(is_copy)))[spans["first"]]
    return copied


def _uses_for_other_words(spans: pd.DataFrame, pairs: pd.DataFrame) -> pd.DataFrame:
    """The `count` and `share` that each pair's translation has in the other word that uses it most."""
    single = pairs.assign(name=pairs["translation"].str.lower())
    top = single[spans.groupby("pair")["words"].first() == 1].sort_values("count", ascending=False, kind="stable")
    top = top.groupby("name").head(2)[["name", "term", "count", "mle1"]]
    both = single[["name", "term"]].reset_index(names="pair").merge(top, on="name", suffixes=("_own", ""))
    other = both[both["term"] != both["term_own"]].sort_values("count", kind="stable").groupby("pair").last()
    return other[["count", "mle1"]].rename(columns={"mle1": "share"}).reindex(pairs.index, fill_value=0)


def _share_in_common(uses: Uses, values: Ints) -> Floats:
    """The share of a pair's spans whose value, if they have one, some span of the other pair has too."""
    own = pd.DataFrame({"pair": uses.spans["pair"], "value": values}).value_counts(normalize=False).reset_index()
    own["share"] = own["count"] / own.groupby("pair")["count"].transform("sum")
    own = own[own["value"] >= 0]
    both = uses.compared.reset_index().merge(own, on="pair")
    both = both.merge(own[["pair", "value"]].rename(columns={"pair": "other"}), on=["other", "value"])
    return np.bincount(both["index"], both["share"], len(uses.compared)).astype(float)


def _same_topic(uses: Uses) -> Floats:
    """The cosine of the other English words in the segments of two pairs, the rare ones weighing most."""
    source, spans = uses.bitext.source, uses.spans
    words = np.flatnonzero(source.kind == WordKind.CONTENT)
    shape = len(source.texts), len(source.stems)
    texts = sparse.csr_array((np.ones(len(words)), (source.text[words], source.stem[words])), shape).sign()
    rows = len(uses.found.pairs)
    bags = sparse.csr_array((np.ones(len(spans)), (spans["pair"], spans["text"])), (rows, shape[0])) @ texts
    own = sparse.csr_array((np.ones(len(spans)), (spans["pair"], source.stem[spans["word"]])), bags.shape).sign()
    bags = (bags - bags * own).sqrt() * np.log((shape[0] + 1) / (texts.sum(axis=0) + 1))
    bags = sparse.csr_array(bags / (np.sqrt((bags * bags).sum(axis=1))[:, None] + 1e-9))
    cosines: Floats = (bags[uses.compared["pair"].to_numpy()] * bags[uses.compared["other"].to_numpy()]).sum(axis=1)
    return cosines


def _twins(uses: Uses) -> Floats:
    """Whether some other word has both translations too, as synonyms do."""
    pairs = uses.found.pairs.loc[uses.spans["pair"].unique()]
    name = pd.Series(pd.factorize(pairs["translation"].str.lower())[0], pairs.index)
    words = sparse.csr_array((np.ones(len(pairs)), (name, pairs["term"]))).sign()
    ours, theirs = (words[name[uses.compared[side]].to_numpy()] for side in ("pair", "other"))
    twins: Floats = np.minimum((ours * theirs).sum(axis=1) - 1, 2)
    return twins


def _beside_each_other(uses: Uses) -> dict[str, Floats]:
    """How often the target of the one has the other's words as well."""
    seen = uses.found.sightings[["occurrence", "pair"]].drop_duplicates().rename(columns={"pair": "seen"})
    times = uses.spans[["occurrence", "pair"]].merge(seen, on="occurrence")[["pair", "seen"]].value_counts()
    sizes, pair, other = uses.spans["pair"].value_counts(), uses.compared["pair"], uses.compared["other"]
    return {
        name: times.reindex(pd.MultiIndex.from_arrays([one, two]), fill_value=0).to_numpy() / sizes[one].to_numpy()
        for name, one, two in (("has_other", pair, other), ("in_other", other, pair))
    }
