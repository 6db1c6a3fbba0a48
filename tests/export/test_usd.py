"""USD as USD's own libraries read it. tests/blender has Blender's reading."""

import errno
import io
import logging
from dataclasses import replace

import numpy as np
import pytest
import usd_shots as shots
from made_takes import make_rows, make_take
from PIL import Image
from pxr import Sdf, Usd, UsdGeom, UsdShade, UsdSkel
from usd_shots import BIRD, BORN, FIRST, GONE, HERO, JUMP, LATE, LEAVER, SITTER, WALKER, agents_of, joints_at, placed

from crowdwright.characters.built_in import built_in
from crowdwright.decor.camera import camera_path
from crowdwright.decor.pieces import pieces_of
from crowdwright.errors import InputError
from crowdwright.export import export_take, usd
from crowdwright.export.shot import tracks
from crowdwright.export.usd import layer
from crowdwright.motion.animation import Animation
from crowdwright.rig import turns
from crowdwright.scene import Scene

MM = 0.001
FAR = (1_000_448, -2_000_384, 0)
LAST = FIRST + shots.COUNT - 1
SKINNED = {
    "default": {},
    "blender": {"preset": "blender"},
    "maya": {"preset": "maya"},
    "3dsmax": {"preset": "3dsmax"},
    "houdini": {"preset": "houdini"},
    "cm-y": {"units": "cm", "up": "y"},
    "instances-mm": {"layout": "instanceable", "units": "mm"},
}
POINTS = {"points": {"layout": "points"}, "points-ft-y": {"layout": "points", "units": "ft", "up": "y"}}


@pytest.fixture(scope="module")
def take(tmp_path_factory):
    return shots.mixed_take(tmp_path_factory.mktemp("usd") / "shot.take", origin=FAR)


@pytest.fixture(scope="module")
def animation(take):
    return Animation(take)


@pytest.fixture(scope="module")
def stages(take):
    return {name: opened(take, f"{name}.usdc", **options) for name, options in (SKINNED | POINTS).items()}


def opened(take, name, **options):
    export_take(take, take.path.with_name(name), **options)
    return Usd.Stage.Open(str(take.path.with_name(name)))


def skin_of(animation, agent, number):
    performance, cast = animation.frame(number), animation.cast
    row, look = performance.frame.ids.tolist().index(agent), cast.looks[cast.look[agent]]
    character, root = cast.characters[look.character], performance.roots[row]
    pose = animation.poses(look.character, performance.controls[[row]], placed=True)[0]
    skin = character.bodies[look.body][0].skinned(character.skeleton, pose) * cast.scale[agent]
    return root[4:] + turns.turned(root[:4], skin)


def instances(stage, frame):
    """For each id that shows, its prototype and its matrix."""
    crowd = UsdGeom.PointInstancer(stage.GetPrimAtPath("/shot/crowd"))
    ids, kinds = np.array(crowd.GetIdsAttr().Get()), np.array(crowd.GetProtoIndicesAttr().Get(frame))
    shown, prototypes = ~np.isin(ids, crowd.GetInvisibleIdsAttr().Get(frame)), crowd.GetPrototypesRel().GetTargets()
    matrices = np.array(crowd.ComputeInstanceTransformsAtTime(frame, frame))
    return {
        agent: (stage.GetPrimAtPath(prototypes[kind]), matrix)
        for agent, kind, matrix in zip(ids[shown].tolist(), kinds[shown], matrices, strict=True)
    }


def spot_of(stage, agent, frame):
    return placed(stage.GetPrimAtPath("/shot/crowd"), instances(stage, frame)[agent][1][3, :3], frame)


@pytest.mark.parametrize("name", SKINNED | POINTS)
def test_no_validator_finds_fault(stages, name):
    assert shots.faults(stages[name]) == []


