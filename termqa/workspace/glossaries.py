"""The glossary of each language pair, as the files that were loaded into it. Each load is a step that can be undone."""

import json
from pathlib import Path

from termqa.corpus.sides import language_pair
from termqa.glossary.entries import NO_GLOSSARY, Entry, Glossary
from termqa.glossary.reading import read_glossary
from termqa.workspace.database import Database

_IN_FORCE = "FROM glossaries JOIN steps ON steps.id = step WHERE language_pair = ? AND NOT undone ORDER BY step"


class GlossaryStore:
    def __init__(self, database: Database) -> None:
        self._database = database
        # What is worked out from a glossary is kept for as long as it is the same object.
        self._loaded: dict[str, tuple[list[tuple[int]], Glossary]] = {}

    def load(self, path: str | Path, target_lang: str, replace: bool = False) -> int:
        """Read a file into the glossary from English to `target_lang`. Returns a step."""
        return self.add(language_pair("en", target_lang), read_glossary(path, target_lang), Path(path).name, replace)

    def add(self, language_pair: str, glossary: Glossary, name: str, replace: bool = False) -> int:
        row = language_pair, name, replace, json.dumps(glossary.entries)
        with self._database.step() as (connection, step):
            connection.execute("INSERT INTO glossaries VALUES (?, ?, ?, ?, ?)", (step, *row))
        return step

    def clear(self, language_pair: str) -> int:
        return self.add(language_pair, NO_GLOSSARY, "", replace=True)

    def current(self, language_pair: str) -> Glossary:
        with self._database.transaction() as connection:
            steps = connection.execute(f"SELECT step {_IN_FORCE}", (language_pair,)).fetchall()
            known = self._loaded.get(language_pair)
            if known and known[0] == steps:
                return known[1]
            loads = connection.execute(f"SELECT replaces, entries {_IN_FORCE}", (language_pair,)).fetchall()
        glossary = NO_GLOSSARY
        for replaces, stored in loads:
            added = Glossary(Entry(term, tuple(good), tuple(bad), note) for term, good, bad, note in json.loads(stored))
            glossary = added if replaces else glossary.updated(added)
        self._loaded[language_pair] = steps, glossary
        return glossary
