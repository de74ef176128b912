"""Chooses the one language pair that is read from all the files."""

from collections.abc import Sequence
from dataclasses import dataclass

from termqa.corpus.document import Document
from termqa.corpus.language_tags import ENGLISH, matching, primary, variant
from termqa.corpus.options import ReadOptions
from termqa.corpus.problems import AmbiguousInput
from termqa.corpus.units import Languages
from termqa.support.errors import InputError


@dataclass(frozen=True)
class LanguagePair:
    """Each side lists the tags that count as its language, the one to show first."""

    sources: list[str]
    targets: list[str]

    def positions(self, languages: Languages) -> tuple[list[int], list[int]]:
        """Where a unit has its source texts and its target texts."""
        return (
            [at for tag in self.sources for at, language in enumerate(languages) if language == tag],
            [at for tag in self.targets for at, language in enumerate(languages) if language == tag],
        )


def choose_pair(documents: Sequence[Document], options: ReadOptions) -> LanguagePair:
    chooser = _Chooser(documents)
    targets = chooser.named(options.target_lang, "target_lang", taken=[], other=options.source_lang)
    sources = chooser.named(options.source_lang, "source_lang", taken=targets) or chooser.source(targets)
    targets = targets or chooser.target(sources)
    for document in documents:
        if not document.dropped_languages.isdisjoint(sources):
            question = f"{document.file.name} has no segments in the source language that its header names."
            raise AmbiguousInput(question, "source_lang", sources)
    return LanguagePair(chooser.with_other_variants(sources, targets), targets)


class _Chooser:
    def __init__(self, documents: Sequence[Document]) -> None:
        self._sets = list(dict.fromkeys(tags for document in documents for tags in document.units.language_sets))
        self._found = list(dict.fromkeys(tag for tags in self._sets for tag in tags))
        self._stated = {tag for document in documents for tag in document.stated_sources}
        self._subject = f"{documents[0].file.name} has" if len(documents) == 1 else "The files have"

    def named(self, wanted: str | None, option: str, taken: list[str], other: str | None = None) -> list[str]:
        if wanted is None:
            return []
        free = [tag for tag in self._found if tag not in taken and tag != other]
        groups = self._groups(matching(wanted, free), by_variant=option == "target_lang")
        if not groups:
            raise AmbiguousInput(f"{self._subject} no text in {wanted} for this side.", option, sorted(free))
        # "fr" may mean plain French beside fr-FR, but it cannot choose between fr-CA and fr-BE.
        exact = [group for group in groups if wanted in group]
        group = self._only(exact or groups, f"several variants of {wanted}", option)
        return sorted(group, key=lambda tag: tag != wanted)

    def source(self, targets: list[str]) -> list[str]:
        """The language that the files call their source, else English, else the only one left."""
        free = [tag for tag in self._found if tag not in targets]
        free = [tag for tag in free if not self._companions(tag).isdisjoint(targets)] or free
        stated = [
            tag for wanted in sorted(self._stated) for tag in ([wanted] if wanted in free else matching(wanted, free))
        ]
        english = [tag for tag in free if primary(tag) == ENGLISH]
        if len({primary(tag) for tag in stated}) > 1:
            # Files that run both ways between English and another language.
            stated = [tag for tag in stated if tag in english] or stated
        groups = self._groups(list(dict.fromkeys(stated)) or english or free, by_variant=False)
        return self._only(groups, "more than one language that could be the source", "source_lang")

    def target(self, sources: list[str]) -> list[str]:
        sources = self.with_other_variants(sources, [])
        beside = [tag for tag in self._found if tag not in sources]
        return self._only(self._groups(beside, by_variant=True), "more than one target language", "target_lang")

    def with_other_variants(self, sources: list[str], targets: list[str]) -> list[str]:
        """Sources in en-US and in en-GB are read together, unless one is a translation of the other."""
        others = [tag for tag in self._found if tag not in sources + targets]
        return self._groups(sources + others, by_variant=False)[0]

    def _groups(self, tags: list[str], *, by_variant: bool) -> list[list[str]]:
        """Tags that count as one language. Two that share a unit never do."""
        key = variant if by_variant else primary
        groups: list[list[str]] = []
        for tag in tags:
            companions = self._companions(tag)
            fitting = (g for g in groups if key(g[0]) == key(tag) and companions.isdisjoint(g))
            if group := next(fitting, None):
                group.append(tag)
            else:
                groups.append([tag])
        return groups

    def _companions(self, tag: str) -> set[str]:
        return {other for languages in self._sets if tag in languages for other in languages}

    def _only(self, groups: list[list[str]], what: str, option: str) -> list[str]:
        if not groups:
            raise InputError(f"{self._subject} text in one language only, {self._found[0]}, and no translations.")
        if len(groups) > 1:
            raise AmbiguousInput(f"{self._subject} {what}.", option, sorted(group[0] for group in groups))
        return groups[0]
