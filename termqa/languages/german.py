"""German."""

from termqa.languages.base import Language, Role, word_set
from termqa.languages.endings import Endings
from termqa.languages.inflected import InflectedLanguage, forms_of

_ADJECTIVE_ENDINGS = Endings("e em en er es")


class German(InflectedLanguage):
    def stem(self, word: str) -> str:
        # The stemmer alone treats a part cut from a compound like the free word.
        return Language.stem(self, self._bare(word))

    def is_verbal(self, word: str) -> bool:
        return word.islower() and word.endswith(("en", "ln", "rn")) and self._look_up(word) == word

    def stands_alone(self, part: str) -> bool:
        return self._look_up(part.capitalize()) is not None

    def citation_form(self, word: str, role: Role) -> str:
        # A capital marks a noun, but also any word that opens a sentence.
        noun = self._look_up(word) if word.istitle() and role == "noun" else None
        return (
            noun
            if noun and noun.istitle()
            else super().citation_form(word, "verb" if role == "noun" and word.islower() else role)
        )

    def _compare_words(self, one: str, other: str) -> bool:
        # The dictionary lists Swiss spellings as forms of the others.
        if ("ß" in one) != ("ß" in other):
            return False
        stems = _ADJECTIVE_ENDINGS.shared_stems(one, other)
        # Reiner is also a name, but in small letters the dictionary has it as a form of rein.
        is_listed = self._look_up(one) == self._look_up(other) and self._look_up(one) in stems
        return is_listed or any(map(self._is_adjective, stems)) or super()._compare_words(one, other)

    def _is_adjective(self, stem: str) -> bool:
        """False where the form in -er is a noun (Zeiger), or may be one that the dictionary lacks."""
        noun = f"{stem}er".capitalize()
        if self._look_up(noun) == noun:
            return False
        return bool(self._look_up(stem)) or stem.endswith(("t", "ig", "isch", "lich", "bar", "al", "iv", "ell"))

    def _find_lemmas(self, word: str) -> frozenset[str]:
        # Terms are nouns, and in small letters many of them would be read as forms of a verb.
        lemma = self._look_up(word.capitalize()) or self._look_up(word)
        return frozenset({word, self.fold(lemma)} if lemma else ())


GERMAN = German(
    "de",
    stemmer="german",
    dictionary="de",
    articles=word_set("der die das des dem den ein eine einer eines einem einen"),
    contractions=forms_of(
        {
            "an": "am ans",
            "auf": "aufs",
            "bei": "beim",
            "für": "fürs",
            "in": "im ins",
            "von": "vom",
            "zu": "zum zur",
        }
    ),
    function_words=word_set(
        "aus bis durch gegen mit nach ohne pro um unter vor zwischen über als wie und oder aber dass wenn "
        "ob ist sind war wird werden wurde wurden hat haben kann können konnte muss müssen soll sollen sie "
        "es sich ihr ihre ihren ihrem ihrer ihres dieser diese dieses diesem diesen kein keine keinen "
        "keinem keiner alle allen aller alles jede jedem jeden jeder jedes"
    ),
    endings=Endings("- s", "e en", "y ys ies", "ex exe exes izes ices", "ix izen izes ices"),
    linking_letters=("", "s", "n", "e", "es", "en", "ns"),
    suffix_mark="'",
    particles=word_set(
        "ab an auf aus bei bereit dar durch ein fehl fest fort frei her heraus herunter hervor hin hinzu hoch los mit "
        "nach statt um vor weg weiter wieder zu zurück zusammen"
    ),
    respellings={"ß": "ss", "ae": "ä", "oe": "ö", "ue": "ü", "ph": "f", "tial": "zial", "tiell": "ziell"},
)
