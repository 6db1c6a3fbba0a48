import { Color, type Mesh, type Object3D, Plane, Raycaster, Scene, Vector2, Vector3, type WebGLRenderer } from "three";
import type { Action } from "../../camera/framing";
import { CameraRig, type View } from "../../camera/rig";
import { Crowd } from "../../crowd/crowd";
import type { Bounds, Point } from "../../data/manifest";
import { Relief } from "../../data/relief";
import { Snapshot } from "../../data/snapshot";
import { release } from "../../release";
import { PAINTED } from "../../set/coat";
import { buildGround } from "../../set/ground";
import { Scenery } from "../../set/scenery";
import { COLOURS } from "../../theme";
import { find } from "../../ui/dom";
import { at } from "../document/changes";
import { bounds, polygons, tidy } from "../document/shapes";
import type { Footage } from "../result/footage";
import type { Studio } from "../studio";
import { Density } from "./density";
import { Trails } from "./trails";

/** Metres. A take's origin is the nearest multiple of this to the middle of its ground. */
const ORIGIN_GRID = 512;
/** Metres: the least that is framed. */
const CLOSEST = 6;
const LEVEL = new Relief(new Float32Array(), new Uint32Array());

/** The three-dimensional picture: the player's set, aids and crowd, made anew for each result. */
export class Viewport {
  readonly rig: CameraRig;
  /** The scene's point at which the picture's coordinates are 0. */
  readonly origin = new Vector3();
  /** The crowd as it was last drawn. */
  snapshot = new Snapshot(0);
  private readonly scene = new Scene();
  private readonly action: Action = { action: [0, 0, 40, 24], levels: [0, 0], ceiling: 0, gaze: null };
  private readonly floors: Object3D[] = [];
  private readonly trails: Trails;
  private readonly density = new Density();
  private set?: { footage: Footage; scenery: Scenery };
  private cast?: { footage: Footage; crowd: Crowd };
  private bareFloor?: { plan: string; mesh: Mesh };
  private discarded: Object3D[] = [];
  private drawn: unknown[] = [];
  private framed?: string;

  constructor(
    private readonly studio: Studio,
    readonly renderer: WebGLRenderer,
  ) {
    this.scene.background = new Color(COLOURS.backdrop);
    this.trails = new Trails(studio);
    this.scene.add(this.trails, this.density);
    this.rig = new CameraRig(renderer.domElement, this.action, this.floors, () => studio.changed());
    this.rig.view = "top";
    renderer.domElement.addEventListener("webglcontextrestored", () => this.resize());
    new ResizeObserver(() => this.resize()).observe(renderer.domElement);
  }

  get relief(): Relief {
    return this.set?.footage.take.relief ?? LEVEL;
  }

  get isWaiting(): boolean {
    return this.trails.inquiry.isWaiting;
  }

  look(view: View): void {
    if (view === "shot" && !this.set?.footage.take.camera)
      this.studio.tell("The camera has no keys yet. Frame a view, and press Key camera.");
    else this.rig.frame(view);
  }

  /** Brings a spot of the scene to the middle of the picture, with room for something of a size. */
  centre([x, y, z]: number[], size = 0): void {
    this.rig.centre(new Vector3(x, y, z ?? 0).sub(this.origin), Math.max(size, CLOSEST));
  }

  viewpoint() {
    const { camera, controls } = this.rig;
    const [position, target] = [camera.position, controls.target].map((each) =>
      tidy(each.clone().add(this.origin).toArray()),
    );
    const lens = 18 / (Math.tan((camera.fov * Math.PI) / 360) * camera.aspect);
    return { position, target, lens: Math.round(lens) };
  }

  /** CSS pixels in the viewport; NaN behind the camera. With no height, a spot is on the ground. */
  project([x, y, z]: number[]): Point {
    const spot = new Vector3(x, y, z ?? 0).sub(this.origin);
    if (!z) spot.z = this.relief.under(spot.x, spot.y).z;
    const { clientWidth, clientHeight } = this.renderer.domElement;
    const isBehind = spot.applyMatrix4(this.rig.camera.matrixWorldInverse).z > 0;
    spot.applyMatrix4(this.rig.camera.projectionMatrix);
    return isBehind ? [NaN, NaN] : [(clientWidth * (1 + spot.x)) / 2, (clientHeight * (1 - spot.y)) / 2];
  }

  /** The spot under a pixel: on the ground, or at a height. Undefined above the horizon. */
  unproject([x, y]: Point, height = 0): Point | undefined {
    const [{ clientWidth, clientHeight }, caster] = [this.renderer.domElement, new Raycaster()];
    caster.setFromCamera(new Vector2((2 * x) / clientWidth - 1, 1 - (2 * y) / clientHeight), this.rig.camera);
    const onRelief = !height && !this.relief.flat && caster.intersectObject(this.floors[0])[0]?.point;
    const spot = onRelief || caster.ray.intersectPlane(new Plane(new Vector3(0, 0, 1), -height), new Vector3());
    return spot ? [spot.x + this.origin.x, spot.y + this.origin.y] : undefined;
  }

