"""The verdict on each two translations of a word, and what it changes in the pairs."""

from hashlib import blake2b
from typing import TYPE_CHECKING

import numpy as np
import pandas as pd

from termqa.alignment.pairs import Pairs
from termqa.analysis.record import RIVAL_COLUMNS
from termqa.rivals import vectors
from termqa.rivals.features import features
from termqa.rivals.model import RivalModel
from termqa.rivals.uses import Uses
from termqa.support.arrays import Floats, Ints, roots_of
from termqa.support.cache import Cache
from termqa.support.progress import Progress

if TYPE_CHECKING:
    from termqa.models.encoder import Encoder

_LIKELY_FORM, _UNLIKELY_RIVAL = 0.6, 0.12


def judge(
    uses: Uses, names: pd.Index, model: RivalModel, encoder: "Encoder | None", cache: Cache, progress: Progress
) -> pd.DataFrame:
    """`Uses.compared` with the model's answers and the `SIGNS`."""
    progress(vectors.STAGE, 0)
    table = features(uses, names)
    if encoder and model.probes.size:
        try:
            seen = _seen_by_encoder(uses, model, encoder, cache, progress)
        except RuntimeError as error:
            encoder.fall_back(error)
            seen = _seen_by_encoder(uses, model, encoder, cache, progress)
        table = pd.concat([table, pd.DataFrame(seen, columns=model.features[-seen.shape[1] :])], axis=1)
    is_slip = table[["equal", "one_edit", "two_edits"]].any(axis=1) & (table["own_known"] == 0)
    is_english = (table["own_cognate"] == 1) & (table["other_english"] == 0)
    progress(vectors.STAGE, 1)
    judged = uses.compared.join(model.probabilities(table))
    return judged.assign(typo=is_slip & ~is_english, english=is_english, spelling=table["spelling"] > 0)


def belief_in_alignment(judged: pd.DataFrame) -> pd.Series:
    """By pair number. Beside its rivals a translation is judged better than the aligner could."""
    of_commonest = judged[judged["other_rank"] == 0]
    doubts = [
        of_commonest.groupby(side)[name].mean()
        for side, name in (("pair", "misaligned"), ("other", "other_misaligned"))
    ]
    belief: pd.Series = 1 - pd.concat(doubts)
    return belief


def settled(found: Pairs, judged: pd.DataFrame) -> tuple[Pairs, pd.DataFrame]:
    """The pairs, with the forms that the language's rules missed made one, and `Analysis.rivals`."""
    # A form that stays apart is merely doubtful, but a rival that is merged is lost.
    is_form = (judged["form"] >= _LIKELY_FORM) & (judged["rival"] < _UNLIKELY_RIVAL)
    forms = (
        judged[is_form & ~judged["spelling"] & ~judged["typo"]].sort_values("form").drop_duplicates("pair", keep="last")
    )
    joins = np.arange(len(found.pairs))
    joins[forms["pair"]] = forms["other"]
    kept, number = np.unique(roots_of(joins), return_inverse=True)
    pairs = found.pairs.iloc[kept].assign(
        confidence=belief_in_alignment(judged).combine_first(found.pairs["confidence"])
    )
    totals = found.pairs[["count", "phrase_count"]].groupby(number).sum()
    found = Pairs(
        _renumbered(found.spans, number, "pair"),
        pairs.reset_index(drop=True).assign(count=totals["count"], phrase_count=totals["phrase_count"]),
        _renumbered(found.forms, number, "pair")
        .drop_duplicates()
        .sort_values("pair", kind="stable", ignore_index=True),
        _renumbered(found.sightings, number, "pair").drop_duplicates(),
    )
    rivals = _renumbered(judged, number, "pair", "other").query("pair != other")
    rivals = rivals.sort_values(["rank", "other_rank"], kind="stable").drop_duplicates(["pair", "other"]).sort_index()
    return found, rivals[["pair", "other", *RIVAL_COLUMNS]].astype(RIVAL_COLUMNS).reset_index(drop=True)


def _renumbered(table: pd.DataFrame, number: Ints, *columns: str) -> pd.DataFrame:
    return table.assign(**{name: number[table[name]] for name in columns})


def _seen_by_encoder(uses: Uses, model: RivalModel, encoder: "Encoder", cache: Cache, progress: Progress) -> Floats:
    """The cache keeps these few numbers for each word. The vectors themselves would give its text away."""
    compared, witnesses = uses.compared, uses.witnesses
    keys = _keys(uses, f"rivals {encoder.signature} {blake2b(model.probes.tobytes()).hexdigest()}", cache)
    known = cache.get(list(keys.values()))
    new = [term for term, key in keys.items() if key not in known]
    rows, witnesses = compared[compared["term"].isin(new)], witnesses[witnesses["term"].isin(new)]
    found = vectors.compare(rows, witnesses, vectors.encode(uses, witnesses, encoder, progress))
    fresh: dict[bytes, bytes] = {}
    for term, (likeness, views) in zip(rows["term"].tolist(), found, strict=True):
        fresh[keys[term]] = fresh.get(keys[term], b"") + np.append(likeness, model.probe(views)).astype("f4").tobytes()
    cache.put(fresh)
    known |= fresh
    return np.frombuffer(b"".join(known[key] for key in keys.values()), np.float32).reshape(len(compared), -1)


def _keys(uses: Uses, model: str, cache: Cache) -> dict[int, bytes]:
    """By term number, in the order of `Uses.compared`."""
    bitext, compared = uses.bitext, uses.compared
    ranks = compared.set_index("pair")["rank"].groupby(level=0).first()
    witnesses = uses.witnesses.assign(rank=uses.witnesses["pair"].map(ranks).fillna(0).astype(int))
    passage = bitext.passage_of(witnesses["word"].to_numpy())
    witnesses[["word", "first"]] -= bitext.passages[passage][:, ::2]
    texts: dict[int, list[str]] = {term: [] for term in compared["term"].tolist()}
    columns = witnesses[["term", "rank", "word", "words", "first", "length"]].to_numpy().tolist()
    for each, (term, *place) in zip(passage.tolist(), columns, strict=True):
        source, target = bitext.sides(each)
        texts[term] += [str(place), *source, "", *target]
    sizes = compared["term"].value_counts()
    return {term: cache.key(f"{model} {sizes[term]}", words) for term, words in texts.items()}
