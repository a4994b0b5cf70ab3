"""Round the rules: drawings, records and proofs."""
