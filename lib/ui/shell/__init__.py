"""The program outside any game: title, home, lists and options."""
