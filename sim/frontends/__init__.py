"""What shows a simulated board and presses its buttons: a window, a terminal or a script."""
