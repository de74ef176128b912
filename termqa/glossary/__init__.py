"""Glossaries: their entries, their files, and where a corpus follows them."""
