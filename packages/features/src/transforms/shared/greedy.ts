interface Judge<Item> {
  gainOf(item: Item): number;
  /** Called with each item that is picked. It may change the gains of the remaining items. */
  take(item: Item): unknown;
}

/**
 * Repeatedly picks the item with the highest gain. Stops after `count` picks, or when no gain is above
 * `least`.
 */
export function pickGreedily<Item>(
  items: readonly Item[],
  count: number,
  least: number,
  judge: Judge<Item>,
): Item[] {
  const waiting = items.map((item) => ({ item, gain: judge.gainOf(item) }));
  const picked: Item[] = [];
  while (picked.length < count && waiting.length > 0) {
    // Gains seldom rise, so an item is measured again only if its previous gain beats the best so far.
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
