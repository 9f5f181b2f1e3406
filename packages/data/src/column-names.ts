/** "Id", "row_id", "PassengerId", "objid" and a saved pandas index, but not "acid", "paid" or "valid". */
export function isNamedLikeId(name: string): boolean {
  return (
    /(^|[^a-z]|obj|uu|gu|row|user)id$|^index$|^row_?n(o|um|umber)$|^unnamed: 0$|^__index_level_0__$/i.test(
      name,
    ) || /[a-z]I[Dd]$|^(id|ID|Id)[_ ]/.test(name)
  );
}

const words = (name: string): string => name.replace(/([a-z])([A-Z])/g, "$1 $2").toLowerCase();

export function isNamedLikeTime(name: string): boolean {
  return /(^|[^a-z])(t|ts|(date)?time(stamp)?|epoch|date|day|week|month|quarter|year|yr|yyyy\w*|period|step|era|season)s?($|[^a-z])/.test(
    words(name),
  );
}

export function isNamedLikeEntity(name: string): boolean {
  const entities =
    /(^|[^a-z])(customer|cust|client|user|patient|subject|person|participant|member|account|household|student|player|employee|store|shop|site|hospital|school|company|firm|device|machine|unit|product|item|sku|session|batch|group|key|code)( ?_?(id|no|nr|nbr|num|number|key|code))?$/;
  return !isNamedLikeTime(name) && (isNamedLikeId(name) || entities.test(words(name)));
}
