"""What lies over the building: the instruments, the toolbelt, and every mark and hint."""
