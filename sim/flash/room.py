"""The room that files take on a FAT drive."""

from collections import Counter
from pathlib import PurePosixPath

SMALL_CLUSTER = 512  # the firmware's choice for a drive of less than SMALL_DRIVE
SMALL_DRIVE = 2 << 20
_ENTRY_BYTES = 96  # in a folder, with a long name


def in_clusters(size: int, cluster: int) -> int:
    return -(-size // cluster) * cluster


def room_for(sizes: dict[str, int], cluster: int) -> int:
    """In bytes, for new files of these paths and sizes, and for their folders."""
    paths = [PurePosixPath(name) for name in sizes]
    folders = {folder for path in paths for folder in path.parents[:-1]}
    entries = Counter(path.parent for path in (*paths, *folders))
    all_sizes = [*sizes.values(), *(count * _ENTRY_BYTES for count in entries.values())]
    return sum(in_clusters(size, cluster) for size in all_sizes)