@pytest.mark.parametrize(
    ("name", "unit", "up"),
    [("default", 1, "Z"), ("blender", 1, "Z"), ("maya", 0.01, "Y"), ("3dsmax", 0.0254, "Z"), ("houdini", 1, "Y")],
)
def test_the_stage_says_how_to_read_it(stages, name, unit, up):
    stage = stages[name]
    assert (UsdGeom.GetStageMetersPerUnit(stage), UsdGeom.GetStageUpAxis(stage)) == (unit, up)
    assert (stage.GetFramesPerSecond(), stage.GetTimeCodesPerSecond()) == (25, 25)
    assert (stage.GetStartTimeCode(), stage.GetEndTimeCode()) == (FIRST, LAST)
    assert stage.GetDefaultPrim().GetName() == "shot"
    assert {root.IsInstance() for root in agents_of(stage).values()} == {name == "houdini"}


@pytest.mark.parametrize("name", SKINNED)
def test_joints_and_skin_are_ours_far_from_the_origin(stages, animation, name):
    roots = agents_of(stages[name])
    assert sorted(roots) == list(range(6))
    for number in (FIRST, BORN, 1068, LAST):
        for agent, ours in animation.joints(number).items():
            theirs = joints_at(roots[agent], number)
            assert list(theirs) == list(ours)
            assert np.linalg.norm(np.subtract([*theirs.values()], [*ours.values()]), axis=1).max() < 0.3 * MM
    for agent in (LATE, SITTER, BIRD):
        within = shots.skin_within(roots[agent], 1068)
        assert np.abs(placed(roots[agent], within, 1068) - skin_of(animation, agent, 1068)).max() < 0.3 * MM
        low, high = np.array(UsdSkel.Root(roots[agent]).GetExtentAttr().Get())
        assert ((low <= within) & (within <= high)).all()


@pytest.mark.parametrize("name", ["default", "houdini"])
def test_influences_are_sound(stages, name):
    """UsdValidation does not look at these."""
    for root in agents_of(stages[name]).values():
        skeleton, skin = shots.queries(root)
        indices, weights = (np.reshape(each, (-1, 4)) for each in skin.ComputeJointInfluences())
        assert len(indices) == len(UsdGeom.Mesh(skin.GetPrim()).GetPointsAttr().Get())
        assert 0 <= indices.min() <= indices.max() < len(skeleton.GetJointOrder())
        assert weights.min() >= 0
        assert weights.sum(axis=1) == pytest.approx(1, abs=1e-5)
        assert skeleton.GetTopology().Validate()[0]
        at_rest = np.array(skeleton.ComputeJointSkelTransforms(Usd.TimeCode.Default(), True))
        assert at_rest == pytest.approx(np.array(skeleton.GetJointWorldBindTransforms()), abs=1e-6)


@pytest.mark.parametrize("name", ["default", "maya"])
def test_half_frames_lie_between_their_frames_for_two_laps(stages, name):
    root = agents_of(stages[name])[WALKER]
    spots = np.array([[*joints_at(root, frame).values()] for frame in np.arange(FIRST, FIRST + 2 * shots.LAP, 0.5)])
    assert np.linalg.norm(spots[1:-1:2] - (spots[:-2:2] + spots[2::2]) / 2, axis=-1).max() < 0.02
    ops = UsdGeom.Xformable(root).GetOrderedXformOps()
    assert ops[1].Get(FIRST + 2 * shots.LAP) - ops[1].Get(FIRST) == pytest.approx(720, abs=0.01)
    source = shots.queries(root)[0].GetAnimQuery().GetPrim().GetAttribute("rotations")
    quaternions = np.array([source.Get(frame) for frame in source.GetTimeSamples()])
    assert (quaternions[1:] * quaternions[:-1]).sum(axis=-1).min() > 0


def test_bones_point_at_their_children_but_for_maya(stages):
    skeleton, _ = shots.queries(agents_of(stages["cm-y"])[WALKER])
    binds, parents = np.array(skeleton.GetJointWorldBindTransforms()), skeleton.GetTopology().GetParentIndices()
    for joint in set(parents) - {-1}:
        ways = turns.unit(binds[np.equal(parents, joint), 3, :3] - binds[joint, 3, :3])
        assert (ways @ binds[joint, 1, :3]).max() > 0.9999
    assert binds[0, 1, 1] > 0.9, "the hips point up the spine, not down a leg"
    skeleton, _ = shots.queries(agents_of(stages["maya"])[WALKER])
    assert np.abs(np.array(skeleton.GetJointWorldBindTransforms())[:, :3, :3] - np.eye(3)).max() < 1e-9


