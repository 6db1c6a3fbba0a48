"""A wedge from start to end: check every variant, shoot those that have no take yet, and rank them."""

import logging
import shutil
from collections import deque
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from crowdwright.cluster import Where
from crowdwright.cluster.luggage import Packed
from crowdwright.errors import InputError
from crowdwright.files import StrPath, rename, sync_folder
from crowdwright.scene import Scene
from crowdwright.take import open_take
from crowdwright.wedge.entries import Entry, Review, review
from crowdwright.wedge.figures import merit, ranking
from crowdwright.wedge.folder import Folder, recipe
from crowdwright.wedge.sheet import as_page
from crowdwright.wedge.tables import as_csv, as_json
from crowdwright.wedge.variants import Script, Values, Variant, variants_of

if TYPE_CHECKING:
    from crowdwright.cluster.errands import Answer
    from crowdwright.cluster.farm import Farm

log = logging.getLogger(__package__)

MOST_LOSSES = 3  # Of a finished take with its worker, before the variant counts as failed.

Progress = Callable[[int, int], None]


@dataclass(frozen=True)
class Wedge:
    """`entries` has the best first, and the failed last."""

    entries: tuple[Entry, ...]
    sheet: Path
    tables: tuple[Path, Path]


@dataclass(eq=False)
class _Job:
    """One take. Variants that come to the same scene share it."""

    variant: Variant
    name: str
    seed: int
    take: Path
    scene: Path = Path()
    review: Review | None = None
    failure: str | None = None
    losses: int = 0


def run_wedge(
    scene: Scene | StrPath,
    folder: StrPath,
    *,
    seeds: int | Values | None = None,
    vary: Mapping[str, Values] | None = None,
    rank: str | Sequence[str] = (),
    workers: int | None = None,
    scheduler: str | None = None,
    threads: int = 1,
    progress: Progress | None = None,
) -> Wedge:
    """Bake a scene, or a scene file, for every combination of seeds and values, and write a contact sheet in `folder`.

    `seeds` is how many, or which. `vary` gives the values for each path, as in {"visitors.count": [100, 200]}.
    `rank` names the figures that matter most. The takes are made by so many `workers` on this computer, or by
    those of a Dask `scheduler`. Those that `folder` already holds are kept. A variant that is refused raises
    InputError before any is run; one that fails later is listed with its `failure`.
    """
    if threads < 1:
        raise InputError(f"threads is {threads}; use 1 or more.")
    where, order, home, script = Where(workers, scheduler), ranking(rank), Folder(Path(folder)), Script(scene)
    variants = variants_of(script, seeds, vary or {})
    with home.claim():
        jobs = _jobs(variants, home)
        _make_takes(list(dict.fromkeys(jobs)), home, where, threads, progress or (lambda done, total: None))
        ranked = sorted(zip(variants, jobs, strict=True), key=lambda pair: _standing(pair[1], order))
        entries = tuple(_entry(place, variant, job) for place, (variant, job) in enumerate(ranked, 1))
        pictures = [job.review.picture if job.review else None for _, job in ranked]
        title = script.file.name if script.file else home.path.resolve().name
        tables = (
            home.publish("results.csv", as_csv(entries, order, home.path)),
            home.publish("results.json", as_json(entries, order, home.path)),
        )
        return Wedge(entries, home.publish("index.html", as_page(title, entries, pictures, order, home.path)), tables)


def _jobs(variants: Sequence[Variant], home: Folder) -> list[_Job]:
    jobs, by_name = [], dict[str, _Job]()
    for variant in variants:
        scene = variant.scene()
        if (name := recipe(scene)) not in by_name:
            by_name[name] = _Job(variant, name, scene.seed, home.place_for_take(name, scene))
        jobs.append(by_name[name])
    return jobs


def _make_takes(jobs: list[_Job], home: Folder, where: Where, threads: int, progress: Progress) -> None:
    finished, waiting = [job for job in jobs if job.take.exists()], [job for job in jobs if not job.take.exists()]
    if finished:
        log.info("%d of the %d takes are already in %s.", len(finished), len(jobs), home.path)
    if waiting:
        from crowdwright.cluster.opening import open_farm

        with open_farm(where, len(waiting), home.scratch) as farm:
            _check(farm, waiting)
            try:
                _shoot(farm, waiting, home, threads, lambda done: progress(len(finished) + done, len(jobs)))
            except BaseException as error:
                kept = sum(job.take.exists() for job in jobs)
                error.add_note(f"{kept} of the {len(jobs)} takes are in {home.path}. Run it again to make the rest.")
                raise
    for job in finished:
        job.scene, job.review = home.keep_scene(job.name, job.variant.scene()), home.review_of(job.name)
        if job.review is None:
            job.review = review(open_take(job.take))
            home.keep_review(job.name, job.review)


def _check(farm: "Farm", jobs: list[_Job]) -> None:
    """Placing a large crowd takes seconds, so the workers share that too."""
    from crowdwright.sim import check_scene

    log.info("Checking the variants. A computer's first run also compiles the engine.")
    for job, answer in farm.work_through(deque(jobs), lambda job: (check_scene, (Packed(job.variant.scene()),))):
        if answer.is_bad_input:
            raise job.variant.refusal(str(answer.failure))


def _shoot(farm: "Farm", jobs: list[_Job], home: Folder, threads: int, progress: Callable[[int], None]) -> None:
    from crowdwright.cluster.farm import Errand, FilesLost
    from crowdwright.wedge.shooting import shoot

    def errand(job: _Job) -> Errand:
        scene = job.variant.scene()
        if recipe(scene) != job.name:
            raise job.variant.refusal("a file that the scene names has changed during the wedge. Run it again.")
        job.scene = home.keep_scene(job.name, scene)
        return shoot, (Packed(scene), threads)

    queue, done = deque(jobs), 0
    progress(done)
    for job, answer in farm.work_through(queue, errand):
        job.failure = answer.failure
        try:
            if job.failure is None:
                _bring_home(farm, answer, job, home)
        except FilesLost as lost:
            job.failure, job.losses = f"{lost}.", job.losses + 1
            if job.losses < MOST_LOSSES:
                queue.append(job)
                continue
        for warning in answer.warnings:
            log.warning("%s", warning)
        progress(done := done + 1)


def _bring_home(farm: "Farm", answer: "Answer", job: _Job, home: Folder) -> None:
    """A take gets its name only once all of it is here."""
    from crowdwright.wedge.shooting import TAKE

    judged, sizes = answer.value
    shutil.rmtree(home.scratch / TAKE, ignore_errors=True)
    farm.fetch(answer, sizes, home.scratch)
    job.review = judged.model_copy(update={"warnings": answer.warnings})
    home.keep_review(job.name, job.review)
    rename(home.scratch / TAKE, job.take)
    sync_folder(job.take.parent)


def _standing(job: _Job, order: Sequence[str]) -> tuple[bool, list[float]]:
    return job.review is None, merit(job.review.figures, order) if job.review else []


def _entry(place: int, variant: Variant, job: _Job) -> Entry:
    if job.review is None:
        return Entry(None, job.seed, variant.values, job.scene, None, {}, (), job.failure)
    return Entry(place, job.seed, variant.values, job.scene, job.take, job.review.figures, job.review.warnings, None)
