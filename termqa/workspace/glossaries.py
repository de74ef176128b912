"""The glossary of each language pair, as the files that were loaded into it. Each load is a step that can be undone."""

import json
from operator import itemgetter
from pathlib import Path

from termqa.corpus.sides import language_pair
from termqa.glossary.entries import NO_GLOSSARY, Glossary
from termqa.glossary.reading import read_glossary
from termqa.workspace.database import Database, new_step
from termqa.workspace.given import NOTHING_GIVEN, Given

_IN_FORCE = "FROM glossaries JOIN steps ON steps.id = step WHERE language_pair = ? AND NOT undone ORDER BY step"


class GlossaryStore:
    def __init__(self, database: Database) -> None:
        self._database = database
        # What is worked out from a glossary is kept for as long as it is the same object.
        self._loaded: dict[tuple[str, Glossary | None], tuple[list[tuple[int]], Glossary]] = {}

    def load(self, path: str | Path, target_lang: str, replace: bool = False, as_is: bool = False) -> int | None:
        """Read a file into the glossary from English to `target_lang`. Returns a step, if that changes it."""
        glossary = read_glossary(path, target_lang, as_is)
        return self.add(language_pair("en", target_lang), glossary, Path(path).name, replace)

    def add(
        self, language_pair: str, glossary: Glossary, name: str, replace: bool = False, given: Given = NOTHING_GIVEN
    ) -> int | None:
        """With `given`, it is a step too where it changes only the glossary of that analysis."""
        before = [self.current(language_pair, each) for each in (NOTHING_GIVEN, given)]
        if all((glossary if replace else each.updated(glossary)).by_key == each.by_key for each in before):
            return None
        with self._database.transaction(write=True) as connection:
            row = (step := new_step(connection)), language_pair, name, replace, json.dumps(glossary.entries)
            connection.execute("INSERT INTO glossaries VALUES (?, ?, ?, ?, ?)", row)
        return step

    def clear(self, language_pair: str, given: Given = NOTHING_GIVEN) -> int | None:
        return self.add(language_pair, NO_GLOSSARY, "", replace=True, given=given)

    def current(self, language_pair: str, given: Given = NOTHING_GIVEN) -> Glossary:
        key = language_pair, given.glossary or None
        with self._database.transaction() as connection:
            steps = connection.execute(f"SELECT step {_IN_FORCE}", (language_pair,)).fetchall()
            known = self._loaded.get(key)
            if known and known[0] == steps:
                return known[1]
            rows = connection.execute(f"SELECT step, replaces, entries {_IN_FORCE}", (language_pair,)).fetchall()
        loads = [(step, replaces, Glossary.of_json(json.loads(entries))) for step, replaces, entries in rows]
        glossary = NO_GLOSSARY
        for _, replaces, added in sorted([*loads, (given.step, False, given.glossary)], key=itemgetter(0)):
            glossary = added if replaces else glossary.updated(added)
        self._loaded[key] = steps, glossary
        return glossary
