import { applied, samePath } from "../document/changes";
import type { Change, Command, Data, State } from "./commands";

const STORE = "crowdwright-unsent";
/** Milliseconds before another try, and between the edits of one drag. */
const RETRY = 700;
const DRAG_PACE = 150;

interface Request {
  tab: string;
  number: number;
  scene: string;
  base: number;
  command: Command;
}

const pause = (milliseconds: number) => new Promise((resolve) => setTimeout(resolve, milliseconds));
const gestureOf = (request?: Request) => (request?.command.do === "edit" ? request.command.gesture : undefined);

/** The line to the server. Requests go one at a time, in order, and wait out a lost connection or a reload. */
export class Link {
  online = true;
  /** The scene as it will be once the server has caught up. */
  data: Data;
  onChange = () => {};
  onRefusal = (_message: string) => {};
  private readonly tab = crypto.randomUUID();
  private readonly queue: Request[] = JSON.parse(sessionStorage.getItem(STORE) ?? "[]");
  private numbered = 0;
  private sending = false;
  private inFlight?: Request;

  constructor(public state: State) {
    this.foresee();
    this.listen();
    this.flush();
    addEventListener("beforeunload", (event) => !this.online && this.queue.length > 0 && event.preventDefault());
  }

  get isIdle(): boolean {
    return this.queue.length === 0;
  }

  send(command: Command): void {
    const { name, revision } = this.state.document;
    const request = { tab: this.tab, number: ++this.numbered, scene: name, base: revision, command };
    const last = this.queue.at(-1);
    // Each edit of a drag says where things end up, so one that still waits can give way to the next.
    if (command.do === "edit" && command.gesture && last?.command.do === "edit" && last !== this.inFlight) {
      if (last.command.gesture === command.gesture) {
        const isOutdone = ({ path }: Change) => command.changes.some((later) => samePath(later.path, path));
        command.changes = [...last.command.changes.filter((change) => !isOutdone(change)), ...command.changes];
        this.queue.pop();
      }
    }
    this.queue.push(request);
    this.remember();
    this.foresee();
    this.flush();
  }

  private async flush(): Promise<void> {
    if (this.sending) return;
    this.sending = true;
    while (this.queue.length > 0) {
      const [request] = this.queue;
      this.inFlight = request;
      try {
        const headers = { "content-type": "application/json" };
        const response = await fetch("api/command", { method: "POST", headers, body: JSON.stringify(request) });
        const answer = response.status === 500 ? { message: "The studio failed at that." } : await response.json();
        this.queue.shift();
        this.remember();
        if (answer.refusal ?? answer.message) this.onRefusal(answer.refusal ?? answer.message);
        this.receive(answer.state ?? this.state);
        if (gestureOf(request) && this.queue.length < 2) await pause(DRAG_PACE);
      } catch {
        this.setOnline(false);
        await pause(RETRY);
      }
    }
    this.sending = false;
  }

  private listen(): void {
    const socket = new WebSocket(`ws://${location.host}/api/live`);
    let document = this.state.document;
    socket.onmessage = ({ data }) => {
      const state: State = JSON.parse(data);
      if (state.document) document = state.document;
      this.receive({ ...state, document });
    };
    socket.onclose = () => {
      this.setOnline(false);
      setTimeout(() => this.listen(), RETRY);
    };
  }

  private receive(state: State): void {
    const isNewer = state.moment >= this.state.moment;
    const sameText = state.document.revision === this.state.document.revision;
    if (sameText) state.document.data = this.state.document.data;
    if (isNewer) this.state = state;
    this.online = true;
    this.foresee();
  }

  private foresee(): void {
    const { receipts, document } = this.state;
    const unheard = this.queue.filter(
      ({ tab, number, scene }) => number > (receipts[tab] ?? 0) && scene === document.name,
    );
    const changes = unheard.flatMap(({ command }) => (command.do === "edit" ? command.changes : []));
    this.data = changes.length > 0 && document.data ? applied(document.data, changes) : document.data;
    this.onChange();
  }

  private setOnline(online: boolean): void {
    this.online = online;
    this.onChange();
  }

  private remember(): void {
    try {
      sessionStorage.setItem(STORE, JSON.stringify(this.queue));
    } catch {
      // A text too long for the browser's store is still sent.
    }
  }
}

/** Undefined if what was asked for has been replaced, or the server cannot be reached. */
export async function ask(address: string): Promise<Response | undefined> {
  const response = await fetch(`api/${address}`).catch(() => undefined);
  return response?.status === 200 ? response : undefined;
}

export async function askFor<T>(address: string): Promise<T | undefined> {
  return (await ask(address))?.json().catch(() => undefined);
}
