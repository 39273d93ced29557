"""The screens: they read buttons through `hal`, drive `core`, and draw its state."""
