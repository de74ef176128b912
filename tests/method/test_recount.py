import numpy as np
import pandas as pd

from termqa.scoring.recount import recount

SHORT, LONG, REJECTED = 0, 1, 2
VALID = np.array([True, True, False])


def counted(aligned, sightings):
    """Occurrences of one term in one segment, as (pair, start, end), and their sightings."""
    occurrences = pd.DataFrame(aligned, columns=["pair", "target_start", "target_end"]).assign(segment=0, term=0)
    seen = pd.DataFrame(sightings, columns=["occurrence", "pair", "target_start", "target_end"], dtype=int)
    return recount(occurrences, seen, VALID)[["pair", "target_start", "valid", "recounted"]].to_numpy().tolist()


def test_a_rejected_occurrence_takes_the_longest_valid_translation():
    seen = [(0, SHORT, 0, 4), (0, LONG, 0, 7), (0, REJECTED, 0, 9)]
    assert counted([(REJECTED, 0, 9)], seen) == [[LONG, 0, True, True]]


def test_a_valid_occurrence_stays_as_aligned():
    assert counted([(SHORT, 0, 4)], [(0, LONG, 0, 7)]) == [[SHORT, 0, True, False]]


def test_with_nothing_valid_in_the_target_an_occurrence_is_kept_but_not_counted():
    assert counted([(REJECTED, 2, 9), (-1, -1, -1)], []) == [[REJECTED, 2, False, False], [-1, -1, False, False]]


def test_words_are_counted_once_for_a_term():
    seen = [(occurrence, SHORT, start, start + 4) for occurrence in range(3) for start in (0, 10)]
    assert counted([(SHORT, 0, 4), (-1, -1, -1), (-1, -1, -1)], seen) == [
        [SHORT, 0, True, False],
        [SHORT, 10, True, True],
        [-1, -1, False, False],
    ]
