"""The supported handhelds: a module for each `board.board_id`, so that a board loads only its own.

Each has an `ENTRY` with some of these keys. Pins are names in the `board` module.

keys       the button that each key stands for, in the scanner's order
key_pins   a pin a key, low when pressed; or
shift_pins clock, data and latch of a shift register, high when pressed
stick      x and y of an analog stick, in place of a d-pad
audio      the output's module and class, and its pins
gain       a pin that sets an amplifier's gain; and True to pull it up, or False to hold it low
amplifier  a pin that switches the speaker on when high
battery    an analog pin, and what the battery's voltage is divided by on its way there
screen     how to start a screen that the firmware has not, or not as we need it
lights     the NeoPixels' pin and their number
labels     what is printed on a button, where that differs from its name

Where no key is Select, A+B is.
"""
