"""Which translations of a word are rivals, and which are forms, other meanings or slips of the aligner."""
