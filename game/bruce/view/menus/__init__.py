"""The pictures round the shifts: the map, the report and the gag."""
