"""Polish."""

from termqa.languages.base import word_set
from termqa.languages.endings import Endings
from termqa.languages.inflected import InflectedLanguage, forms_of

POLISH = InflectedLanguage(
    "pl",
    stemmer="polish",
    dictionary="pl",
    contractions=forms_of({"w": "we", "z": "ze", "od": "ode", "przez": "przeze"}),
    function_words=word_set(
        "na do dla o po pod nad przed przy za bez między u i a oraz lub albo ale że aby czy jeśli jako się "
        "jest są być został została zostało zostanie może można musi ten ta to te tego tej tym tych który "
        "która które"
    ),
    endings=Endings(
        "- a u owi em ie y i e ów om ami ach",
        "a y i ie ę ą o e - om ami ach",
        "y i a e ego emu ej ym im ych ich ymi imi ą",
        "ie ia iu iem iom iami iach",
        "nie nia niu niem ń niom niami niach",
        "ek ku ka kiem ki ków kom kami kach kę ką ce",
        "r ra ru rze rem ry rów",
        "t ta tu cie tem ty tów",
    ),
    infinitives=("ć",),
    suffix_mark="'",
    respellings={"ł": "l"},
    neutral_prefixes=word_set("nie z s u po za na wy"),
)
