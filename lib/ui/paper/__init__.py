"""The program that plays paper blocks."""
