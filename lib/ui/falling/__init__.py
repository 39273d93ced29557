"""The screen of every falling-block game. Loaded when one starts, dropped when it is left."""
