"""What the 3D formats share. Everything here is in the file's own units and axes, measured from `Shot.origin`."""

from crowdwright.export.shot.figures import Figure
from crowdwright.export.shot.names import safe_names
from crowdwright.export.shot.props import Camera, Motion, Prop, camera_of, props_of
from crowdwright.export.shot.shot import Shot
from crowdwright.export.shot.tracks import Track, tracks_of

__all__ = ["Camera", "Figure", "Motion", "Prop", "Shot", "Track", "camera_of", "props_of", "safe_names", "tracks_of"]
