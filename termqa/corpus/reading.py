"""From paths to a corpus: find the files, read each, choose the language pair, clean the text."""

import codecs
from collections.abc import Sequence
from contextlib import ExitStack
from dataclasses import replace
from functools import partial
from pathlib import Path

import pandas as pd

from termqa.corpus.addresses import with_addresses, without_keys_as_contexts
from termqa.corpus.document import UNFINISHED_REASONS, Document
from termqa.corpus.files import InputFile, find_files
from termqa.corpus.formats import readers_for
from termqa.corpus.language_pair import LanguagePair, choose_pair
from termqa.corpus.language_tags import primary, tag_of
from termqa.corpus.options import ReadOptions
from termqa.corpus.problems import AmbiguousInput, NoTranslations
from termqa.corpus.records import Corpus, FileReport
from termqa.corpus.segments import segments_of
from termqa.support.errors import InputError
from termqa.support.progress import Progress, silent

STAGE = "Reading files"
PARSING_SHARE = 0.8
"""Of the stage's time. Cleaning takes the rest."""


def read_corpus(
    paths: str | Path | Sequence[str | Path], options: ReadOptions | None = None, progress: Progress = silent
) -> Corpus:
    """Reads files, folders, zips and .gz files as one corpus in one language pair.

    Raises AmbiguousInput where an option would settle the matter, and InputError for other bad input.
    """
    paths = [paths] if isinstance(paths, str | Path) else paths
    options = _checked(options or ReadOptions())
    progress(STAGE, 0.0)
    with ExitStack() as stack:
        documents, passed_over = _read_documents(find_files(paths, stack), options, progress)
    if not documents:
        raise _nothing_to_read(paths, passed_over)
    pair = choose_pair(documents, options)
    _check_product_option(documents, options)

    tables: list[pd.DataFrame] = []
    reports: list[FileReport] = []
    total = units_left = sum(len(document.units) for document in documents)
    for document in documents:
        batches = []
        for batch in document.units.drain():
            batches.append(segments_of(batch, document, pair))
            units_left -= len(batch.ids)
            progress(STAGE, 1 - (1 - PARSING_SHARE) * units_left / total)
        table = pd.concat(batches, ignore_index=True)
        try:
            _check_translated(document, table, pair)
        except NoTranslations as problem:
            passed_over.append(_passed_over(document, problem))
        else:
            tables.append(without_keys_as_contexts(table))
            reports.append(_report(document, pair, len(table)))
    if not any(len(table) for table in tables):
        languages = f"{pair.sources[0]} and {pair.targets[0]}"
        passed_over += [replace(report, notes=[f"No segment has both {languages}."]) for report in reports]
        raise _nothing_to_read(paths, passed_over)
    _note_twins(tables, reports)
    segments = with_addresses(pd.concat(tables, ignore_index=True))
    return Corpus(segments, pair.sources[0], pair.targets[0], reports + passed_over, options.as_is)


def _checked(options: ReadOptions) -> ReadOptions:
    """The options with their languages as tags."""
    for language in (options.source_lang, options.target_lang):
        if language and tag_of(language) is None:
            raise InputError(f"“{language}” is not a language. Use a code such as de, ja or pt-BR.")
    source, target = tag_of(options.source_lang or ""), tag_of(options.target_lang or "")
    if source and source == target:
        raise InputError(f"The source and the target language are both {source}.")
    try:
        # Encoding a text also rejects the codecs that are no text encodings, such as base64.
        encoding = options.encoding and "a".encode(options.encoding) and codecs.lookup(options.encoding).name
    except (LookupError, ValueError) as error:
        raise InputError(f"“{options.encoding}” is not an encoding. Try utf-8, cp1252 or cp932.") from error
    return replace(
        options,
        source_lang=source,
        target_lang=target,
        encoding=encoding or None,
        product=options.product or None,
    )


