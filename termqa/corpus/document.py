"""The neutral record that every reader fills. Nothing downstream knows a format."""

from collections import Counter
from collections.abc import Mapping

from termqa.corpus import limits
from termqa.corpus.files import InputFile
from termqa.corpus.language_tags import ENGLISH, matching, primary, tag_in_path, tag_of
from termqa.corpus.options import ReadOptions
from termqa.corpus.problems import AmbiguousInput, NoTranslations, bad_line
from termqa.corpus.products import ProductFinder
from termqa.corpus.units import WHOLE_MESSAGE, Form, Languages, Units

NO_SOURCE = "no source text"
NOT_TRANSLATED = "no translation"
UNFINISHED = "unfinished"
FUZZY = "fuzzy (not yet confirmed by a translator)"
UNFINISHED_REASONS = (UNFINISHED, FUZZY)
"""How the reasons open that the option `unfinished` overrules."""


class Document:
    """The units of one file, before a language pair is chosen. The options' languages are tags."""

    def __init__(self, file: InputFile, options: ReadOptions) -> None:
        self.file = file
        self.options = options
        self.format = ""
        self.encoding = ""
        self.units = Units()
        self.skipped: Counter[str] = Counter()
        self.notes: list[str] = []
        self.products = ProductFinder(file, options.product)
        self.stated_sources: set[str] = set()
        """The languages that the file calls its source."""
        self.dropped_languages: set[str] = set()
        self.columns: list[str] = []
        self.column_of_language: dict[str, str] = {}
        self._position = 0

    @property
    def languages(self) -> list[str]:
        return list(dict.fromkeys(tag for languages in self.units.language_sets for tag in languages))

    def add(
        self,
        languages: Languages,
        texts: tuple[str, ...],
        properties: Mapping[str, str],
        line: int | None,
        own_id: str | None = None,
        form: Form = WHOLE_MESSAGE,
    ) -> None:
        self._position += 1
        for text in texts:
            if len(text) > limits.SEGMENT_CHARACTERS:
                cause = f"a segment has over {limits.SEGMENT_CHARACTERS:,} characters, the limit"
                raise bad_line(self.file.name, line or 1, cause)
        context = properties.get("msgctxt") or properties.get("context") or properties.get("Context", "")
        self.units.append(
            own_id or str(self._position), self.products.product(properties), context, form, languages, texts
        )

    def skip(self, reason: str) -> None:
        """Counts a unit that is not read. It keeps its position, so that later ones can be traced."""
        self._position += 1
        self.skipped[reason] += 1

    def skips_unfinished(self, state: str) -> bool:
        """Skips and counts a unit in an unfinished state, unless those are wanted. An empty state is finished."""
        if not state or self.options.unfinished:
            return False
        self.skip(state if state in (FUZZY, UNFINISHED) else f"{UNFINISHED} ({state})")
        return True

    def note(self, text: str) -> None:
        if text not in self.notes:
            self.notes.append(text)

    def keeps(self, tag: str) -> bool:
        """False for a language that will not be one of the pair, so that its text need not be held."""
        source, target = self.options.source_lang, self.options.target_lang
        sources = {source} if source else self.stated_sources
        if target is None or not sources or (source is None and primary(target) in map(primary, sources)):
            return True
        kept = primary(tag) in map(primary, [target, source or ENGLISH, *sources])
        if not kept:
            self.dropped_languages.add(tag)
        return kept

    def unstated_target(self, hint: str | None = None) -> str | None:
        """The target language of a file that has no field for it, from its path, else from the hint."""
        tag = tag_in_path(self.file.place, self.file.path.stem) or hint
        wanted = self.options.target_lang
        # The option overrules the guess, except in a folder, where it picks among the files.
        overruled = wanted and self.file.named_by_user and primary(wanted) != ENGLISH
        if tag is None or overruled:
            return None
        self.note(f"The file does not state its language, which is taken to be {tag}.")
        return tag

    def pair(self, stated_source: str | None, stated_target: str | None) -> tuple[str, str]:
        """The languages of a source side and a target side: what the file says, then the options."""
        source, target = tag_of(stated_source or ""), tag_of(stated_target or "")
        if source and source == target:
            raise NoTranslations(self.file.name, f"source and target are both in one language, {source}")
        target = target or self._other_than(source, self.options.target_lang, self.options.source_lang)
        if target is None:
            raise AmbiguousInput(f"{self.file.name} does not name the language of its translations.", "target_lang")
        source = source or self._other_than(target, self.options.source_lang, self.options.target_lang)
        if source is None and target != ENGLISH:
            source = ENGLISH
            self.note("The source language is not named, and is taken to be English.")
        if source is None:
            raise AmbiguousInput(f"{self.file.name} does not name the language of its source text.", "source_lang")
        self.stated_sources.add(source)
        return source, target

    @staticmethod
    def _other_than(known: str | None, for_this_side: str | None, for_other_side: str | None) -> str | None:
        """The option for one side. If that names the side we know, the user is swapping the two."""
        if known is None or for_this_side is None or not matching(for_this_side, [known]):
            return for_this_side
        if for_other_side == known:
            return for_this_side
        if for_other_side is None and primary(known) == ENGLISH:
            return for_this_side if for_this_side != known else None
        return for_other_side
