"""What a reviewer decides: the records, their file, and what they mean in an analysis."""