def test_what_3ds_max_needs(stages):
    queries = [shots.queries(root) for root in agents_of(stages["default"]).values()]
    paths = [path for skeleton, _ in queries for path in skeleton.GetJointOrder()]
    assert len(set(paths)) == len(paths)
    for skeleton, skin in queries:
        assert not skeleton.GetSkeleton().GetOrderedXformOps()
        binding = UsdShade.MaterialBindingAPI(skin.GetPrim())
        assert bool(binding.ComputeBoundMaterial()[0]) != bool(binding.GetMaterialBindSubsets())
    assert UsdGeom.Imageable(agents_of(stages["3dsmax"])[LATE]).ComputeVisibility(FIRST) == "inherited"


@pytest.mark.parametrize("frame", [FIRST, BORN - 1, BORN - 0.5, BORN, BORN + 0.5, LAST])
def test_births_and_deaths(stages, frame):
    there = {WALKER, SITTER, BIRD, HERO, LATE if frame >= BORN else LEAVER}
    for name in ("default", "houdini"):
        shown = {k: UsdGeom.Imageable(root).ComputeVisibility(frame) for k, root in agents_of(stages[name]).items()}
        assert {agent for agent in shown if shown[agent] == "inherited"} == there
    for name in ("default", "3dsmax"):
        sizes = {k: root.GetAttribute("xformOp:scale").Get(frame)[0] for k, root in agents_of(stages[name]).items()}
        assert {agent for agent in sizes if sizes[agent] > MM} == there
    assert set(instances(stages["points"], frame)) == there


@pytest.mark.parametrize(
    ("frame", "x"), [(JUMP - 1, 5), (JUMP - 0.75, 5), (JUMP - 0.5, 5), (JUMP - 0.25, -5), (JUMP, -5)]
)
def test_a_jump_is_not_smeared(stages, frame, x):
    stage, wanted = stages["cm-y"], pytest.approx(np.add(FAR, (x, -5, 0)), abs=MM)
    assert placed(agents_of(stage)[HERO], (0, 0, 0), frame) == wanted
    assert placed(stage.GetPrimAtPath("/shot/set/moving_mark"), (0, 0, 0), frame) == wanted
    assert spot_of(stages["points-ft-y"], HERO, frame) == wanted


@pytest.mark.parametrize("name", ["default", "maya"])
def test_the_set_is_ours(stages, animation, name):
    for piece in pieces_of(animation.scene):
        mesh = UsdGeom.Mesh(stages[name].GetPrimAtPath(f"/shot/set/{piece.name}"))
        wanted = piece.merged().vertices + (0 if piece.marker is None else np.add(FAR, (5, -5, 0)))
        assert np.abs(placed(mesh.GetPrim(), mesh.GetPointsAttr().Get(), FIRST) - wanted).max() < 0.1 * MM
        assert colour_of(mesh.GetPrim()) == pytest.approx(piece.colour, abs=1e-4)


@pytest.mark.parametrize("name", ["default", "maya", "3dsmax"])
def test_the_camera_is_the_renderer_s(stages, take, animation, name):
    prim, path = stages[name].GetPrimAtPath("/shot/main_cam"), camera_path(take, animation.scene, [FIRST], 16 / 9)
    eye, *ends = placed(prim, [(0, 0, 0), (1, 0, 0), (0, 1, 0), (0, 0, -1)], FIRST)
    assert eye == pytest.approx(path.position[0], abs=MM)
    assert turns.unit(ends - eye) == pytest.approx(path.axes[0], abs=1e-5)
    camera = UsdGeom.Camera(prim).GetCamera(FIRST)
    assert camera.focalLength / camera.horizontalAperture == pytest.approx(35 / 36)
    assert camera.focalLength * UsdGeom.GetStageMetersPerUnit(stages[name]) / 10 == pytest.approx(0.035)


