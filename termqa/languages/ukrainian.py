"""Ukrainian."""

from termqa.languages.base import word_set
from termqa.languages.endings import Endings
from termqa.languages.inflected import InflectedLanguage, forms_of


class Ukrainian(InflectedLanguage):
    # The apostrophe is a letter (з'єднання).
    word_pattern = rf"{InflectedLanguage.word_pattern}(?:['’][яюєїЯЮЄЇ]\p{{L}}*)*"


UKRAINIAN = Ukrainian(
    "uk",
    dictionary="uk",
    contractions=forms_of({"в": "у", "з": "із зі", "і": "й та"}),
    function_words=word_set(
        "на до для від за по під над перед при про без через між після щодо або чи а але що щоб якщо як є "
        "було буде бути може можна слід цей ця це ці цього цієї цьому цих який яка яке які ви ваш ваша ваші"
    ),
    endings=Endings(
        "- а у ові ом ем і и ів ам ами ах",
        "а и і у ою ею - ам ами ах",
        "о а у ом і - ам ами ах",
        "ь я ю ем еві і ів ей ям ями ях е",
        "ія ії ію ією ій іям іями іях",
        "ій ію ія ієм ії іїв",
        "ння нні нню нням ннями ннях нь",
        "ість ості істю остей остям остями остях",
        "ий ого ому им ім а ої ій у ою е і их ими",
        "ій ього ьому ім я ьої ю ьою є і іх іми",
        "ок ка ку ком ки ків кам ками ках кою ці",
    ),
    infinitives=("ти", "тися"),
    respellings={"ґ": "г", "є": "е"},
    neutral_prefixes=word_set("не з с по за на про"),
)
