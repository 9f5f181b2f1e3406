const MILLISECONDS_A_MINUTE = 60_000;

/** `zone` is a name such as Europe/Berlin or an offset such as +05:30, as Arrow and Parquet files give them. */
export function isUtc(zone: string | null | undefined): zone is undefined {
  return !zone || /^((Etc\/)?(UTC|GMT)|Z|[+-]00:?00)$/i.test(zone);
}

/** Minutes ahead of UTC, for a zone that is written as an offset. */
export function fixedOffsetOf(zone: string): number | undefined {
  const match = /^([+-])(\d\d):?(\d\d)/.exec(zone);
  return match ? Number(`${match[1]}1`) * (60 * Number(match[2]) + Number(match[3])) : undefined;
}

/** Writes milliseconds since 1970 as the zone's clock showed them, with its offset unless it is UTC. */
export function timestampWriter(zone: string | undefined): (time: number) => string {
  const plain = (time: number): string =>
    (new Date(time).toJSON() ?? "").replace("T", " ").replace(/(\.000)?Z$/, "");
  if (isUtc(zone)) return plain;
  if (fixedOffsetOf(zone) !== undefined)
    return (time) => plain(time + fixedOffsetOf(zone)! * MILLISECONDS_A_MINUTE) + zone;
  const format = new Intl.DateTimeFormat("en", { timeZone: zone, timeZoneName: "longOffset" });
  // Asking for an offset is slow, and clocks change only on a quarter of an hour.
  const offsets = new Map<number, string>();
  return (time) => {
    const quarter = Math.floor(time / (15 * MILLISECONDS_A_MINUTE));
    if (!offsets.has(quarter))
      offsets.set(quarter, /[+-]\d\d:\d\d/.exec(format.format(time))?.[0] ?? "+00:00");
    const offset = offsets.get(quarter)!;
    return plain(time + fixedOffsetOf(offset)! * MILLISECONDS_A_MINUTE) + offset;
  };
}
