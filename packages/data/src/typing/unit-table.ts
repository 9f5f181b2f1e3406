/** Units that convert to each other. Each key lists the spellings of one unit, and its value is the unit's size. */
type Family = ReadonlyMap<string, number>;

function family(sizes: Record<string, number>): Family {
  return new Map(
    Object.entries(sizes).flatMap(([names, size]) => names.split("|").map((name) => [name, size] as const)),
  );
}

/** In seconds. */
export const TIME_UNITS = family({
  "ms|msec|millisecond": 0.001,
  "s|sec|second": 1,
  "m|M|mn|min|minute": 60,
  "h|hr|hrs|hour": 3600,
  "d|day": 86_400,
  "w|wk|wks|week": 604_800,
  "mo|mos|mon|month": 2_629_800,
  "y|yr|yrs|year": 31_557_600,
});

/** The blank unit is that of a bare number. */
export const MULTIPLIERS = family({
  "": 1,
  "k|thousand": 1e3,
  "lac|lakh": 1e5,
  "m|M|mn|mio|million": 1e6,
  "cr|crore": 1e7,
  "B|b|bn|billion": 1e9,
});

const FAMILIES = [
  family({
    mm: 0.001,
    cm: 0.01,
    "m|M|meter|metre": 1,
    "km|kms|kilometer|kilometre": 1000,
    'in|inch|inche|"|″': 0.0254,
    "ft|foot|feet|'|′": 0.3048,
    "yd|yard": 0.9144,
    "mi|mile": 1609.344,
  }),
  family({
    mg: 0.001,
    "g|gr|gram": 1,
    "kg|kgs|kilo|kilogram": 1000,
    "t|tonne": 1e6,
    "oz|ounce": 28.349523125,
    "lb|lbs|pound": 453.59237,
  }),
  family({ "ml|cc|ccm|cm3": 1, cl: 10, dl: 100, "l|ltr|liter|litre": 1000, m3: 1e6 }),
  family({ "m2|sqm": 1, "ft2|sqft": 0.09290304, sqyd: 0.83612736, acre: 4046.8564224, ha: 1e4, km2: 1e6 }),
  family({ "B|b|byte": 1, kb: 1e3, mb: 1e6, gb: 1e9, tb: 1e12, kib: 2 ** 10, mib: 2 ** 20, gib: 2 ** 30 }),
  family({ w: 1, kw: 1000, "hp|bhp": 745.7, ps: 735.5 }),
  family({ hz: 1, khz: 1e3, mhz: 1e6, ghz: 1e9 }),
  family({ "km/h|kmh|kph|kmph": 1, mph: 1.609344, "m/s": 3.6, "kn|knot": 1.852 }),
  family({ "n|°n": 1, "s|°s": -1 }),
  family({ "e|°e": 1, "w|°w": -1 }),
  TIME_UNITS,
  MULTIPLIERS,
];

/** One spelling for "Sq. Ft." and "sqft", or "rooms" and "room". A lone M or B keeps its case: it may be millions. */
export function unitKey(unit: string): string {
  if (unit === "M" || unit === "B") return unit;
  const key = unit.toLowerCase().replace(/[\s.]/g, "").replace("²", "2").replace("³", "3");
  return /[a-z]{3}s$/.test(key) ? key.slice(0, -1) : key;
}

export function isKnownUnit(key: string): boolean {
  return FAMILIES.some((units) => units.has(key));
}

/** How many of the unit `to` make one `from`, or undefined if they do not convert. */
export function unitRatio(from: string, to: string): number | undefined {
  if (from === to) return 1;
  const units = FAMILIES.find((candidate) => candidate.has(from) && candidate.has(to));
  return units && units.get(from)! / units.get(to)!;
}
