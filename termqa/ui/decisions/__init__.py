"""The parts of the Decisions page, which other pages borrow."""
