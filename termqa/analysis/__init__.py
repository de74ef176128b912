"""The stored record of an analysis, and its settings. Data only."""
