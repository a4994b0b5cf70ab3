"""What lies over the page: the title, buttons, cards and the banner."""
