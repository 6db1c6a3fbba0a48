"""The colours of groups."""

import re

from crowdwright.scene.faults import SceneError, nearest, shown

# Mid-tones, so that figures show on a dark ground and paths on a light one. Neighbours differ most.
PALETTE = ("#e8833a", "#3d8fd9", "#43b581", "#d9527c", "#9b7be0", "#d9b630", "#35b8c4", "#a9774f", "#8fb339", "#8d99ae")


def to_hex(colour: object) -> str:
    """Any CSS colour as "#rrggbb". Opacity is dropped."""
    text = colour.strip().lower() if isinstance(colour, str) and len(colour) <= 100 else ""
    if re.fullmatch("#[0-9a-f]{6}", text):  # the usual form needs no slow import
        return text
    from coloraide import Color
    from coloraide.css.color_names import name2val_map

    try:
        parsed = Color(text)
        result = parsed.convert("srgb").to_string(hex=True, alpha=False)
    except (ValueError, ArithmeticError):
        guess = f"#{text}" if Color.match(f"#{text}", fullmatch=True) else nearest(text, name2val_map)
        raise SceneError(
            f"{shown(colour)} is not a CSS colour",
            f'Did you mean "{guess}"?' if guess else 'Write a name such as tomato, "#c8322f" or "rgb(200 50 47)"',
        ) from None
    if parsed.alpha() == 0:
        raise SceneError(f"{shown(colour)} is fully transparent, and figures are solid", "Choose a visible colour")
    return result
