"""Laying out and drawing text."""
