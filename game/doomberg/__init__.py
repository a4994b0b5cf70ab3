"""Doomberg Machine."""
