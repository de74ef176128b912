"""What the reviewer decides, and what follows from it."""
