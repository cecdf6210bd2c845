"""Stand-in homes for benchmarks: a runner with `home=sample_home()` reaches no network."""

from collections.abc import Iterator, Mapping
from itertools import product
from random import Random
from typing import Any

from assistant import yamlfile
from assistant.runtime.assembly import HOME_APP
from assistant.tools.home_assistant.stand_in import FILE, HomeSpec, StandInHome

_ROOMS = (
    "Attic, Balcony, Basement, Bathroom, Cellar, Den, Dining Room, Driveway, Garden, Guest Room, "
    "Gym, Landing, Laundry, Library, Loft, Nursery, Pantry, Playroom, Porch, Sauna, Studio, Terrace, Workshop"
)
_PLACES = (
    "North, South, East, West, Left, Right, Upper, Lower, Corner, Wall, Shelf, Mirror, Table, Floor, Main"
)
_THINGS = {
    "light": ("Lamp", "Spot", "Strip", "Pendant"),
    "switch": ("Plug", "Charger"),
    "cover": ("Blind",),
    "fan": ("Fan",),
    "media_player": ("Speaker",),
    "sensor": ("Temperature", "Power"),
}


def devices(count: int) -> Iterator[tuple[str, dict[str, Any]]]:
    """Up to 7,590 entities, all named differently; a shorter list is the start of a longer one."""
    things = [(domain, thing) for domain, names in _THINGS.items() for thing in names]
    names = list(product(_ROOMS.split(", "), _PLACES.split(", "), things, ("", " Two")))
    Random(0).shuffle(names)
    for number, (room, place, (domain, thing), second) in enumerate(names[:count]):
        yield f"{domain}.device_{number}", {"name": f"{room} {place} {thing}{second}", "area": room}


def sample_home(more: Mapping[str, Mapping[str, Any]] | None = None, size: int = 0) -> StandInHome:
    """The home app's own test home, with these entities too, and padded to `size`."""
    spec = yamlfile.read(HOME_APP / FILE).data
    entities = {**spec["entities"], **(more or {})}
    entities |= dict(devices(max(0, size - len(entities))))
    return StandInHome(HomeSpec.model_validate({**spec, "entities": entities}))
