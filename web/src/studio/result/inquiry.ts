/** Something that the server is asked about the current state of things, one question at a time. */
export class Inquiry<Answer> {
  private asked?: string;
  private answered?: { address: string; answer?: Answer };

  constructor(
    private readonly fetch: (address: string) => Promise<Answer | undefined>,
    private readonly onChange: () => void,
  ) {}

  get isWaiting(): boolean {
    return this.asked !== undefined;
  }

  /** Undefined until the answer has come. */
  of(address: string | undefined): Answer | undefined {
    if (address === undefined) {
      if (this.answered?.answer === undefined) this.answered = undefined; // So that it is asked again next time.
      return undefined;
    }
    if (this.answered?.address === address) return this.answered.answer;
    if (this.asked === undefined) {
      this.asked = address;
      this.fetch(address).then((answer) => {
        [this.asked, this.answered] = [undefined, { address, answer }];
        this.onChange();
      });
    }
    return undefined;
  }
}
