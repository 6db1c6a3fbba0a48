"""Tell from the names of a file's clips which state each is for."""

from collections.abc import Collection, Iterable

from crowdwright.characters.anatomy.names import words
from crowdwright.characters.own.recipe import spelling

# For each role, the phrases that name it, the likeliest first. A turn is left out: files mean turning round by it.
_PHRASES = {
    "idle": ("idle", "stand idle", "stand", "survey", "breathe", "wait"),
    "stroll": ("stroll", "walk slow"),
    "walk": ("walk", "march"),
    "hurry": ("hurry", "walk fast", "walk brisk", "trot"),
    "run": ("run", "jog", "canter"),
    "sprint": ("sprint", "run fast", "gallop"),
    "sit_down": ("sit down", "sit enter", "sit start", "standtosit", "sitdown"),
    "sit": ("sit idle", "sit", "seated", "seated idle"),
    "stand_up": ("sit exit", "sit end", "sittostand", "sit stand up", "stand up", "standup"),
    "flap": ("flap", "fly", "flight", "fly idle"),
    "glide": ("glide", "soar", "fly glide"),
    "cheer": ("cheer", "celebrate", "celebration", "victory"),
}
_STEMS = {"running": "run", "jogging": "jog", "sitting": "sit", "flapping": "flap", "trotting": "trot"}
_STEMS |= {"gliding": "glide", "breathing": "breathe", "walkcycle": "walk", "runcycle": "run", "idling": "idle"}
_FILLER = {"loop", "looping", "cycle", "fwd", "forward", "forwards", "in", "place", "inplace", "ip", "armature"}
_FILLER |= {"action", "anim", "animation", "clip", "take", "layer", "base", "mixamo", "com", "normal", "default"}
_TRAVELLING = {"rm", "root", "motion", "rootmotion"}
# With any of these it is some other move.
_OTHER = {"back", "backward", "backwards", "bwd", "left", "right", "strafe", "side", "turn", "start", "stop", "end"}
_OTHER |= {"enter", "exit", "to", "crouch", "crawl", "swim", "jump", "fall", "land", "climb", "stairs", "lie", "floor"}
_OTHER |= {"attack", "hit", "death", "die", "dead", "shoot", "kneel", "sleep", "pose", "up", "down"}


def roles_of(names: Collection[str]) -> dict[str, str]:
    """For each role that some clip is named for, the clip with the plainest name."""
    said = {name: _said(name) for name in names}
    everywhere = set.intersection(*said.values()) if len(said) > 1 else set()  # Such as the character's name.
    ranked = []
    for order, (name, own) in enumerate(said.items()):
        matches = [
            (-len(phrase.split()), likelihood, role, own - set(phrase.split()) - everywhere)
            for role, phrases in _PHRASES.items()
            for likelihood, phrase in enumerate(phrases)
            if own >= set(phrase.split())
        ]
        if matches:
            _, likelihood, role, rest = min(matches, key=lambda match: match[:2])
            if rest.isdisjoint(_OTHER):
                ranked.append((len(rest - _TRAVELLING), bool(rest & _TRAVELLING), likelihood, order, role, name))
    return {role: name for *_, role, name in sorted(ranked, reverse=True)}


def is_a_pose(name: str) -> bool:
    """Whether a clip is only the rigger's reference."""
    return spelling(name).endswith(("tpose", "apose", "bindpose", "restpose"))


def meant(name: str, names: Iterable[str]) -> str | None:
    """The clip of this name; or else of this name in another spelling, or without what exporters add to it."""
    names = list(names)
    for plain in (str, spelling, lambda each: spelling(each.rpartition("|")[2]), _said):
        if plain(name) and (found := [each for each in names if plain(each) == plain(name)]):
            return found[0]
    return None


def _said(name: str) -> set[str]:
    found = words(name.replace(":", " "))
    stems = [_STEMS.get(word, word.removesuffix("ing") if len(word) > 5 else word) for word in found]
    text = f" {' '.join(stems)} ".replace(" stand to sit ", " standtosit ").replace(" sit to stand ", " sittostand ")
    is_exporters = "|" in name or "." in name  # As in Layer0 and Walk.001. Elsewhere, Dance2 is not Dance1.
    return {word for word in text.split() if word not in _FILLER and not (word.isdigit() and is_exporters)}
