import { type Mesh, type Object3D, type ShaderMaterial, Texture } from "three";

/** Frees what something holds on the GPU. Whatever holds more than its meshes has a `release` of its own. */
export function release(root: Object3D): void {
  root.traverse((object) => {
    const { geometry, material } = object as Partial<Mesh<Mesh["geometry"], ShaderMaterial>>;
    for (const { value } of Object.values(material?.uniforms ?? {})) if (value instanceof Texture) value.dispose();
    geometry?.dispose();
    material?.dispose();
    (object as { release?: () => void }).release?.();
  });
}
