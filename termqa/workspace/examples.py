"""What retraining learns from. Each decision counts with the first analysis that has what it is about."""

from collections.abc import Iterator, Sequence

import pandas as pd

from termqa.analysis.record import Analysis, with_kinds
from termqa.analysis.term_kinds import TermKind
from termqa.decisions.labels import labels_by_pair
from termqa.decisions.lessons import lessons
from termqa.decisions.matching import Matcher, matcher_of
from termqa.decisions.records import Decision, DecisionKind, Label
from termqa.scoring.mle import with_mle
from termqa.scoring.ranking import traits
from termqa.scoring.seed import seed_pairs
from termqa.workspace.analyses import AnalysisStore

_Tables = tuple[pd.DataFrame, pd.DataFrame, pd.DataFrame, Matcher]
"""Terms, pairs and rivals."""


def gather_examples(
    store: AnalysisStore, analysis_id: str, analysis: Analysis, decisions: Sequence[Decision]
) -> tuple[pd.DataFrame, pd.DataFrame]:
    """For the classifier, the seed pairs and the labelled ones. For the ranking, the rivals that were decided."""
    unlabelled = [each for each in decisions if each.kind == DecisionKind.LABEL]
    untaught = list(decisions)
    examples, verdicts = [seed_pairs(analysis.summary.profile).assign(own=False, label=None)], []
    for terms, pairs, rivals, matcher in _comparable(store, analysis_id, analysis):
        labels = labels_by_pair(unlabelled, matcher)
        labelled = with_mle(pairs).loc[list(labels)].assign(own=True, label=pd.Series(labels))
        valid = pd.array([label.value == Label.VALID for label in labels.values()], dtype=bool)
        is_word = (terms["kind"] != TermKind.COMPOUND).to_numpy()[labelled["term"]]
        examples.append(labelled.assign(valid=valid, is_word=is_word))
        unlabelled = [label for label in unlabelled if matcher.pair(label.term, label.translation) is None]

        taught = lessons(untaught, rivals, matcher)
        acted = {row: verdict for rows in taught.values() for row, verdict in rows.items()}
        verdicts.append(traits(rivals.loc[list(acted)], pairs, terms).assign(acted=list(acted.values())))
        untaught = [each for each in untaught if each not in taught]
        if not (unlabelled or untaught):
            break
    return pd.concat(examples, ignore_index=True), pd.concat(verdicts, ignore_index=True)


def _comparable(store: AnalysisStore, analysis_id: str, analysis: Analysis) -> Iterator[_Tables]:
    yield analysis.terms, analysis.pairs, analysis.rivals, matcher_of(analysis)
    own = analysis.summary
    for other_id, other in store.summaries().items():
        if other_id != analysis_id and (other.language_pair, other.profile) == (own.language_pair, own.profile):
            terms, pairs, forms, rivals = (
                store.table(other_id, name) for name in ("terms", "pairs", "forms", "rivals")
            )
            yield with_kinds(terms), pairs, rivals, Matcher(with_kinds(terms), pairs, forms, other.target_lang)
