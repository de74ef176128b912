"""The parts of the Findings page, and of the page of one finding."""
