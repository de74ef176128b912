"""Swedish."""

from termqa.languages.base import word_set
from termqa.languages.endings import Endings
from termqa.languages.inflected import InflectedLanguage

SWEDISH = InflectedLanguage(
    "sv",
    stemmer="swedish",
    dictionary="sv",
    articles=word_set("en ett den det de"),
    function_words=word_set(
        "av för i på till från med om vid under över efter utan mellan genom mot per och eller men att som "
        "när är var har kan kunde måste ska skall kommer du din ditt dina denna detta dessa ingen inget "
        "inga"
    ),
    endings=Endings(
        "- s en ens et ets er ers erna ernas ar ars arna arnas",
        "a an ans or ors orna ornas",
        "e en ens et ets ena",
        "are aren arens arna arnas",
        "er ern erns rar rarna",
        "el eln elns lar larna",
        "ad at ade",
        "ig igt iga",
        "isk iskt iska",
        "ell ellt ella",
        "iv ivt iva",
    ),
    linking_letters=("", "s"),
    suffix_mark=":",
)
