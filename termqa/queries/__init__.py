"""Questions put to results: look-up, comparison, the check, and what to label or put in a glossary."""