def _read_documents(
    files: list[InputFile], options: ReadOptions, progress: Progress
) -> tuple[list[Document], list[FileReport]]:
    total = sum(file.size for file in files) or 1
    furthest = 0

    def advance(start: int, position: int) -> None:
        nonlocal furthest
        # Detecting an encoding reads the start of a file twice.
        if start + position > furthest + total // 200:
            furthest = start + position
            progress(STAGE, PARSING_SHARE * min(furthest / total, 1))

    documents, passed_over = [], []
    start = 0
    for file, read in readers_for(files, options):
        file.on_read = partial(advance, start)
        start += file.size
        document = Document(file, options)
        if file.is_repeated:
            document.note("The file was given more than once, and is read once.")
        try:
            read(document)
            if not document.units:
                raise _untranslated(document)
            documents.append(document)
        except NoTranslations as problem:
            passed_over.append(_passed_over(document, problem))
    return documents, passed_over


def _check_translated(document: Document, table: pd.DataFrame, pair: LanguagePair) -> None:
    if table.empty:
        if any(all(pair.positions(languages)) for languages in document.units.language_sets):
            raise _untranslated(document)
        if len(document.languages) == 1:
            raise NoTranslations(document.file.name, f"all its text is in one language, {document.languages[0]}")
    elif _must_differ(document, pair) and table["source"].equals(table["target"]):
        # Tools fill the targets of a new job with the source.
        raise NoTranslations(document.file.name, "it is not translated: every target is a copy of its source")
    elif table["target"].head(100).str.contains("???", regex=False).mean() > 0.5:
        raise InputError(
            f"{document.file.name}: the translations are question marks, as the file was saved in an "
            "encoding that cannot write them. Export it again as UTF-8."
        )


def _must_differ(document: Document, pair: LanguagePair) -> bool:
    return primary(pair.sources[0]) != primary(pair.targets[0]) and not document.options.as_is


def _untranslated(document: Document) -> NoTranslations:
    counts = "; ".join(f"{reason}: {count:,}" for reason, count in (+document.skipped).items())
    cause = f"it has no translated segments ({counts})" if counts else "it has no segments"
    if any(reason.startswith(UNFINISHED_REASONS) for reason in document.skipped):
        cause += ". Take the unfinished ones with --unfinished"
    return NoTranslations(document.file.name, cause)


def _passed_over(document: Document, problem: NoTranslations) -> FileReport:
    if document.file.named_by_user:
        raise problem
    notes = [f"Not read: {problem.cause}."]
    return FileReport(document.file.name, document.format, document.encoding, notes=notes)


def _nothing_to_read(paths: Sequence[str | Path], reports: list[FileReport]) -> InputError:
    names = ", ".join(Path(path).resolve().name for path in paths) or "The input"
    causes = "".join(f" {report.file}: {report.notes[-1]}" for report in reports[:5])
    return InputError(f"{names}: no translations were found.{causes}")


def _note_twins(tables: list[pd.DataFrame], reports: list[FileReport]) -> None:
    """Two products may rightly have the same file, so both count, but it may be one that was saved twice."""
    by_size: dict[int, list[int]] = {}
    for number, table in enumerate(tables):
        by_size.setdefault(len(table), []).append(number)
    for numbers in (each for size, each in by_size.items() if size and len(each) > 1):
        first_with: dict[int, int] = {}
        for number in numbers:
            content = hash((*tables[number]["source"].tolist(), *tables[number]["target"].tolist()))
            if (first := first_with.setdefault(content, number)) != number:
                reports[number].notes.append(f"It has the same segments as {reports[first].file}, so they count twice.")


def _check_product_option(documents: list[Document], options: ReadOptions) -> None:
    lacking = [document for document in documents if document.products.lacks_wanted_field()]
    if len(lacking) == len(documents):
        choices = dict.fromkeys(choice for document in documents for choice in document.products.choices())
        question = f"{documents[0].file.name} has no column or property “{options.product}” to name the product."
        raise AmbiguousInput(question, "product", choices)
    for document in lacking:
        document.note(f"There is no “{options.product}” here, so the product is the file's name.")


def _report(document: Document, pair: LanguagePair, segments: int) -> FileReport:
    def column(tags: list[str]) -> str | None:
        return next(filter(None, map(document.column_of_language.get, tags)), None)

    return FileReport(
        file=document.file.name,
        format=document.format,
        encoding=document.encoding,
        segments=segments,
        skipped=dict(+document.skipped),
        languages=document.languages,
        columns=document.columns,
        source_column=column(pair.sources),
        target_column=column(pair.targets),
        product_choices=document.products.choices(),
        product_from=document.products.choice_used(),
        notes=document.notes,
    )