def colour_of(prim):
    material, _ = UsdShade.MaterialBindingAPI(prim).ComputeBoundMaterial()
    return tuple(material.ComputeSurfaceSource()[0].GetInput("diffuseColor").Get())


@pytest.mark.parametrize("name", ["default", "houdini"])
def test_agents_wear_their_looks_in_a_stage_that_refers_to_the_file(stages, animation, name):
    stage = Usd.Stage.CreateInMemory()
    stage.DefinePrim("/elsewhere").GetReferences().AddReference(stages[name].GetRootLayer().identifier)
    for agent in (WALKER, SITTER):
        look, body = (
            animation.cast.looks[animation.cast.look[agent]],
            shots.queries(agents_of(stage)[agent])[1].GetPrim(),
        )
        mesh = built_in("person").bodies[look.body][0]
        wanted = look.colours[mesh.materials] * mesh.shades
        assert np.array(body.GetAttribute("primvars:displayColor").Get()) == pytest.approx(wanted, abs=1e-6)
        subsets = UsdGeom.Subset.GetAllGeomSubsets(UsdGeom.Mesh(body)) or [None]
        for subset in subsets:
            corners = np.unique(mesh.triangles[np.array(subset.GetIndicesAttr().Get()) if subset else ...])
            assert colour_of(subset.GetPrim() if subset else body) == pytest.approx(wanted[corners].mean(0), abs=1e-3)


@pytest.mark.parametrize("name", POINTS)
def test_points_are_near_their_true_poses(stages, animation, name):
    stage = stages[name]
    crowd = stage.GetPrimAtPath("/shot/crowd")
    for number in (FIRST + 10, 1030, 1075, LAST):
        for agent, (prototype, matrix) in instances(stage, number).items():
            within = np.array(prototype.GetAttribute("points").Get()) @ matrix[:3, :3] + matrix[3, :3]
            astray = np.linalg.norm(placed(crowd, within, number) - skin_of(animation, agent, number), axis=1)
            assert astray.mean() < 0.08, (number, agent)
            low, high = np.array(crowd.GetAttribute("extent").Get(number))
            assert ((low <= within) & (within <= high)).all()
    for agent, least in ((LATE, 12), (SITTER, 12), (BIRD, 4)):
        assert len({instances(stage, number)[agent][0] for number in range(BORN, LAST)}) >= least


@pytest.mark.parametrize("name", POINTS)
def test_points_move_through_half_frames(stages, take, name):
    for number in range(FIRST, LAST):
        now, later = take.frame(number), take.frame(number + 1)
        assert spot_of(stages[name], WALKER, number) == pytest.approx(now.positions[0], abs=0.1 * MM)
        middle = (now.positions[0] + later.positions[0]) / 2
        assert spot_of(stages[name], WALKER, number + 0.5) == pytest.approx(middle, abs=0.1 * MM)
        ahead = turns.unit(shots.in_our_world(stages[name], instances(stages[name], number + 0.5)[WALKER][1][0, :3]))
        angle = np.radians(now.headings[0] + 180 / shots.LAP)
        assert ahead == pytest.approx([np.cos(angle), np.sin(angle), 0], abs=0.003)
    assert spot_of(stages[name], LEAVER, GONE - 0.5) == pytest.approx(take.frame(GONE - 1).positions[1], abs=MM)


def test_thinning_leaves_out_poses_and_stays_true(take, animation, stages):
    root = agents_of(stages["default"])[HERO]
    assert len(shots.queries(root)[0].GetAnimQuery().GetJointTransformTimeSamples()) < shots.COUNT
    for performance in animation.frames(range(FIRST, LAST, 3)):
        number = performance.frame.number
        skin = placed(root, shots.skin_within(root, number), number)
        assert np.linalg.norm(skin - skin_of(animation, HERO, number), axis=1).max() < 0.2 * MM


