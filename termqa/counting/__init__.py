"""Pairs, their usage and the indices, under the reviewer's decisions."""
