"""The layer that is being written. It is saved as it grows, after which USD keeps the values only on disk."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from pxr import Sdf, Tf

from crowdwright.errors import CrowdwrightError
from crowdwright.files import draft_beside, rename

UNSAVED = 1 << 27  # bytes, at most. Each save also rewrites the file's table of contents.


class Draft:
    def __init__(self, path: Path) -> None:
        self.layer = Sdf.Layer.CreateNew(str(path.absolute()))
        self._unsaved = 0

    def grown(self, size: int) -> None:
        """Note that about so many bytes were added."""
        self._unsaved += size
        if self._unsaved > UNSAVED:
            self.layer.Save()
            self._unsaved = 0


@contextmanager
def drafting(path: Path, target: Path, as_text: bool) -> Iterator[Draft]:
    """What is added to the draft ends up in `path`. Text is converted from binary, which alone can be added to."""
    with draft_beside(path.with_suffix(".usdc")) as binary, draft_beside(path.with_suffix(".usda")) as text:
        try:
            draft = Draft(binary)
            try:
                yield draft
                draft.layer.Save()
                if as_text:
                    draft.layer.Export(str(text.absolute()))
            finally:
                del draft.layer  # That closes the file, which Windows could not otherwise rename or remove.
        except Tf.ErrorException as error:
            cause = error.args[0].commentary.strip().rstrip(".")
            raise CrowdwrightError(f"{target}: USD could not write it: {cause}. Check the disk's free space.") from None
        rename(text if as_text else binary, path)
