"""The fast half of the method: MLE scores, validity, the recount and the indices (the paper's sections 4 and 5)."""
