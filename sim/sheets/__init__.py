"""Sheets to print and play."""
