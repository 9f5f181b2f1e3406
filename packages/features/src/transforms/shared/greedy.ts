interface Judge<Item> {
  gainOf(item: Item): number;
  /** Called for each pick. It changes the gains of the rest. */
  take(item: Item): unknown;
}

/** Picks the item of highest gain, again and again, up to `count` times and while that gain is above `least`. */
export function pickGreedily<Item>(
  items: readonly Item[],
  count: number,
  least: number,
  judge: Judge<Item>,
): Item[] {
  const waiting = items.map((item) => ({ item, gain: judge.gainOf(item) }));
  const picked: Item[] = [];
  while (picked.length < count && waiting.length > 0) {
    // Gains seldom rise, so only those whose last gain could still win are measured again.
    waiting.sort((a, b) => b.gain - a.gain);
    let top = 0;
    for (let at = 0; at < waiting.length && (at === 0 || waiting[at].gain > waiting[top].gain); at++) {
      waiting[at].gain = judge.gainOf(waiting[at].item);
      if (waiting[at].gain > waiting[top].gain) top = at;
    }
    const [{ item, gain }] = waiting.splice(top, 1);
    if (!(gain > least)) break;
    judge.take(item);
    picked.push(item);
  }
  return picked;
}