def test_a_part_keeps_its_names_numbers_and_poses(take, stages):
    part = opened(take, "part.usda", frames=(1060, 1070), groups=["walkers"], with_set=False, detail="low")
    whole, roots = agents_of(stages["default"]), agents_of(part)
    assert {agent: root.GetPath() for agent, root in roots.items()} == {k: whole[k].GetPath() for k in (WALKER, LATE)}
    assert (part.GetStartTimeCode(), part.GetEndTimeCode()) == (1060, 1070)
    assert not part.GetPrimAtPath("/shot/set")
    ours, theirs = (np.array([*joints_at(each[LATE], 1065).values()]) for each in (whole, roots))
    assert np.abs(ours - theirs).max() < 0.4 * MM
    assert len(shots.skin_within(roots[LATE], 1065)) < len(shots.skin_within(whole[LATE], 1065))


@pytest.mark.parametrize("layout", ["skeletons", "points"])
def test_working_in_small_pieces_changes_nothing(take, stages, monkeypatch, layout):
    monkeypatch.setattr(layer, "UNSAVED", 5000)
    monkeypatch.setattr(tracks, "BATCH_ROWS", 100)
    monkeypatch.setattr(tracks, "IN_MEMORY", 1000)
    steps = []
    pieces = opened(take, f"pieces-{layout}.usdc", layout=layout, progress=lambda *step: steps.append(step))
    whole = stages["points" if layout == "points" else "default"]
    animated = [each for prim in whole.Traverse() for each in prim.GetAttributes() if each.GetNumTimeSamples()]
    assert len(animated) > 5
    for attribute in animated:
        times, other = attribute.GetTimeSamples(), pieces.GetAttributeAtPath(attribute.GetPath())
        assert other.GetTimeSamples() == times
        assert all(other.Get(time) == attribute.Get(time) for time in times)
    assert steps == sorted(steps)
    assert steps[-1][0] == steps[-1][1]


def test_hostile_names_stay_text_at_any_rate(tmp_path):
    names = ('"; def X {} @a@ </b>', "观众", "9 a", "9-a")
    take = shots.mixed_take(tmp_path / "1 [é]@.take", names=names, fps="24000/1001")
    stage = opened(take, "[ü] 1.USDA", frames=f"{BORN}", detail="low")
    assert shots.faults(stage) == []
    assert stage.GetTimeCodesPerSecond() == stage.GetFramesPerSecond() == 24000 / 1001
    roots = agents_of(stage)
    assert [roots[k].GetAttribute("userProperties:group").Get() for k in (WALKER, SITTER, BIRD, HERO)] == [*names]
    assert all(str(prim.GetPath()).isascii() for prim in stage.TraverseAll())
    assert take.path.with_name("[ü] 1.USDA").read_bytes().startswith(b"#usda")


@pytest.mark.parametrize("layout", ["skeletons", "instanceable", "points"])
def test_with_nobody_present_there_is_still_the_set(take, tmp_path, layout):
    empty = make_take(tmp_path / "shot.take", [make_rows([])] * 2, scene=take.scene, **_like(take))
    stage = opened(empty, "empty.usd", layout=layout)
    assert shots.faults(stage) == []
    assert [prim.GetName() for prim in stage.GetDefaultPrim().GetChildren()] == ["materials", "set", "main_cam"]
    assert (tmp_path / "empty.usd").read_bytes().startswith(b"PXR-USDC")


def _like(take):
    groups = [(group.name, group.colour) for group in take.groups]
    return {"groups": groups, "agents": take.agents, "origin": FAR, "start_frame": FIRST, "fps": take.fps}


def test_somebody_who_comes_back_is_hidden_meanwhile(take, tmp_path):
    frames = [make_rows([[k, 0]] if k not in (2, 3) else []) for k in range(6)]
    stage = opened(make_take(tmp_path / "shot.take", frames, scene=take.scene, **_like(take)), "a.usd")
    root = agents_of(stage)[0]
    shown = [UsdGeom.Imageable(root).ComputeVisibility(FIRST + k) == "inherited" for k in range(6)]
    assert shown == [True, True, False, False, True, True]
    assert placed(root, (0, 0, 0), FIRST + 1.5) == pytest.approx(np.add(FAR, (1, 0, 0)), abs=MM)


