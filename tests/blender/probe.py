"""Run by a Python that has bpy: imports files as docs/importing.md says to, and saves what Blender then shows.

The first argument is a JSON list of jobs, and the second the file for the JSON answers.
"""

import json
import os
import re
import sys
from pathlib import Path

import bpy
import numpy as np


def open_file(job):
    bpy.ops.wm.read_factory_settings(use_empty=True)
    path, render = job["path"], bpy.context.scene.render
    if not path.endswith(".fbx"):
        render.fps = job["fps"]  # glTF has only seconds, and Blender does not take a stage's rate.
    if path.endswith(".glb"):
        bpy.ops.import_scene.gltf(filepath=path, disable_bone_shape=True)
    elif not path.endswith(".fbx"):
        bpy.ops.wm.usd_import(filepath=path)
    elif job.get("importer") == "legacy":
        bpy.ops.import_scene.fbx(filepath=path, anim_offset=0)
    else:
        bpy.ops.wm.fbx_import(filepath=path, anim_offset=0)


def agent_of(thing):
    """The object at or above this one that carries an agent's id."""
    while thing is not None and "id" not in thing:
        thing = thing.parent
    return thing


def paint_of(material):
    shader = next(node for node in material.node_tree.nodes if node.type == "BSDF_PRINCIPLED")
    sizes = [list(node.image.size) for node in material.node_tree.nodes if node.type == "TEX_IMAGE"]
    colour = shader.inputs["Base Color"]
    if colour.is_linked and colour.links[0].from_node.type == "MIX":  # A texture or shades, times a colour.
        colour = next((each for each in colour.links[0].from_node.inputs[6:8] if not each.is_linked), colour)
    return {"colour": list(colour.default_value)[:3], "textures": sizes}


def vertices_of(thing):
    shown = thing.evaluated_get(bpy.context.evaluated_depsgraph_get())
    own, world = np.zeros(3 * len(shown.data.vertices)), np.array(shown.matrix_world)
    shown.data.vertices.foreach_get("co", own)
    return (own.reshape(-1, 3) @ world[:3, :3].T + world[:3, 3]).round(5).tolist()


def look_at(frame, with_vertices):
    bpy.context.scene.frame_set(int(frame // 1), subframe=frame % 1)
    seen = {"joints": {}, "bodies": {}, "props": {}}
    for thing in bpy.context.scene.objects:
        if thing.type == "ARMATURE":
            heads = {bone.name: list(thing.matrix_world @ bone.head) for bone in thing.pose.bones}
            seen["joints"][agent_of(thing)["id"]] = heads
        elif thing.type == "CAMERA":
            data = thing.data
            width = data.sensor_height * 16 / 9 if data.sensor_fit == "VERTICAL" else data.sensor_width
            seen["camera"] = {"matrix": np.array(thing.matrix_world).tolist(), "lens": 36 * data.lens / width}
        elif thing.type == "MESH" and with_vertices:
            skeleton = thing.find_armature()
            kind, key = ("bodies", agent_of(skeleton)["id"]) if skeleton else ("props", thing.name)
            seen[kind][key] = vertices_of(thing)
    return seen


def answer(job):
    open_file(job)
    scene = bpy.context.scene
    skinned = {agent_of(each.find_armature()): each for each in scene.objects if each.find_armature()}
    spans = np.array([action.frame_range for action in bpy.data.actions] or [(scene.frame_start, scene.frame_end)])
    return {
        "fps": scene.render.fps / scene.render.fps_base,
        "span": [float(spans.min()), float(spans.max())],
        "agents": {
            agent["id"]: {
                "name": re.sub(r"\.\d+$", "", agent.name),
                "group": agent["group"],
                "paints": [paint_of(slot.material) for slot in body.material_slots],
            }
            for agent, body in skinned.items()
        },
        "frames": [look_at(frame, frame in job["close_ups"]) for frame in job["frames"]],
    }


if __name__ == "__main__":
    Path(sys.argv[2]).write_text(json.dumps([answer(job) for job in json.loads(Path(sys.argv[1]).read_text())]))
    os._exit(0)  # bpy can hang as it unloads.
