"""Where an English message may name a button, a menu or another label of its own interface."""

from collections.abc import Iterator

import regex

from termqa.languages.base import word_set

_NAME = r"\p{Lu}[\p{L}-]*(?: (?:(?:as|to|of|in|on|and|a|the|for|from) ){0,2}\p{Lu}[\p{L}-]*){0,4}"
_CONTROLS = "button|menu|tab|option|checkbox|command"
_MENTION = regex.compile(
    rf"""(?|
        ["“‘'«](\p{{Lu}}[^"“”‘’«»]{{1,50}}?)[.…:]*["”’'»](?!\p{{L}})
      | \b(?i:press|click|tap)(?:ing)?(?:\ on)?(?:\ the)?\ ({_NAME.replace(" ", "[ ]")})(?!\ key|[+\p{{L}}-])
      | (?<=\p{{Ll}}\ the\ )({_NAME.replace(" ", "[ ]")})\ (?:{_CONTROLS})\b
      | (?<=(?:→|->|\ >)\ ?)({_NAME.replace(" ", "[ ]")})
    )""",
    regex.VERBOSE,
)
MAY_MENTION = rf"""["“‘'«]\p{{Lu}}|(?i:press|click|tap)|→|>|{_CONTROLS}"""
"""A quick test of many texts at once."""
_KEYS = word_set("enter return escape delete home end insert space tab shift control alt backspace up down left right")


def mentions(text: str) -> Iterator[tuple[int, int]]:
    """The spans of what is quoted, pressed or clicked, follows a menu's arrow, or is called a control."""
    for match in _MENTION.finditer(text):
        is_value = match[1].isupper() and len(match[1]) > len("OK")
        if not (is_value or (match[1].lower() in _KEYS and "press" in text.lower())):
            yield match.span(1)
