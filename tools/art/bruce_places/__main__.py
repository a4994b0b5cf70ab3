"""Draws every building's sheets, or those of the buildings that are named on the command line."""

import sys

from tools.art.bruce_places import dollhouse, granny, heights, restaurant, sewer

for place in (granny.PLACE, heights.PLACE, restaurant.PLACE, sewer.PLACE, dollhouse.PLACE):
    if place.name in (sys.argv[1:] or [place.name]):
        place.save_things()
        place.save_wall()
