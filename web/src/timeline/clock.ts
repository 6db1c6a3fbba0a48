/** Seconds. A longer gap between pictures is a stall or a hidden tab, and the shot must not leap over it. */
const LONGEST_GAP = 0.5;

/** The playhead, in frames after the first; it is fractional between frames. */
export class Clock {
  playhead = 0;
  playing = false;
  speed = 1;
  loop = true;
  last = 0;
  private previousTick: number | undefined;

  constructor(
    frameCount: number,
    private fps: number,
    private readonly onChange: () => void,
  ) {
    this.resize(frameCount, fps);
  }

  get duration(): number {
    return (this.last + 1) / this.fps;
  }

  /** The playhead keeps its time. */
  resize(frameCount: number, fps: number): void {
    this.last = Math.max(frameCount - 1, 0);
    this.playhead = Math.min(fps === this.fps ? this.playhead : Math.round(this.seconds * fps), this.last);
    this.fps = fps;
  }

  get seconds(): number {
    return this.playhead / this.fps;
  }

  play(): void {
    if (this.playhead >= this.last) this.playhead = 0;
    this.playing = this.last > 0;
    this.previousTick = undefined;
    this.onChange();
  }

  /** Stops on a whole frame, so that the picture is the frame that the counter names. */
  pause(): void {
    this.playing = false;
    this.seek(Math.floor(this.playhead));
  }

  toggle(): void {
    if (this.playing) this.pause();
    else this.play();
  }

  seek(playhead: number): void {
    this.playhead = Math.min(Math.max(playhead, 0), this.last);
    this.onChange();
  }

  step(frames: number): void {
    this.pause();
    this.seek(this.playhead + frames);
  }

  stepSeconds(seconds: number): void {
    this.step(seconds * Math.max(Math.round(this.fps), 1));
  }

  setSpeed(speed: number): void {
    this.speed = speed;
    this.onChange();
  }

  toggleLoop(): void {
    this.loop = !this.loop;
    this.onChange();
  }

  /** Moves on to the wall-clock time `now`, in seconds. */
  tick(now: number): void {
    if (!this.playing) return;
    const gap = Math.min(now - (this.previousTick ?? now), LONGEST_GAP);
    this.previousTick = now;
    const next = this.playhead + gap * this.speed * this.fps;
    if (this.loop) {
      this.playhead = next % (this.last + 1);
    } else {
      this.playhead = Math.min(next, this.last);
      this.playing = next < this.last;
    }
  }
}
