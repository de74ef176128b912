"""German."""

from termqa.languages.base import Language, word_set

GERMAN = Language(
    "de",
    stemmer="german",
    dictionary="de",
    articles=word_set("der die das des dem den ein eine einer eines einem einen"),
    contractions={"am": "an", "beim": "bei", "im": "in", "ins": "in", "vom": "von", "zum": "zu", "zur": "zu"},
    function_words=word_set(
        "an auf aus bei bis durch für gegen in mit nach ohne pro um unter von vor zu zwischen über als wie und "
        "oder aber dass wenn ob ist sind war wird werden wurde wurden hat haben kann können konnte muss müssen "
        "soll sollen sie es sich ihr ihre ihren ihrem ihrer ihres dieser diese dieses diesem diesen kein keine "
        "keinen keinem keiner"
    ),
    linking_letters=("", "s", "n", "e", "es", "en", "ns"),
)
