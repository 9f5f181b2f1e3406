/** These labels mean "no", whatever the other label is. */
const PLAIN_NO = new Set(["no", "none", "false", "negative"]);
/**
 * The further labels here mean "no" only if the other label means "yes": F with M is a sex, and N with S a
 * direction.
 */
const NO = new Set([...PLAIN_NO, "n", "f", "neg", "absent", "off", "-"]);
const YES = new Set(["yes", "y", "true", "t", "positive", "pos", "present", "on", "+"]);
/** No and yes in some other languages. */
const OTHER_PAIRS = [
  "nein ja",
  "nee ja",
  "nej ja",
  "non oui",
  "não sim",
  "nao sim",
  "nie tak",
  "нет да",
  "否 是",
];
const NEGATION = /^(no|not|non|without)$/;

/** "NotFraud", "not_fraud" and "Not fraud" all give "not" and "fraud". */
function wordsOf(label: string): string[] {
  const spaced = label.replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2").toLowerCase();
  return spaced.match(/[\p{L}\p{N}]+|[+-]$/gu) ?? [];
}

function isNoAndYes(no: string, yes: string): boolean {
  if (PLAIN_NO.has(no)) return !NO.has(yes);
  return (NO.has(no) && YES.has(yes)) || OTHER_PAIRS.includes(`${no} ${yes}`);
}

/** Whether the label `no` is the negation of the label `yes`. */
function denies(no: string, yes: string): boolean {
  const [low, high] = [Number(no), Number(yes)];
  if (!Number.isNaN(low + high)) return (low === 0 && high > 0) || (low === -1 && high === 1);

  const [noWords, yesWords] = [wordsOf(no), wordsOf(yes)];
  const stem = yesWords.join("");
  if (noWords.filter((word) => !NEGATION.test(word)).join("") === stem)
    return noWords.length > yesWords.length;
  const joined = noWords.join("");
  if (joined === `non${stem}` || joined === `not${stem}`) return true;

  // Words that both labels have, such as "tested" in "tested_negative" and "tested_positive", are ignored.
  const onlyNo = noWords.filter((word) => !yesWords.includes(word));
  const onlyYes = yesWords.filter((word) => !noWords.includes(word));
  return onlyNo.length === 1 && onlyYes.length > 0 && isNoAndYes(onlyNo[0], onlyYes.join(" "));
}

/**
 * The one of two labels that anybody would call positive, as with 0 and 1, no and yes, or "not X" and "X".
 * Undefined where that takes knowledge of the subject, as with "fraud" and "legit", or 1 and 2.
 */
export function impliedPositive([first, second]: readonly string[]): string | undefined {
  const [isFirst, isSecond] = [denies(second, first), denies(first, second)];
  if (isFirst === isSecond) return undefined;
  return isFirst ? first : second;
}
