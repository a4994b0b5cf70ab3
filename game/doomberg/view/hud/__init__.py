"""The toolbar, tray and other controls round the playfield."""
