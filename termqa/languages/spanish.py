"""Spanish."""

from termqa.languages.base import word_set
from termqa.languages.endings import Endings
from termqa.languages.inflected import InflectedLanguage, forms_of

SPANISH = InflectedLanguage(
    "es",
    stemmer="spanish",
    dictionary="es",
    articles=word_set("el la los las lo un una unos unas"),
    contractions=forms_of({"de": "del", "a": "al", "y": "e", "o": "u"}),
    function_words=word_set(
        "en con sin por para sobre entre desde hasta hacia según pero si que como cuando se le les es son "
        "está están ser ha han hay fue puede pueden debe deben su sus tu tus este esta estos estas ese esa "
        "cada ningún ninguna"
    ),
    endings=Endings(
        "- s",
        "- es",
        "z ces",
        "ón ones",
        "és eses",
        "y ys ies",
        "ado ada ados adas",
        "ido ida idos idas",
        "ivo iva ivos ivas",
    ),
    accents_inflect=False,
    infinitives=("ar", "er", "ir", "ír"),
)
