"""The commands of the command line. `flash`, `print` and `bench` have packages of their own."""
