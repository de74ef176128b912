"""The views of the Annotate page."""
