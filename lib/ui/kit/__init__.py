"""What every program shares: the frame loop, the canvas, menus, the session and the catalogue."""
