"""What a page may ask the desk to do. web/src/studio/link/commands.ts has the same list."""

from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field

from crowdwright.studio.deliveries import Order
from crowdwright.studio.desk import Desk
from crowdwright.studio.edits import Change, ConflictError

MOST_CHANGES = 2_000

Word = Annotated[str, Field(max_length=256)]


class _Command(BaseModel):
    model_config = ConfigDict(extra="forbid")


class Edit(_Command):
    do: Literal["edit"]
    changes: list[Change] = Field(max_length=MOST_CHANGES)
    gesture: Word | None = None


class Retype(_Command):
    do: Literal["retype"]
    text: str
    base: int


class Plain(_Command):
    do: Literal["undo", "redo", "save", "overwrite", "reload", "retry", "cancel"]


class Named(_Command):
    do: Literal["open", "saveAs"]
    name: Word


class Begin(_Command):
    do: Literal["begin"]
    example: Word | None = None


class Deliver(_Command):
    do: Literal["deliver"]
    order: Order


class Request(_Command):
    """`number` counts a tab's requests. `scene` and `base` are the name and the revision that it was looking at."""

    tab: Word = Field(min_length=1)
    number: int = Field(ge=1, lt=2**53)
    scene: Word
    base: int
    command: Edit | Retype | Plain | Named | Begin | Deliver = Field(discriminator="do")


def carry_out(desk: Desk, request: Request) -> None:
    command, document = request.command, desk.document
    if request.scene != document.now.name:
        raise ConflictError("Another scene has been opened meanwhile, so that was not done.")
    if isinstance(command, Edit):
        document.edit(command.changes, request.base, request.tab, command.gesture)
    elif isinstance(command, Retype):
        document.replace(command.text, command.base, request.tab)
    elif isinstance(command, Named):
        (desk.open if command.do == "open" else document.save_as)(command.name)
    elif isinstance(command, Begin):
        desk.begin(command.example)
    elif isinstance(command, Deliver):
        desk.deliveries.order(command.order)
    else:
        actions = {
            "undo": document.undo,
            "redo": document.redo,
            "save": document.save,
            "overwrite": lambda: document.save(overwrite=True),
            "reload": document.take_theirs,
            "retry": lambda: desk.runs.start(document.now),
            "cancel": desk.deliveries.cancel,
        }
        actions[command.do]()
