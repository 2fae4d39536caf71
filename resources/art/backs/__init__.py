"""The card backs. Each is the same either way up, and has a cream border to stand off any felt."""

from collections.abc import Callable, Mapping

from . import crimson, emerald, navy, onyx

BACKS: Mapping[str, Callable[[], str]] = {
    "crimson": crimson.back, "navy": navy.back, "emerald": emerald.back, "onyx": onyx.back,
}
