"""Blender's half of render.py, which runs it in a Python that has bpy."""

import json
import sys
import time
from pathlib import Path

import bpy

job = json.loads(sys.argv[1])
bpy.ops.wm.read_factory_settings(use_empty=True)
bpy.ops.wm.usd_import(filepath=job["shot"])
scene = bpy.context.scene
scene.camera = next(thing for thing in scene.objects if thing.type == "CAMERA")
scene.frame_set(job["frame"])
scene.render.engine, scene.render.use_persistent_data = "BLENDER_WORKBENCH", True
scene.render.resolution_x, scene.render.resolution_y = job["size"]
scene.display.render_aa = "8" if job["alike"] else "OFF"  # 8 is its default.
scene.display.shading.show_shadows = job["alike"]
scene.display.shading.color_type = "VERTEX"

now, seconds = getattr(time, job["clock"]), []
for _ in range(1 + job["repeats"]):
    start = now()
    bpy.ops.render.render()
    seconds.append(now() - start)
bpy.data.images["Render Result"].save_render(job["picture"])
Path(job["result"]).write_text(json.dumps(seconds[1:]))
