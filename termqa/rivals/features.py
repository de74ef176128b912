"""All that is known of two translations without the encoder. None of it names a word or a language."""

import pandas as pd

from termqa.rivals import letters, usage
from termqa.rivals.uses import Uses


def features(uses: Uses, names: pd.Index) -> pd.DataFrame:
    """For each row of `Uses.compared`. `names` are those of the terms."""
    compared, shares = uses.compared, usage.of_pairs(uses)
    of_pairs = shares.join(letters.of_pairs(uses, names))
    tables = [
        of_pairs.loc[compared["pair"]].add_prefix("own_"),
        of_pairs.loc[compared["other"]].add_prefix("other_"),
        usage.of_terms(uses).loc[compared["term"]].add_prefix("term_"),
        usage.of_both(uses, shares),
        letters.of_both(uses),
        compared[["other_rank"]],
    ]
    return pd.concat([table.set_axis(compared.index).astype("float32") for table in tables], axis=1)