  show(): void {
    const { results, clock, shows } = this.studio;
    this.buildSet(results.newest);
    this.buildCrowd(results.shown);
    const { rig, set, cast, renderer } = this;
    const shotCamera = set?.footage.take.camera;
    if (rig.view === "shot" && shotCamera) rig.follow(shotCamera.at(clock.playhead));
    else if (rig.view === "shot") rig.frame("orbit");
    rig.camera.updateMatrixWorld();
    const hasFrame = cast?.footage.has(clock.playhead);
    const extras = [this.trails.show(), shows.density, shows.aids, String(rig.camera.matrixWorld.elements)];
    // Most changes are to the panels, and a picture is dear where there is no GPU.
    const fetched = cast?.footage.versionAt(clock.playhead);
    const look = [set, cast, this.bareFloor, clock.playhead, fetched, rig.camera.fov, ...extras];
    if (look.every((each, index) => each === this.drawn[index])) return;
    this.drawn = look;
    if (hasFrame) cast?.footage.take.frames.sample(clock.playhead, this.snapshot);
    this.density.show(shows.density ? this.snapshot : undefined, this.action);
    if (set) set.scenery.aids.visible = shows.aids;
    set?.scenery.show(clock.playhead, this.snapshot, rig.camera, renderer);
    if (cast) cast.crowd.pictureHeight = renderer.domElement.clientHeight;
    cast?.crowd.show(this.snapshot, rig.camera, renderer);
    renderer.render(this.scene, rig.camera);
    // Only now, so that shaders which the new ones share are not compiled again.
    for (const each of this.discarded.splice(0)) release(each);
  }

  private discard(...objects: (Object3D | undefined)[]): void {
    for (const object of objects) if (object) this.discarded.push(object.removeFromParent());
  }

  private buildSet(footage?: Footage): void {
    if (footage !== this.set?.footage) {
      this.discard(this.set?.scenery, this.bareFloor?.mesh);
      find("labels").replaceChildren();
      this.set = footage && { footage, scenery: new Scenery(footage.take, find("labels")) };
      this.bareFloor = undefined;
      if (this.set) {
        const { origin, action, levels, ceiling, gaze } = this.set.footage.take.manifest;
        this.stage(this.set.scenery, this.set.scenery.floors, origin, { action, levels, ceiling, gaze });
      }
    }
    if (!footage) this.buildBareFloor();
  }

  /** Until there is a crowd to simulate. */
  private buildBareFloor(): void {
    const floors = polygons(at(this.studio.data, ["ground"]) ?? {});
    const rings = floors.flat();
    const plan = JSON.stringify([this.studio.link.state.document.name, rings]);
    if (plan === this.bareFloor?.plan) return;
    const box = rings.length > 0 ? bounds(rings) : [0, 0, 40, 24];
    const origin = [0, 1].map((axis) => ORIGIN_GRID * Math.round((box[axis] + box[axis + 2]) / 2 / ORIGIN_GRID));
    const local = floors.map((floor) =>
      floor.map((ring) => ring.map(([x, y]): Point => [x - origin[0], y - origin[1]])),
    );
    this.discard(this.bareFloor?.mesh);
    this.bareFloor = { plan, mesh: buildGround(local, origin, LEVEL) };
    const action = box.map((value, index) => value - origin[index % 2]) as Bounds;
    this.stage(this.bareFloor.mesh, [this.bareFloor.mesh], origin, { action, levels: [0, 0], ceiling: 0, gaze: null });
  }

  /** The view is framed for a new scene, and then left to the user. */
  private stage(object: Object3D, floors: Object3D[], [x, y]: number[], action: Action): void {
    this.scene.add(object);
    this.floors.splice(0, Infinity, ...floors);
    this.origin.set(x, y, 0);
    Object.assign(this.action, action);
    this.rig.camera.layers[this.relief.flat ? "enable" : "disable"](PAINTED);
    const framed = `${this.studio.link.state.document.name} ${x} ${y} ${action.ceiling > 0}`;
    if (framed !== this.framed) this.rig.frame(action.ceiling > 0 ? "orbit" : this.rig.view);
    this.framed = framed;
  }

  private buildCrowd(footage?: Footage): void {
    if (footage === this.cast?.footage) return;
    this.discard(this.cast?.crowd);
    this.cast = footage && {
      footage,
      crowd: new Crowd(footage.take.cast, footage.take.manifest.states, footage.take.relief),
    };
    this.snapshot = new Snapshot(footage?.take.cast.group.length ?? 0);
    if (!this.cast) return;
    this.scene.add(this.cast.crowd);
    if (footage?.take.cast.characters.some(({ textures }) => textures.length > 0))
      this.cast.crowd.dressed.then(() => this.resize());
  }

  private resize(): void {
    const { clientWidth, clientHeight } = this.renderer.domElement;
    if (clientWidth === 0 || clientHeight === 0) return;
    this.renderer.setDrawingBufferSize(clientWidth, clientHeight, Math.min(devicePixelRatio, 2));
    this.drawn = [];
    this.rig.setAspect(clientWidth / clientHeight);
    this.studio.changed();
  }
}
