"""What riggers' names say. They only tip the balance: "leg" and "shoulder" mean other joints in other rigs."""

import re

_ROLES = {
    "hip": r"thigh|upleg|upperleg|legupper|femur",
    "knee": r"knee|shin|calf|lowerleg|lowleg|leglower|tibia",
    "ankle": r"ankle|foot",
    "shoulder": r"upperarm|uparm|armupper|humerus|shldr",
    "elbow": r"elbow|forearm|lowerarm|lowarm|armlower|radius",
    "wrist": r"wrist|hand(?!.*(thumb|index|middle|ring|pinky|little|finger|end))",
    "head": r"head(?!top|end)",
    "twist": r"twist|roll|share|helper",
    "limb": r"leg|thigh|foot|arm(?!ature|ou?r)|hand",
    "extra": r"wing|cape|cloak|skirt|coat|hair|tail|ribbon",
}
_CONTROLS = {"ik", "pole", "target", "ctrl", "control", "pt", "weapon", "prop", "socket"}


def words(name: str) -> list[str]:
    """In lower case, split at marks, digits and changes of case, without any namespace."""
    return [word.lower() for word in re.findall(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+|\d+", name.rpartition(":")[2])]


def says(name: str, role: str) -> bool:
    return re.search(_ROLES[role], "".join(words(name))) is not None


def is_control(name: str) -> bool:
    """Whether it is a handle for the animator or a place for a prop, and no part of the body."""
    return not _CONTROLS.isdisjoint(words(name))


def side_of(name: str) -> int:
    """1 for the left, -1 for the right, and 0 if it does not say."""
    found = words(name)
    left = any(word == "l" or word.startswith("left") or word in ("lfemur", "ltibia") for word in found)
    right = any(word == "r" or word.startswith("right") or word in ("rfemur", "rtibia") for word in found)
    return left - right
