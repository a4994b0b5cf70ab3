"""Tenants' tempers, streaks and stars."""
