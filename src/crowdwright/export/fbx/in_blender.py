"""Run by Blender 3.4 or later, never imported: builds the scene that `still.json` describes, and saves `still.fbx`.

Both are in the folder that the last argument names.
"""

import json
import os
import sys
from pathlib import Path
from typing import Any

NO_BPY = 42  # The exit status that tells a plain Python from a Blender that failed.

try:
    import bpy
    import numpy as np
    from bpy_extras.node_shader_utils import PrincipledBSDFWrapper
except ModuleNotFoundError as error:
    if error.name != "bpy":
        raise
    sys.exit(NO_BPY)

FOLDER = Path(sys.argv[-1])
Entry = dict[str, Any]


def add_object(name: str, data: Any, parent: str | None) -> Any:
    thing = bpy.data.objects.new(name, data)
    thing.parent = None if parent is None else bpy.data.objects[parent]
    bpy.context.scene.collection.objects.link(thing)
    return thing


def make_material(paint: Entry) -> Any:
    material = bpy.data.materials.new(paint["name"])
    material.use_nodes = True
    shader = PrincipledBSDFWrapper(material, is_readonly=False)
    shader.base_color, shader.roughness, shader.specular = paint["colour"], paint["roughness"], 0.1
    if paint["texture"]:
        shader.base_color_texture.image = bpy.data.images.load(str(FOLDER / paint["texture"]), check_existing=True)
    return material


def make_mesh(name: str, arrays: Any, materials: list[Any]) -> Any:
    mesh, corners = bpy.data.meshes.new(name), arrays["triangles"].ravel()
    mesh.from_pydata(arrays["vertices"].tolist(), [], arrays["triangles"].tolist())
    for material in materials:
        mesh.materials.append(material)
    mesh.polygons.foreach_set("use_smooth", np.full(len(mesh.polygons), "normals" in arrays))
    if "slots" in arrays:
        mesh.polygons.foreach_set("material_index", arrays["slots"].astype(np.int32))
    if "uvs" in arrays:
        mesh.uv_layers.new(name="map1").data.foreach_set("uv", arrays["uvs"][corners].astype(np.float32).ravel())
    if "shades" in arrays:
        colours = np.c_[arrays["shades"][corners], np.ones(len(corners))].astype(np.float32)
        mesh.color_attributes.new("shades", "FLOAT_COLOR", "CORNER").data.foreach_set("color", colours.ravel())
    if "normals" in arrays:
        if bpy.app.version < (4, 1):
            mesh.use_auto_smooth = True
        mesh.normals_split_custom_set_from_vertices(arrays["normals"].tolist())
    return mesh


def make_armature(bones: list[Entry]) -> Any:
    """Once for all who share it: each change of mode takes longer the fuller the scene is."""
    armature = bpy.data.armatures.new("skeleton")
    holder = bpy.context.view_layer.objects.active = add_object("holder", armature, None)
    bpy.ops.object.mode_set(mode="EDIT")
    made: list[Any] = []
    for bone in bones:
        made.append(armature.edit_bones.new(bone["name"]))
        made[-1].head, made[-1].tail = bone["head"], bone["tail"]
        made[-1].align_roll(bone["z_axis"])
        made[-1].parent = made[bone["parent"]] if bone["parent"] >= 0 else None
    bpy.ops.object.mode_set(mode="OBJECT")
    bpy.data.objects.remove(holder)
    return armature


def make_build(file: str, bones: list[Entry], materials: list[Any]) -> Any:
    """A mesh with its weights, to be copied."""
    arrays = dict(np.load(FOLDER / file))
    holder = bpy.data.objects.new("holder", make_mesh("build", arrays, materials))
    groups = [holder.vertex_groups.new(name=bone["name"]) for bone in bones]
    for vertex, slot in np.argwhere(arrays["weights"] > 0).tolist():
        groups[arrays["joints"][vertex, slot]].add([vertex], float(arrays["weights"][vertex, slot]), "ADD")
    mesh = holder.data
    bpy.data.objects.remove(holder)
    return mesh


def add_crowd(still: Entry, materials: list[Any]) -> None:
    armatures, builds = [make_armature(bones) for bones in still["skeletons"]], {}
    for agent in still["agents"]:
        build, worn = agent["build"], [materials[index] for index in agent["paints"]]
        if build not in builds:
            builds[build] = make_build(still["builds"][build], still["skeletons"][agent["skeleton"]], worn)
        skeleton = add_object(agent["name"], armatures[agent["skeleton"]], agent["parent"])
        for key, value in agent["extras"].items():
            skeleton[key] = value
        mesh = builds[build].copy()  # FBX binds a skin to the geometry, so agents cannot share it.
        mesh.name = f"{agent['name']}_body"
        for slot, material in enumerate(worn):
            mesh.materials[slot] = material
        add_object(mesh.name, mesh, None).modifiers.new("skin", "ARMATURE").object = skeleton


def main() -> None:
    still = json.loads((FOLDER / "still.json").read_text(encoding="utf-8"))
    bpy.ops.wm.read_factory_settings(use_empty=True)
    scene, whole = bpy.context.scene, max(1, round(still["fps"]))
    scene.render.fps, scene.render.fps_base = whole, whole / still["fps"]
    scene.unit_settings.scale_length = still["metres_per_unit"]
    materials = [make_material(paint) for paint in still["paints"]]
    for name, parent in still["folders"].items():
        add_object(name, None, parent)
    add_crowd(still, materials)
    for piece in still["pieces"]:
        arrays, own = dict(np.load(FOLDER / piece["mesh"])), [materials[index] for index in piece["paints"]]
        add_object(piece["name"], make_mesh(piece["name"], arrays, own), piece["parent"])
    camera = bpy.data.cameras.new(still["camera"]["name"])
    camera.sensor_width, camera.sensor_height = still["camera"]["sensor"]
    camera.clip_start, camera.clip_end = still["camera"]["clipping"]
    add_object(camera.name, camera, still["camera"]["parent"])
    bpy.context.view_layer.update()
    # The numbers are already in the file's units and axes. So these are only declared, and no node is scaled or turned.
    bpy.ops.export_scene.fbx(
        filepath=str(FOLDER / "still.fbx"),
        apply_scale_options="FBX_SCALE_UNITS",
        use_space_transform=False,
        axis_up=still["up"],
        axis_forward="-Z" if still["up"] == "Y" else "Y",
        use_mesh_modifiers=False,
        use_custom_props=True,
        add_leaf_bones=False,
        bake_anim=False,
        path_mode="COPY",
        embed_textures=True,
    )


if __name__ == "__main__":
    main()
    sys.stdout.flush()
    os._exit(0)  # Freeing a large scene takes longer than writing it.
