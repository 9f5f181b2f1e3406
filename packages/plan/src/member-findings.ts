/** A member keeps some findings, so that later blends, its artifact and `predict` can report them again. */
import { type Finding, type MemberSettings, sentenceOf } from "@foldfarm/core";
import type { Hash, Manifest } from "@foldfarm/formats";
import type { ShardOf } from "@foldfarm/jobs";
import type { FinishedMember } from "./finished-member.ts";
import type { Scope } from "./scope.ts";
import { trainingCheck } from "./table-checks.ts";

type Check = ShardOf<"checkTraining"> | undefined;

export function distinct(findings: readonly Finding[]): Finding[] {
  return [...new Map(findings.map((finding) => [sentenceOf(finding), finding])).values()];
}

/** A member that selects its columns by name sees only those, and what was computed from them. */
function seesAny(settings: MemberSettings, columns: readonly string[] = []): boolean {
  const transforms = ("learner" in settings ? settings.features : []) as { select?: { columns: string[] } }[];
  const isFrom = (kept: string): boolean =>
    columns.some((name) => kept === name || kept.includes(`(${name}`));
  return transforms.every(({ select }) => select?.columns.some(isFrom) ?? true);
}

/** The likely leaks among the columns that a member with these settings trains on. */
export function leaksSeenBy(settings: MemberSettings, check: Check): Finding[] {
  return (check?.facts.findings ?? []).filter(
    ({ code, columns }) => code === "likely-leak" && seesAny(settings, columns),
  );
}

/** Why a member's OOF predictions may be too good. `check` is the check of the table that it trained on. */
export function findingsOfMember(member: FinishedMember, check: Check): Finding[] {
  if (member.findings) return [...member.findings];
  const leaks = leaksSeenBy(member.settings, check);
  return distinct([...leaks, ...member.bases.flatMap((base) => findingsOfMember(base, check))]);
}

export function broughtBy(origin: string, findings: readonly Finding[]): Finding[] {
  return findings.map((finding) => ({ ...finding, text: `${finding.text} This came with ${origin}.` }));
}

export function summariesOf(
  members: readonly FinishedMember[],
  check: Check,
  { tables }: Scope,
): Record<Hash, Hash> {
  const own = check && { [tables.train.blobs.layout]: check.blobs.summaries };
  const all = [...members.map(({ columnSummaries }) => columnSummaries), own];
  return Object.fromEntries(all.flatMap((byLayout) => Object.entries(byLayout ?? {})));
}

/** A member that trained on a table of its own, with what the checks of that table found. */
export async function withOwnChecks(member: FinishedMember, scope: Scope): Promise<FinishedMember> {
  const check = await trainingCheck(scope);
  const findings = findingsOfMember(member, check);
  for (const finding of findings) scope.farm.report(finding);
  return { ...member, findings, columnSummaries: summariesOf([], check, scope) };
}

/** What an artifact keeps of the checks, for the members that its blend uses. */
export async function savedChecks(
  used: readonly FinishedMember[],
  scope: Scope,
): Promise<Pick<Manifest, "findings" | "columnSummaries">> {
  const check = await trainingCheck(scope);
  return {
    findings: distinct(used.flatMap((member) => findingsOfMember(member, check))),
    columnSummaries: summariesOf(used, check, scope),
  };
}
