"""The plumbers on the board: where each is drawn, and what each is seen to do."""
