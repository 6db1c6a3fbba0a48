import { Frustum, Matrix4, type PerspectiveCamera, Sphere } from "three";

/** What a camera has in its picture, and how large. */
export class Sight {
  private readonly frustum = new Frustum();
  private readonly projection = new Matrix4();
  private readonly ball = new Sphere();
  private focalLength = 1;
  private near = 1;

  /** `height` is the picture's, in CSS pixels. */
  aim(camera: PerspectiveCamera, height: number): void {
    camera.updateMatrixWorld();
    this.projection.multiplyMatrices(camera.projectionMatrix, camera.matrixWorldInverse);
    this.frustum.setFromProjectionMatrix(this.projection);
    this.focalLength = (camera.projectionMatrix.elements[5] * height) / 2;
    this.near = camera.near;
  }

  pixelsAMetre(x: number, y: number, z: number): number {
    const m = this.projection.elements;
    return this.focalLength / Math.max(m[3] * x + m[7] * y + m[11] * z + m[15], this.near);
  }

  sees(x: number, y: number, z: number, radius: number): boolean {
    this.ball.center.set(x, y, z);
    this.ball.radius = radius;
    return this.frustum.intersectsSphere(this.ball);
  }
}
