"""The room that files take on a FAT drive."""

from collections import Counter
from collections.abc import Iterable
from pathlib import PurePosixPath

SMALL_CLUSTER = 512  # the firmware's choice for a drive of less than SMALL_DRIVE
SMALL_DRIVE = 2 << 20
_FIXED_BYTES = 33 * 512  # the boot sector and the root folder
_ENTRY_BYTES = 32  # in a folder's list
_LETTERS_AN_ENTRY = 13  # of a long name, which takes entries besides the short name's


def in_clusters(size: int, cluster: int) -> int:
    return -(-size // cluster) * cluster


def capacity(drive_kb: int) -> int:
    """The bytes of a small drive that are left for files, after its FAT of 12 bits a cluster."""
    size = drive_kb * 1024
    return size - _FIXED_BYTES - in_clusters(size // SMALL_CLUSTER * 3 // 2, SMALL_CLUSTER)


def room_by_folder(names: Iterable[str], cluster: int) -> dict[str, int]:
    """In bytes, for each folder that lists new files of these paths."""
    paths = [PurePosixPath(name) for name in names]
    folders = {folder for path in paths for folder in path.parents[:-1]}
    entries = Counter(dict.fromkeys(folders, 2))  # "." and ".."
    for path in (*paths, *folders):
        entries[path.parent] += 1 + -(-len(path.name) // _LETTERS_AN_ENTRY)
    return {str(each): in_clusters(n * _ENTRY_BYTES, cluster) for each, n in entries.items()}


def room_for_folders(names: Iterable[str], cluster: int) -> int:
    return sum(room_by_folder(names, cluster).values())


def room_for(sizes: dict[str, int], cluster: int) -> int:
    """In bytes, for new files of these paths and sizes, and for their folders."""
    files = sum(in_clusters(size, cluster) for size in sizes.values())
    return files + room_for_folders(sizes, cluster)
