"""Portuguese, of Portugal and of Brazil."""

from termqa.languages.base import word_set
from termqa.languages.endings import Endings
from termqa.languages.inflected import InflectedLanguage, forms_of

PORTUGUESE = InflectedLanguage(
    "pt",
    stemmer="portuguese",
    dictionary="pt",
    # The preposition "a" cannot be told from the article, so it goes with its contractions.
    articles=word_set("o a os as um uma uns umas ao aos à às"),
    contractions=forms_of(
        {"de": "do da dos das dum duma", "em": "no na nos nas num numa", "por": "pelo pela pelos pelas"}
    ),
    function_words=word_set(
        "com sem para sobre sob entre desde até e ou mas se que como quando é são está estão ser foi foram "
        "há tem pode podem deve devem seu sua seus suas este esta estes estas esse essa deste desta neste "
        "nesta cada nenhum nenhuma você"
    ),
    endings=Endings(
        "- s",
        "- es",
        "ão ões ães",
        "al ais",
        "el eis éis",
        "ol óis",
        "m ns",
        "y ys ies",
        "ado ada ados adas",
        "ido ida idos idas",
        "ivo iva ivos ivas",
    ),
    accents_inflect=False,
    infinitives=("ar", "er", "ir"),
    respellings={"cç": "ç", "ct": "t", "pç": "ç"},
)
