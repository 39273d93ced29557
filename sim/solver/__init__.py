"""The desktop's tiling solver. The handheld's hints are in `core/tiling/`."""
