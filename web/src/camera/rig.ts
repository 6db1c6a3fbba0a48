import { MathUtils, MOUSE, type Object3D, PerspectiveCamera, Raycaster, TOUCH, Vector2, Vector3 } from "three";
import { OrbitControls } from "three/addons/controls/OrbitControls.js";
import type { Viewpoint } from "../data/shot-camera";
import { type Action, frameAction } from "./framing";

export type View = "orbit" | "top" | "shot";

/** Millimetres. */
const SENSOR_WIDTH = 36;
/** Metres. A keyed camera may pass through the crowd while it looks far ahead. */
const SHOT_NEAR = 0.3;

/** Degrees. The top view's long lens makes it read as a plan; its tilt keeps +Y up the screen. A lower eye shows altitude. */
const VIEWS = {
  orbit: { fov: 32, elevation: 37, flightElevation: 22, seatElevation: 27, drag: MOUSE.ROTATE, touch: TOUCH.ROTATE },
  top: { fov: 8, elevation: 89.99, flightElevation: 89.99, seatElevation: 89.99, drag: MOUSE.PAN, touch: TOUCH.PAN },
};

/** A Z-up camera that frames the action until the user takes it over. */
export class CameraRig {
  readonly camera = new PerspectiveCamera();
  readonly controls: OrbitControls;
  view: View = "orbit";
  private steered = false;
  private aimedAt = "";

  constructor(
    surface: HTMLElement,
    private readonly shot: Action,
    private readonly floors: Object3D[],
    private readonly onChange: () => void,
  ) {
    this.camera.up.set(0, 0, 1);
    this.controls = new OrbitControls(this.camera, surface);
    this.controls.screenSpacePanning = false;
    this.controls.zoomToCursor = true;
    this.controls.zoomSpeed = 2;
    this.controls.minDistance = 3;
    this.controls.maxPolarAngle = MathUtils.degToRad(86);
    this.controls.addEventListener("start", () => {
      this.steered = true;
    });
    this.controls.addEventListener("end", () => {
      this.controls.screenSpacePanning = false;
    });
    surface.addEventListener("wheel", (event) => this.aimAtFloor(event), { capture: true, passive: true });
    this.controls.addEventListener("change", () => this.moved());
  }

  /** Switches to a view, or returns to it, with all the action in the picture. */
  frame(view: View = this.view): void {
    this.view = view;
    this.steered = false;
    this.controls.enabled = view !== "shot";
    if (view === "shot") {
      this.onChange();
      return;
    }
    const { fov, elevation, flightElevation, seatElevation, drag, touch } = VIEWS[view];
    this.aimedAt = "";
    this.camera.fov = fov;
    this.controls.mouseButtons.LEFT = drag;
    this.controls.touches.ONE = touch;
    this.controls.enableRotate = view === "orbit";
    const { ceiling, gaze } = this.shot;
    const overGround = gaze === null ? elevation : seatElevation;
    const backwards = new Vector3(1, 0, 0)
      .applyAxisAngle(new Vector3(0, -1, 0), MathUtils.degToRad(ceiling > 0 ? flightElevation : overGround))
      .applyAxisAngle(this.camera.up, MathUtils.degToRad(this.bearing()));
    const { target, distance } = frameAction(this.shot, backwards, this.camera);
    this.controls.maxDistance = 10 * distance + 500;
    this.controls.target.copy(target);
    this.camera.position.copy(target).addScaledVector(backwards, distance);
    this.controls.update();
    this.moved();
  }

  /** Slides the view to a spot. With a `size` in metres, it also closes in until that takes half its height. */
  centre(spot: Vector3, size?: number): void {
    if (this.view === "shot") this.frame("orbit");
    const { camera, controls } = this;
    const back = camera.position.clone().sub(controls.target);
    if (size) back.setLength(size / Math.tan(MathUtils.degToRad(camera.fov / 2)));
    this.steered = true;
    camera.position.copy(controls.target.copy(spot)).add(back);
    controls.update();
  }

  /** Looks through the scene's camera. The picture is as wide as that camera's, whatever its height. */
  follow({ eye, target, lens }: Viewpoint): void {
    const { camera } = this;
    camera.position.copy(eye);
    camera.lookAt(this.controls.target.copy(target));
    camera.fov = 2 * MathUtils.radToDeg(Math.atan(SENSOR_WIDTH / camera.aspect / (2 * lens)));
    camera.near = Math.max(SHOT_NEAR, eye.distanceTo(target) / 200);
    camera.far = 20 * eye.distanceTo(target) + 6000;
    camera.updateProjectionMatrix();
  }

  setAspect(aspect: number): void {
    this.camera.aspect = aspect;
    if (this.steered) this.moved();
    else this.frame();
  }

  /** Degrees from +X to the camera. The orbit view faces the seats, or else the action's long side, a little askew. */
  private bearing(): number {
    const [x0, y0, x1, y1] = this.shot.action;
    if (this.view === "top") return -90;
    if (this.shot.gaze !== null) return this.shot.gaze - 14;
    return y1 - y0 > 1.5 * (x1 - x0) ? -14 : -104;
  }

  /** A zoom closes in on the target's distance, so among stands and hills that must be the floor's under the pointer. */
  private aimAtFloor({ offsetX, offsetY, target: surface }: WheelEvent): void {
    if (this.view === "shot" || this.shot.ceiling > 0 || this.shot.levels.every((level) => level === 0)) return;
    this.controls.screenSpacePanning = true; // Until this zoom ends; or the target would be put back on its level.
    if (this.aimedAt === `${offsetX} ${offsetY}`) return;
    this.aimedAt = `${offsetX} ${offsetY}`;
    const { clientWidth, clientHeight } = surface as HTMLElement;
    const ray = new Raycaster();
    ray.setFromCamera(new Vector2((2 * offsetX) / clientWidth - 1, 1 - (2 * offsetY) / clientHeight), this.camera);
    const [hit] = ray.intersectObjects(this.floors);
    if (hit) this.controls.target.sub(this.camera.position).setLength(hit.distance).add(this.camera.position);
  }

  private moved(): void {
    // Depth precision follows the zoom, from a face to a city square.
    const distance = this.controls.getDistance();
    this.camera.near = distance / 20;
    this.camera.far = 20 * distance + 6000;
    this.camera.updateProjectionMatrix();
    this.onChange();
  }
}
