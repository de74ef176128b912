"""Reads translation files into one table of clean segments."""

from termqa.corpus.formats import SUFFIXES
from termqa.corpus.options import ReadOptions
from termqa.corpus.problems import AmbiguousInput, ImplausibleInput
from termqa.corpus.reading import read_corpus
from termqa.corpus.records import Corpus, FileReport

__all__ = ["SUFFIXES", "AmbiguousInput", "Corpus", "FileReport", "ImplausibleInput", "ReadOptions", "read_corpus"]
