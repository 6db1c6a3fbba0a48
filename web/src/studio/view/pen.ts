/** Lines, dots and arrows on a flat canvas, in CSS pixels. */

export interface Ink {
  stroke?: string;
  fill?: string;
  width?: number;
  /** Of the fill. */
  opacity?: number;
  dash?: number[];
}

export class Pen {
  private readonly context: CanvasRenderingContext2D;

  constructor(readonly canvas: HTMLCanvasElement) {
    this.context = canvas.getContext("2d") as CanvasRenderingContext2D;
  }

  clear(): void {
    const { canvas, context } = this;
    const [width, height] = [canvas.clientWidth, canvas.clientHeight].map((side) =>
      Math.round(side * devicePixelRatio),
    );
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    context.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
    context.clearRect(0, 0, canvas.clientWidth, canvas.clientHeight);
    context.lineJoin = "round";
  }

  lines(lines: number[][][], ink: Ink): void {
    this.context.beginPath();
    for (const line of lines) {
      for (const [index, [x, y]] of line.entries()) this.context[index > 0 ? "lineTo" : "moveTo"](x, y);
    }
    this.finish(ink);
  }

  dot([x, y]: number[], radius: number, ink: Ink, isSquare = false): void {
    this.context.beginPath();
    if (isSquare) this.context.rect(x - radius, y - radius, 2 * radius, 2 * radius);
    else this.context.arc(x, y, radius, 0, 2 * Math.PI);
    this.finish(ink);
  }

  arrows(arrows: number[][][], ink: Ink): void {
    const barbed = arrows.flatMap(([from, [x, y]]) => {
      const [heading, size] = [
        Math.atan2(y - from[1], x - from[0]),
        Math.min(Math.hypot(x - from[0], y - from[1]) / 2.5, 8),
      ];
      const barb = (turn: number) => [x - size * Math.cos(heading + turn), y - size * Math.sin(heading + turn)];
      return [
        [from, [x, y]],
        [barb(0.5), [x, y], barb(-0.5)],
      ];
    });
    this.lines(barbed, ink);
  }

  text(text: string, [x, y]: number[], colour: string): void {
    Object.assign(this.context, {
      font: "11px system-ui, sans-serif",
      fillStyle: colour,
      strokeStyle: "#14171c",
      lineWidth: 3,
    });
    this.context.setLineDash([]);
    this.context.strokeText(text, x, y);
    this.context.fillText(text, x, y);
  }

  private finish({ stroke, fill, width = 1, opacity = 1, dash = [] }: Ink): void {
    const { context } = this;
    if (fill) {
      Object.assign(context, { fillStyle: fill, globalAlpha: opacity });
      context.fill("evenodd");
      context.globalAlpha = 1;
    }
    if (!stroke) return;
    Object.assign(context, { strokeStyle: stroke, lineWidth: width });
    context.setLineDash(dash);
    context.stroke();
  }
}
