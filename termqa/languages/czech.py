"""Czech."""

from termqa.languages.base import word_set
from termqa.languages.endings import Endings
from termqa.languages.inflected import InflectedLanguage, forms_of

CZECH = InflectedLanguage(
    "cs",
    stemmer="czech",
    dictionary="cs",
    contractions=forms_of({"v": "ve", "z": "ze", "k": "ke ku", "s": "se", "od": "ode"}),
    function_words=word_set(
        "na do pro o po pod nad před při za bez mezi u přes podle a i nebo ale že aby zda pokud jako je "
        "jsou být byl byla bylo bude není může lze nelze musí ten tento tato toto tyto tohoto této který "
        "která které"
    ),
    endings=Endings(
        "- u a e ě i em y ů ům ech ích ové",
        "a y e ě u ou - ám ách ami",
        "o a u em ě - ům ech y",
        "e ě i í ím ích emi ěmi",
        "ý á é ého ému ém ým ou í ých ými",
        "í ího ímu ím ích ími",
        "ek ku kem ky ků kům cích ka kou ce kách kami",
    ),
    infinitives=("at", "át", "it", "ít", "ět", "out"),
    neutral_prefixes=word_set("ne z s u po za na vy"),
)
