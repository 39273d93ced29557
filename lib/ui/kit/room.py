"""Keeps room in the store: best replays and the album's tilings have only what is left."""

from __future__ import annotations

from hal.save_log import HEAD_BYTES, HEADER_BYTES, SAVE_BYTES, SEAL, SEAL_BYTES, nvm, section_end
from ui.kit.settings import ALBUM, BEST_REPLAYS, MOST_GAMES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from hal.storage import Store


def make_room(store: Store, spare: int) -> None:
    """Replays make way, the longest first, and then the tilings, until so many bytes are free."""
    sizes = {key: section_end(nvm, at) - at - HEAD_BYTES for key, at in store.places.items()}
    sizes.update({key: len(data) for key, data in store.dirty.items()})
    used = sum([HEAD_BYTES + size for key, size in sizes.items() if size and key != SEAL])
    keys = range(BEST_REPLAYS, BEST_REPLAYS + MOST_GAMES)
    order = sorted([(sizes[key], key) for key in keys if sizes.get(key)], reverse=True)
    for size, key in order + [(sizes.get(ALBUM, 0), ALBUM)] * bool(sizes.get(ALBUM) and not spare):
        if HEADER_BYTES + used + SEAL_BYTES + spare > SAVE_BYTES:
            store.put(key, b"")
            store.loss = "album colours" if key == ALBUM else "a long replay"
            used -= HEAD_BYTES + size
