"""Paper buttons, dialogs, fields and notices."""
