import { BufferGeometry, Color, Float32BufferAttribute, LineBasicMaterial, LineSegments } from "three";
import { LAYER } from "../../theme";
import { type Bundle, type Footage, fetchBundle } from "../result/footage";
import { Inquiry } from "../result/inquiry";
import type { Studio } from "../studio";

type Plan = { step: number; ids: number[] };

/** Metres above the feet. */
const LIFT = 0.05;

/** The whole paths of a few hundred of the crowd, or of the selected agent alone. */
export class Trails extends LineSegments<BufferGeometry, LineBasicMaterial> {
  readonly inquiry: Inquiry<Bundle<Plan>>;
  private built?: Bundle<Plan>;

  constructor(private readonly studio: Studio) {
    super(new BufferGeometry(), new LineBasicMaterial({ vertexColors: true, transparent: true, depthWrite: false }));
    this.inquiry = new Inquiry(fetchBundle<Plan>, () => studio.changed());
    this.renderOrder = LAYER.air;
    this.frustumCulled = false;
  }

  /** Returns what is shown. The old paths stay until those of a new result have come. */
  show(): unknown {
    const { results, shows, agent } = this.studio;
    const footage = results.newest;
    const isWanted = footage !== undefined && (shows.trails || agent !== undefined);
    const whose = shows.trails ? "" : `agent=${agent}`;
    const bundle = this.inquiry.of(
      isWanted ? `runs/${footage.run.id}/trails?${whose}&frames=${footage.run.frames}` : undefined,
    );
    if (!isWanted) this.built = undefined;
    else if (bundle && bundle !== this.built) this.build(bundle, footage);
    this.visible = this.built !== undefined;
    return this.built;
  }

  private build(bundle: Bundle<Plan>, { take: { manifest, cast } }: Footage): void {
    const [{ ids }, spots] = [bundle.plan, new Float32Array(bundle.parts.get("spots")?.slice().buffer ?? [])];
    const tints = ids.map((id) => new Color(manifest.groups[cast.group[id]]?.colour));
    const [ends, colours]: number[][] = [[], []];
    for (let i = 0; i + 3 * ids.length < spots.length; i += 3) {
      const [j, { r, g, b }] = [i + 3 * ids.length, tints[(i / 3) % ids.length]];
      if (Number.isNaN(spots[i] + spots[j])) continue;
      ends.push(spots[i], spots[i + 1], spots[i + 2] + LIFT, spots[j], spots[j + 1], spots[j + 2] + LIFT);
      colours.push(r, g, b, r, g, b);
    }
    this.geometry.dispose();
    this.geometry = new BufferGeometry()
      .setAttribute("position", new Float32BufferAttribute(ends, 3))
      .setAttribute("color", new Float32BufferAttribute(colours, 3));
    this.material.opacity = ids.length > 20 ? 0.3 : 1;
    this.built = bundle;
  }
}