def test_an_unfinished_take_gives_what_it_has(tmp_path):
    take = shots.mixed_take(tmp_path / "a.take", held=32)
    stage = opened(take, "a.usd")
    assert (stage.GetEndTimeCode(), LATE in agents_of(stage)) == (FIRST + 31, False)
    with pytest.raises(InputError, match=r"holds no frames.*--resume"):
        export_take(shots.mixed_take(tmp_path / "b.take", held=0), tmp_path / "b.usd")


@pytest.mark.parametrize(
    ("limit", "value", "name", "layout", "words"),
    [
        ("MAX_SKELETONS", 5, "a.usd", "instanceable", r"6 agents are too many.*--layout points"),
        (
            "MAX_JOINT_FRAMES",
            (100, 10),
            "a.usd",
            "skeletons",
            r"is 100\. Export less with --frames, --group or --layout",
        ),
        ("MAX_JOINT_FRAMES", (10**6, 10), "a.usda", "skeletons", r"\.usda is 10\. End the name with \.usdc"),
        ("MAX_POINT_FRAMES", (100, 10), "a.usd", "points", r"720 agent-frames.*--frames or --group"),
    ],
)
def test_too_much_is_refused_and_loses_nothing(take, tmp_path, monkeypatch, limit, value, name, layout, words):
    monkeypatch.setattr(usd, limit, value)
    (tmp_path / name).write_text("earlier")
    with pytest.raises(InputError, match=words):
        export_take(take, tmp_path / name, layout=layout)
    assert [(path.name, path.read_text()) for path in tmp_path.iterdir()] == [(name, "earlier")]


def test_a_failure_half_way_leaves_the_earlier_file_and_no_draft(take, tmp_path):
    def fail(done, total):
        if done > total / 2:
            raise OSError(errno.ENOSPC, "No space left on device")

    (tmp_path / "a.usda").write_text("earlier")
    with pytest.raises(OSError, match="No space"):
        export_take(take, tmp_path / "a.usda", progress=fail)
    assert [(path.name, path.read_text()) for path in tmp_path.iterdir()] == [("a.usda", "earlier")]
    assert not [each for each in Sdf.Layer.GetLoadedLayers() if ".draft" in each.identifier]


def test_instances_for_another_program_bring_a_warning(take, tmp_path, caplog):
    with caplog.at_level(logging.WARNING):
        export_take(take, tmp_path / "a.usd", preset="blender", layout="instanceable", frames=FIRST)
    assert "is for Houdini" in caplog.text


def test_a_texture_is_written_beside_the_file(take, tmp_path, monkeypatch):
    picture, person = io.BytesIO(), built_in("person")
    Image.new("RGB", (2, 2), "red").save(picture, "PNG")
    mesh = person.bodies[0][-1]
    painted = replace(
        person,
        materials=tuple(replace(each, name="a/b @", texture=picture.getvalue()) for each in person.materials),
        bodies=((replace(mesh, uvs=np.tile(np.float32([0.25, 0.125]), (len(mesh.vertices), 1))),),),
    )
    monkeypatch.setattr(Scene, "characters_of", lambda scene, group: [(painted, 1.0)])
    export_take(take, tmp_path / "a.usd", frames=FIRST, groups="walkers")
    stage = Usd.Stage.Open(str(tmp_path / "a.usd"))
    assert shots.faults(stage) == []
    (file,) = (tmp_path / "textures").iterdir()
    assert file.read_bytes() == picture.getvalue()
    used = {prim.GetAttribute("inputs:file").Get() for prim in stage.Traverse() if prim.GetName() == "texture"}
    assert {(each.path, each.resolvedPath) for each in used} == {(f"./textures/{file.name}", str(file))}
    assert shots.queries(agents_of(stage)[WALKER])[1].GetPrim().GetAttribute("primvars:st").Get()[0] == (0.25, 0.875)
