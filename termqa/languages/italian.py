"""Italian."""

from termqa.languages.base import word_set
from termqa.languages.endings import Endings
from termqa.languages.inflected import InflectedLanguage, forms_of

ITALIAN = InflectedLanguage(
    "it",
    stemmer="italian",
    dictionary="it",
    articles=word_set("il lo la i gli le l' un uno una un'"),
    contractions=forms_of(
        {
            "di": "d' del dello della dei degli delle dell'",
            "a": "ad al allo alla ai agli alle all'",
            "da": "dal dallo dalla dai dagli dalle dall'",
            "in": "nel nello nella nei negli nelle nell'",
            "su": "sul sullo sulla sui sugli sulle sull'",
            "con": "col coi",
            "e": "ed",
            "tra": "fra",
        }
    ),
    function_words=word_set(
        "per senza o oppure ma se che come quando si ci c' è sono essere ha hanno viene vengono può possono "
        "deve devono suo sua tuo tua questo questa questi queste quest' quell' ogni nessun nessuna nessun'"
    ),
    endings=Endings(
        "o i",
        "a e",
        "e i",
        "ma mi",
        "io i",
        "co chi",
        "ca che",
        "go ghi",
        "ga ghe",
        "cia ce",
        "gia ge",
        "- s",
        "ato ata ati ate",
        "ito ita iti ite",
        "ivo iva ivi ive",
    ),
    accents_inflect=False,
    infinitives=("are", "ere", "ire"),
)
