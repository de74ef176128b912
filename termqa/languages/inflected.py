"""Languages written with spaces, whose phrases are compared word by word."""

import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache, lru_cache
from itertools import permutations

import regex
from simplemma.strategies import DictionaryLookupStrategy

from termqa.languages.base import LETTER, QUOTES, Language, Role, Word, WordKind
from termqa.languages.endings import Endings, lacks_vowels
from termqa.languages.families import extends, share_a_root
from termqa.languages.solid_forms import same_compound
from termqa.languages.variants import common_start

_CACHED = 1 << 17
_HYPHENS = ("-", "‐", "‑")
_ACRONYM_PLURAL = regex.compile(r"(?<=^\p{Lu}{2,})s$")
_ACCENTS = regex.compile(r"\p{Mn}")
_DOUBLED = regex.compile(r"(\p{L})(?=\1)")
_CLOSING_WORD = regex.compile(r" (\p{Ll}+)(?=\s*(?:[.,:;!?…()]|$)| (?:und|oder|en|of|om) )")
_ENDING = 2
_MOST_WORDS_JOINED = 4
_MOST_WORDS_REORDERED = 5
_DICTIONARIES = DictionaryLookupStrategy()


@dataclass(eq=False)
class InflectedLanguage(Language):
    articles: frozenset[str] = frozenset()
    """Function words that make no difference inside a translation. Elided ones keep their apostrophe."""
    contractions: Mapping[str, str] = field(default_factory=dict)
    """Function words that are elided or fused with an article, and their plain form."""
    endings: Endings = field(default_factory=Endings)
    """For the forms that the dictionary lacks. Without them the stemmer stands in."""
    infinitives: tuple[str, ...] = ()
    """How verbs end. The dictionary files many nouns under a verb, which would merge derivations."""
    accents_inflect: bool = True
    """Whether an accent alone can make another form (Boden, Böden) and not just another spelling."""
    suffix_mark: str = ""
    """What sets an ending off from a name or an abbreviation (URL's, URL:en)."""
    respellings: Mapping[str, str] = field(default_factory=dict)
    """Letters that another spelling of a word replaces, accents aside."""
    particles: frozenset[str] = frozenset()
    """Prefixes that leave their verb and close its clause."""
    neutral_prefixes: frozenset[str] = frozenset()
    """Prefixes that only make a verb perfective, or negate a word."""

    def __post_init__(self) -> None:
        self.function_words = self.function_words | self.articles | set(self.contractions)
        self._kind = lru_cache(_CACHED)(self._find_kind)
        self._lemmas = lru_cache(_CACHED)(self._find_lemmas)
        self._pieces = lru_cache(_CACHED)(self._find_pieces)
        self._respelled = lru_cache(_CACHED)(self._respell)
        self._same_piece = lru_cache(_CACHED)(self._compare_pieces)
        self._same_word = lru_cache(_CACHED)(self._compare_words)
        self._headwords = lru_cache(_CACHED)(self._find_headwords)
        self._roots = lru_cache(_CACHED)(self._find_roots)

    @property
    def styles(self) -> list[tuple[str, str]]:
        return [*super().styles, *self.respellings.items()]

    def stem(self, word: str) -> str:
        folded = self.fold(self._bare(word))
        # Stemmers miss changing stems and the plurals of loanwords.
        plain = min(self._lemmas(folded) - {folded}, default=folded)
        if not self._lemmas(folded) and self.endings.shared_stems(folded, folded.removesuffix("s")):
            plain = folded.removesuffix("s")
        return super().stem(plain) if self.stemmer else self.endings.shortest_stem(plain)

    def is_verbal(self, word: str) -> bool:
        lower = word.lower()
        # A noun that ends like a verb (fichier) has a plural.
        has_plural = self._look_up(lower + "s") == lower
        return lower.endswith(self.infinitives) and self._look_up(lower) == lower and not has_plural

    def stands_alone(self, part: str) -> bool:
        return not self.dictionary or self.is_known(part)

    def same_translation(self, one: str, other: str) -> bool:
        ours, theirs = self._pieces(one), self._pieces(other)
        if len(ours) == len(theirs) and all(map(self._same_piece, ours, theirs)):
            return True
        return self.fold(one) == self.fold(other)

    def citation_form(self, word: str, role: Role) -> str:
        if any(letter.isupper() for letter in word[1:]):
            return self._bare(word)
        lower = word.lower()
        lemma = self._look_up(lower)
        # The dictionary files many a noun under a verb.
        if (
            lemma
            and role != "verb"
            and (self.is_verbal(lemma) or (lemma.endswith(self.infinitives) and not lower.startswith(lemma)))
        ):
            return lower
        return (lemma or self._look_up(word) or word).replace("_", "")

    def with_particle(self, word: str, rest: str) -> str:
        verb = self._look_up(word.lower()) if self.particles else None
        for match in _CLOSING_WORD.finditer(rest) if verb and verb.islower() else ():
            if match[1] in self.particles and self._look_up(whole := f"{match[1]}{verb}"):
                return whole
        return word

    def _related(self, one: str, other: str) -> bool:
        if self._same_piece(one, other):
            return True
        ours, theirs = self.fold(one), self.fold(other)
        # A lost accent can make a form of some other word (máquina, maquina).
        lost_accent = self._respelled(ours) == self._respelled(theirs)
        if (lost_accent and common_start(ours, theirs) < len(ours) - _ENDING) or self._are_acronyms(one, other):
            return False
        if self._headwords(ours) & self._headwords(theirs):
            return True
        # A word that the dictionary lacks may be a typo, so its root must match to the letter.
        alike = share_a_root if self._headwords(ours) and self._headwords(theirs) else extends
        return any(alike(a, b) for a in self._roots(ours) for b in self._roots(theirs)) or any(
            long.startswith(prefix) and any(extends(a, b) for a in self._roots(rest) for b in self._roots(short))
            for short, long in ((ours, theirs), (theirs, ours))
            for prefix in self.neutral_prefixes
            if (rest := long.removeprefix(prefix))
        )

    def _find_headwords(self, word: str) -> frozenset[str]:
        """All that the dictionary files a folded word under, verbs too."""
        found = [lemma for each in (word, word.capitalize()) if (lemma := self._look_up(each))]
        return frozenset(self.fold(each).replace("_", "") for each in [*found, *map(self._look_up, found)] if each)

    def _find_roots(self, word: str) -> frozenset[str]:
        stem = self._snowball.stemWord if self._snowball else self.endings.shortest_stem
        forms = {word, *self._headwords(word)}
        # A participle has ge between its prefix and its verb, and the dictionary lacks many.
        forms |= {word.replace(f"{each}ge", each, 1) for each in self.particles if word.startswith(f"{each}ge")}
        # The stemmer drops accents, which tell a word from its misspelling.
        stems = {form[: len(stem(form))] for form in forms}
        verbs = ((form, ending) for form in forms for ending in self.infinitives if form.endswith(ending))
        return frozenset(stems | {form.removesuffix(ending) for form, ending in verbs})

    def _differ_by_spelling(self, one: str, other: str) -> bool:
        ours, theirs = ([piece for piece in self._pieces(p) if piece not in (*_HYPHENS, ".")] for p in (one, other))
        return self._spell_alike(ours, theirs)

    def _differ_by_construction(self, one: str, other: str) -> bool:
        ours, theirs = ([self._bare(word) for word in self._content_words(p)] for p in (one, other))
        if max(len(ours), len(theirs)) > _MOST_WORDS_REORDERED:
            return super()._differ_by_construction(one, other)
        return any(
            self._spell_alike(order, fixed)
            for moved, fixed in ((ours, theirs), (theirs, ours))
            if len(moved) >= len(fixed)
            for order in permutations(moved)
        )

    def _spell_alike(self, ours: Sequence[str], theirs: Sequence[str]) -> bool:
        """Whether the words match when neighbours may be written as one, and accents do not count."""

        @cache
        def match_from(i: int, j: int) -> bool:
            if i == len(ours) or j == len(theirs):
                return i == len(ours) and j == len(theirs)
            return any(
                self._same_but_for_letters("".join(ours[i:our_stop]), "".join(theirs[j:their_stop]))
                and match_from(our_stop, their_stop)
                for our_stop in range(i + 1, min(i + _MOST_WORDS_JOINED, len(ours)) + 1)
                for their_stop in range(j + 1, min(j + _MOST_WORDS_JOINED, len(theirs)) + 1)
                if our_stop == i + 1 or their_stop == j + 1
            )

        return match_from(0, 0)

    def _same_but_for_letters(self, one: str, other: str) -> bool:
        ours, theirs = self._respelled(one), self._respelled(other)
        if ours[:1] != theirs[:1] or self._are_acronyms(one, other):
            return ours == theirs
        if self._same_piece(one, other) or self._same_word(ours, theirs):
            return True
        return self._same_word(_DOUBLED.sub("", ours), _DOUBLED.sub("", theirs))

    def _respell(self, word: str) -> str:
        word = self.fold(word)
        for letters, replacement in self.respellings.items():
            word = word.replace(letters, replacement)
        return _ACCENTS.sub("", unicodedata.normalize("NFD", word))

    def _full_word_pattern(self) -> str:
        elided = "|".join(sorted(word[:-1] for word in self.function_words if word.endswith("'")))
        # A colon after a plain word is punctuation.
        marks = {"'": "['’]", ":": r"(?<=[\p{Lu}\d]):"}
        suffix = rf"(?:{marks[self.suffix_mark]}\p{{Ll}}+(?!{LETTER}))?" if self.suffix_mark else ""
        return (rf"(?i:{elided})['’]|" if elided else "") + self.word_pattern + suffix

    def _segment(self, text: str, start: int, end: int) -> Iterator[Word]:
        kind = self._kind(text[start:end])
        if kind == WordKind.FUNCTION:
            hyphenated = text[start - 1 : start] in _HYPHENS or text[end : end + 1] in _HYPHENS
            # A capital inside a sentence is the name of something, such as an axis or a key.
            is_name = end - start == 1 and start > 1 and text[start].isupper() and text[start - 2].islower()
            if hyphenated or is_name:
                kind = WordKind.CONTENT
        yield start, end, kind

    def _find_kind(self, word: str) -> WordKind:
        is_acronym = len(word) > 1 and word.isupper() and word.isalpha()
        return WordKind.FUNCTION if not is_acronym and self.fold(word) in self.function_words else WordKind.CONTENT

    def _find_pieces(self, phrase: str) -> tuple[str, ...]:
        """The words, hyphens and marks that count in a comparison."""
        pieces: list[str] = []
        words = list(self.words(phrase))
        previous_end = 0
        for position, (start, end, kind) in enumerate(words):
            pieces.extend(phrase[previous_end:start].strip())
            previous_end, word = end, phrase[start:end]
            folded = self.fold(word)
            in_capitals = phrase.isupper() and 0 < position < len(words) - 1
            if kind == WordKind.FUNCTION or (in_capitals and folded in self.function_words):
                if folded not in self.articles or position == len(words) - 1:
                    pieces.append(self.contractions.get(folded, folded))
            elif word not in QUOTES:
                pieces.append(self._bare(word) if kind == WordKind.CONTENT else word)
        return tuple(pieces)

    def _bare(self, word: str) -> str:
        """A name or an abbreviation without the ending that is set off from it."""
        if self.suffix_mark:
            word = word.replace("’", "'").partition(self.suffix_mark)[0] or word
        return _ACRONYM_PLURAL.sub("", word)

    def _compare_pieces(self, one: str, other: str) -> bool:
        ours, theirs = self.fold(one), self.fold(other)
        if ours == theirs:
            return True
        if {ours, theirs} <= self.function_words or self._are_acronyms(one, other):
            return False
        return self._same_word(ours, theirs)

    def _are_acronyms(self, one: str, other: str) -> bool:
        """Whether a last letter could be taken for an ending, although it is none (IMAP, IMAPS)."""
        if not (one.isupper() and other.isupper()):
            return False
        return any(lacks_vowels(word) or not self._lemmas(word) for word in map(self.fold, (one, other)))

    def _compare_words(self, one: str, other: str) -> bool:
        """Whether two folded words are forms of one."""
        if one == other:
            return True
        if not self.accents_inflect and self._respelled(one) == self._respelled(other):
            return False
        ours, theirs = self._lemmas(one), self._lemmas(other)
        if ours & theirs or self.endings.shared_stems(one, other):
            return True
        # Stems also merge derivations, so they only stand in for a missing lemma.
        if not self.endings and not (ours and theirs) and self.stem(one) == self.stem(other):
            return True
        return bool(self.linking_letters) and same_compound(self, one, other, self._same_word)

    def _find_lemmas(self, word: str) -> frozenset[str]:
        """A folded word and its dictionary form; nothing where the dictionary lacks it."""
        lemma = self._look_up(word) or self._look_up(word.capitalize())
        if not lemma:
            return frozenset()
        lemma = self.fold(lemma)
        is_verb = lemma.endswith(self.infinitives) and not word.startswith(lemma)
        return frozenset({word} if is_verb else {word, lemma})

    def _look_up(self, word: str) -> str | None:
        return _DICTIONARIES.exact_lemma(word, self.dictionary) if self.dictionary else None


def forms_of(plain_to_forms: Mapping[str, str]) -> dict[str, str]:
    """A table of contractions, from each plain word and the forms that stand for it."""
    return {form: plain for plain, forms in plain_to_forms.items() for form in (plain, *forms.split())}
