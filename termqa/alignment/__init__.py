"""Which target words translate each occurrence of a term (the paper's section 3)."""
