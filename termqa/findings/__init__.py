"""What each place should say, the kinds of finding, and the worklist."""
