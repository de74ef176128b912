"""Terminology consistency checks for translation memories."""
