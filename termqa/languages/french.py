"""French."""

from termqa.languages.base import word_set
from termqa.languages.endings import Endings
from termqa.languages.inflected import InflectedLanguage, forms_of

FRENCH = InflectedLanguage(
    "fr",
    stemmer="french",
    dictionary="fr",
    articles=word_set("le la les l' un une"),
    contractions=forms_of({"de": "d' du des", "à": "au aux", "que": "qu'", "ce": "c' cet cette ces"}),
    function_words=word_set(
        "en dans sur sous pour par avec sans vers entre depuis chez lors et ou mais si qui dont où ne n' se "
        "s' j' m' jusqu' lorsqu' puisqu' il elle ils elles on vous nous y est sont être été a ont peut "
        "peuvent doit doivent sa ses leur leurs votre vos aucun aucune chaque"
    ),
    endings=Endings(
        "- s x",
        "al ale ales aux",
        "é ée és ées",
        "u ue us ues",
        "it ite its ites",
        "ant ante ants antes",
        "if ive ifs ives",
        "el elle els elles",
        "y ys ies",
    ),
    accents_inflect=False,
    infinitives=("er", "ir", "re"),
    respellings={"œ": "oe", "clef": "clé"},
)
