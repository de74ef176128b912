"""Translation probabilities by relative frequency (section 4.1)."""

import pandas as pd


def with_mle(pairs: pd.DataFrame) -> pd.DataFrame:
    """Add `mle1`, p(translation | term), and `mle2`, p(term | translation).

    `phrase_count` counts a translation in the whole corpus, which is why a common word scores a low MLE2.
    """
    return pairs.assign(
        mle1=pairs["count"] / pairs.groupby("term")["count"].transform("sum"),
        mle2=pairs["count"] / pairs["phrase_count"],
    )
