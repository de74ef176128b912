"""Which of two English texts a shared translation fits, judged by the rest of the corpus."""

from termqa.alignment.lexicon import USUAL_SHARE, Lexicon, share
from termqa.languages.english.meaning import MOST_WORDS_CHANGED, differing_words

_FEWEST_EXAMPLES = 3
_RARE_SHARE = 0.1


def fits_only(lexicon: Lexicon, target: str, ours: str, theirs: str) -> bool:
    """Whether a target has the usual translation of a word of ours, and not that of their word in its place."""
    own, foreign = differing_words(ours, theirs)
    if not own or not 0 < len(foreign) <= MOST_WORDS_CHANGED:
        return False
    pieces = lexicon.pieces(target)
    examples = [lexicon.examples(word, foreign, target) for word in own]
    telling = [p for p in pieces if any(len(each) > 1 and share(p, each) >= USUAL_SHARE for each in examples)]
    for word in foreign if telling else ():
        others = lexicon.examples(word, own, target)
        if (
            len(others) >= _FEWEST_EXAMPLES
            and any(share(piece, others) == 0 for piece in telling)
            and all(share(piece, others) < USUAL_SHARE / 2 for piece in pieces)
            and lexicon.has_usual_translation(others)
        ):
            return True
    return False


def translated_alike(lexicon: Lexicon, target: str, ours: str, theirs: str) -> bool:
    """Whether the differing words have one translation in other segments too."""
    own, foreign = differing_words(ours, theirs)
    sides = [[lexicon.examples(w, rest, target) for w in words] for words, rest in ((own, foreign), (foreign, own))]
    return any(
        all(any(share(piece, each) > _RARE_SHARE for each in side) for side in sides)
        for piece in lexicon.pieces(target)
    )
