"""What `--option` sets and `list` names: a game's own, and those of the Options menu."""

from ui.kit.catalogue import Entry, find_entry
from ui.kit.choice import Choice, choices_of, name_of
from ui.kit.data import DATA
from ui.kit.settings import UNSET, defaults

from ..errors import BadInput, printable

Options = dict[str, Choice]

_PAGES = {"falling": ("Handling", "Game view", "Sound", "Handheld"), "": ("Sound", "Handheld")}
_SWITCH = {"on": "yes", "off": "no"}
_SPOKEN = {"yes": ("on", "true", "1"), "no": ("off", "false", "0")}


def _settings(kind: str) -> Options:
    with open(DATA + "options.txt") as file:
        pages = file.read().split("\n\n")[1:]
    wanted = _PAGES.get(kind, _PAGES[""])
    return {
        w: c for page in pages if name_of(page) in wanted for w, c in choices_of(page, "option")
    }


def _own(entry: Entry | None) -> Options:
    return dict(entry.options() + entry.options("more")) if entry else {}


def options_of(entry: Entry | None) -> Options:
    """With no game, those of a puzzle."""
    own = _own(entry)
    settings = _settings(entry.kind if entry else "")
    return own | {word: choice for word, choice in settings.items() if word not in own}


def values_of(choice: Choice) -> dict[str | int, int]:
    """Each by its word or number. The default is first."""
    usual = choice.value(defaults())
    found: dict[str | int, int] = {}
    for value in sorted(choice.values, key=lambda value: value != usual):
        word = choice.text(value).lower().replace(" ", "-")
        word = _SWITCH.get(word, word) if len(choice.values) == 2 else word
        found[int(word) if word.isdigit() else word] = value
    return found


def _value(name: str, choice: Choice, typed: str) -> int:
    values = {str(word): value for word, value in values_of(choice).items()}
    known = {str(value): value for value in choice.values if value != UNSET}
    known |= {other: values[word] for word in values.keys() & _SPOKEN for other in _SPOKEN[word]}
    value = (known | values).get(typed.strip().lower().replace(" ", "-"))
    if value is None:
        raise BadInput(f"--option {name} has no '{printable(typed)}'; use {', '.join(values)}")
    return value


def option_words(typed: list[str], entry: Entry | None, is_named: bool) -> dict[str, object]:
    """The launch's words. If no game `is_named`, those that all falling games share are known."""
    options = options_of(entry)
    if not is_named:
        options = options_of(find_entry("marathon"))
        for word, _ in find_entry("marathon").own_options():
            del options[word]
    chosen: dict[str, int] = {}
    for pair in typed:
        name, sign, text = pair.partition("=")
        name = name.strip().lower().replace("_", "-")
        if name not in options:
            owner = "" if is_named else "without a GAME, "
            known = ", ".join(options)
            raise BadInput(f"unknown option '{printable(name)}'; {owner}the options are: {known}")
        if not sign:
            raise BadInput(
                f"--option takes NAME=VALUE, as in {name}={next(iter(values_of(options[name])))}"
            )
        chosen[name] = _value(name, options[name], text)
    words: dict[str, object] = {name: chosen[name] for name in chosen if name in _own(entry)}
    lent = b"".join(bytes((options[name].place, value)) for name, value in chosen.items())
    return words | ({"options": lent.hex()} if lent else {})
