"""The program that plays falling blocks."""
