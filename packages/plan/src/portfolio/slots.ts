import TinyQueue from "tinyqueue";

export interface Work {
  readonly cells: number;
  readonly cellSeconds: number;
}

/** A forecast of when each of the farm's slots is next free, if every cell goes to the slot that is free soonest. */
export class Slots {
  cells = 0;
  /** The sum of the cells' times. */
  seconds = 0;
  private readonly freeAt: TinyQueue<number>;

  constructor(
    readonly count: number,
    works: readonly Work[] = [],
  ) {
    this.freeAt = new TinyQueue(new Array<number>(count).fill(0));
    for (const work of works) this.add(work);
  }

  add(work: Work): void {
    this.cells += work.cells;
    this.seconds += work.cells * work.cellSeconds;
    schedule(this.freeAt, work);
  }

  /** In how many seconds this work would end, if it were added now. */
  endOf(work: Work): number {
    return schedule(new TinyQueue([...this.freeAt.data]), work);
  }
}

function schedule(freeAt: TinyQueue<number>, { cells, cellSeconds }: Work): number {
  let end = 0;
  for (let cell = 0; cell < cells; cell++) freeAt.push((end = freeAt.pop()! + cellSeconds));
  return end;
}
