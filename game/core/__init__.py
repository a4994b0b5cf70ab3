"""What every game shares and that needs no window: time, files, saves and replays."""
