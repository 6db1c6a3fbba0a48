import {
  DataArrayTexture,
  LinearFilter,
  LinearMipmapLinearFilter,
  RepeatWrapping,
  type ShaderMaterial,
  SRGBColorSpace,
} from "three";

/** Gives a figure's material its textures, as the layers of one. Until then it shows the vertices' shades. */
export async function loadTextures(files: Blob[], material: ShaderMaterial): Promise<void> {
  if (files.length === 0) return;
  const layers = { value: null as DataArrayTexture | null };
  material.uniforms.layers = layers;
  const pictures = await Promise.all(files.map((file) => createImageBitmap(file)));
  const side = pictures[0].width;
  const sheet = new OffscreenCanvas(side, side).getContext("2d", { willReadFrequently: true });
  if (!sheet) return;
  const pixels = new Uint8Array(4 * side * side * pictures.length);
  pictures.forEach((picture, layer) => {
    sheet.drawImage(picture, 0, 0);
    pixels.set(sheet.getImageData(0, 0, side, side).data, 4 * side * side * layer);
  });
  layers.value = Object.assign(new DataArrayTexture(pixels, side, side, pictures.length), {
    colorSpace: SRGBColorSpace,
    wrapS: RepeatWrapping,
    wrapT: RepeatWrapping,
    magFilter: LinearFilter,
    minFilter: LinearMipmapLinearFilter,
    generateMipmaps: true,
    needsUpdate: true,
  });
  material.defines.TEXTURED = 1;
  material.needsUpdate = true;
}
