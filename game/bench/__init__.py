"""`cutaway bench`: one module a kind of measure, each beside a baseline taken in the same run."""
