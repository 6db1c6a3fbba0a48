/** Spends a picture's triangles and poses on the figures that are largest in it. */

import type { Character } from "../data/cast";

/** For all the figures in a picture. Only the coarsest level may take it past this. */
const TRIANGLES = 3_000_000;
/** A level is worth drawing from this many pixels of height times the root of its triangles. */
const PIXELS_A_ROOT = 1.5;
/** A speck is no figure, so the level before it lasts down to this many pixels. */
const SPECK_PIXELS = 4;
/** Sizes are sorted into grades, so many to a doubling, from 1 pixel up. */
const GRADES_AN_OCTAVE = 8;
const GRADES = 14 * GRADES_AN_OCTAVE;

export function gradeOf(pixels: number): number {
  return Math.min(Math.max(Math.floor(GRADES_AN_OCTAVE * Math.log2(pixels)), 0), GRADES - 1);
}

/** How many figures of one character a picture has of each grade, and what follows from that. */
export class Census {
  readonly counts = new Uint32Array(GRADES);
  /** For each build, the triangles of each level and the least grade that is worth it. */
  private readonly ladders: { triangles: number; least: number }[][];

  constructor({ bodies, hasSpeck }: Character) {
    this.ladders = bodies.map((levels) =>
      levels.map((skin, level) => {
        const triangles = skin.triangles.length / 3;
        const lastFigure = hasSpeck && level === levels.length - 2;
        return { triangles, least: gradeOf(lastFigure ? SPECK_PIXELS : PIXELS_A_ROOT * Math.sqrt(triangles)) };
      }),
    );
  }

  /** With `thrift`, everyone is drawn as if so many grades smaller. */
  level(body: number, grade: number, thrift: number): number {
    const ladder = this.ladders[body];
    let level = 0;
    while (level < ladder.length - 1 && grade - thrift < ladder[level].least) level++;
    return level;
  }

  /** At most: whatever their builds. */
  triangles(thrift: number): number {
    const cost = (grade: number) =>
      Math.max(...this.ladders.map((ladder, body) => ladder[this.level(body, grade, thrift)].triangles));
    return this.counts.reduce((sum, count, grade) => (count > 0 ? sum + count * cost(grade) : sum), 0);
  }

  /** The grade in which a supply runs out that goes to the largest first, and how much is left for that grade. */
  cutoff(supply: number): { grade: number; left: number } {
    let [grade, left] = [GRADES - 1, supply];
    while (grade > 0 && this.counts[grade] <= left) left -= this.counts[grade--];
    return { grade, left };
  }
}

/** The least that keeps a picture within its triangles. */
export function thriftFor(censuses: Census[]): number {
  let thrift = 0;
  while (thrift < GRADES && censuses.reduce((sum, census) => sum + census.triangles(thrift), 0) > TRIANGLES) thrift++;
  return thrift;
}
