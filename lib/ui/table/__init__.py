"""The program that plays table games on a grid."""
