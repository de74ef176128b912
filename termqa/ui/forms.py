"""Forms in HTML. Ticking and typing cost no round trip, and a button carries what it was drawn with."""

import json
from collections.abc import Callable
from dataclasses import dataclass
from urllib.parse import parse_qs

from termqa.ui.markup import Html, tag
from termqa.ui.seen import digest, require_unchanged
from termqa.ui.shell import action
from termqa.ui.widgets import show_clickable


@dataclass(frozen=True)
class Submitted:
    verb: str
    subject: str
    seen: str
    """What its row showed, or a digest of that, where a button was given it."""
    fields: dict[str, list[str]]

    def text(self, name: str) -> str:
        return self.fields.get(name, [""])[0].strip()


def show_form(
    key: str, on_submit: Callable[[Submitted], None], *content: object, state: Callable[[], object] = lambda: None
) -> None:
    """`state` gives what the form shows. It is asked again on a press, which is refused if the answer has changed."""

    def pressed(value: str) -> None:
        pressed_button, _, fields = value.partition("\n")
        verb, subject, seen = json.loads(pressed_button)
        form = Submitted(verb, subject, seen, parse_qs(fields))
        require_unchanged(form.text("state"), digest(state()))
        on_submit(form)

    show_clickable(tag("form", hidden_field("state", digest(state())), *content), key, action(pressed))


def button(
    text: str, verb: str, subject: str = "", hint: str = "", is_down: bool | None = None, seen: str = ""
) -> Html:
    """With `is_down` it is a switch."""
    value, pressed = json.dumps([verb, subject, seen]), "" if is_down is None else str(is_down).lower()
    return tag("button", text, type="button", value=value, title=hint, aria_pressed=pressed)


def text_field(name: str, hint: str) -> Html:
    return tag("input", type="text", name=name, placeholder=hint, aria_label=hint, autocomplete="off")


def hidden_field(name: str, value: str) -> Html:
    return tag("input", type="hidden", name=name, value=value)


def tick_box(name: str, value: str, description: str) -> Html:
    return tag("input", type="checkbox", name=name, value=value, aria_label=description)


def drop_down(name: str, description: str, options: dict[str, str]) -> Html:
    """`options` gives the text of each value, and the first is chosen."""
    items = (tag("option", text, value=value) for value, text in options.items())
    return tag("select", *items, name=name, aria_label=description)


def toolbar(*parts: object, css: str = "") -> Html:
    return tag("div", *parts, css=f"tq-toolbar {css}")
