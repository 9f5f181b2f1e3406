/** Which members of an earlier run join a blend. */
import { type Finding, kindOfFolds, listNames, type RunMember, sentenceOf } from "@foldfarm/core";
import type { FinishedMember } from "./finished-member.ts";
import { earlierScope } from "./earlier-run.ts";
import { otherFoldsFinding } from "./fold-kinds.ts";
import { broughtBy, distinct, findingsOfMember, leaksSeenBy, summariesOf } from "./member-findings.ts";
import { withRunIds } from "./run-labels.ts";
import type { Scope } from "./scope.ts";
import { trainingCheck } from "./table-checks.ts";

const foldsOf = ({ setup }: Scope) => setup.experiment.folds;
const haveSameFolds = (a: Scope, b: Scope): boolean => String(a.tables.folds) === String(b.tables.folds);
const reasonsOf = (findings: readonly Finding[]): string => distinct(findings).map(sentenceOf).join(" ");

/** A member of an earlier run is called `RUN/NAME`. Says whether `part` is its run, its name, or both. */
export function namesMember(part: string, member: string): boolean {
  return `/${member}/`.includes(`/${part}/`);
}

/** A run's name counts only as part of `RUN/NAME`. Otherwise leaving out "knn" would leave out a whole run called "knn". */
function isExcepted(member: string, except: readonly string[], { setup, prefix }: Scope): boolean {
  const byIds = withRunIds(member.slice(prefix.length), setup);
  return except.some((part) => namesMember(part, byIds) || (part.includes("/") && namesMember(part, member)));
}

function reportLeftOut(what: string, why: string, run: string, { farm }: Scope): void {
  const text = `${why} To blend it all the same, name the run: --runs ${run}.`;
  farm.report({ code: "members-left-out", severity: "warning", title: `Left out ${what}.`, text });
}

async function whyNoneJoins(run: string, host: Scope): Promise<string | undefined> {
  const theirs = await earlierScope(run, [], host);
  const [ourKind, theirKind] = [host, theirs].map((scope) => kindOfFolds(foldsOf(scope)));
  if (ourKind !== theirKind && !haveSameFolds(theirs, host))
    return `Its folds are ${theirKind} and this blend's are ${ourKind}, so their scores cannot be compared.`;
  const check = await trainingCheck(theirs);
  const { members = [] } = theirs.setup.experiment;
  const leaks = members.map((member) => ("learner" in member ? leaksSeenBy(member, check) : []));
  return leaks.every(({ length }) => length > 0) ? reasonsOf(leaks.flat()) : undefined;
}

/**
 * Whether none of an earlier run's members joins. This is decided before that run's plan reads the host's test files,
 * which may lack a column that leaked.
 */
export async function isLeftOutWhole({ run, screen, except }: RunMember, host: Scope): Promise<boolean> {
  if (except?.includes(run)) return true;
  const why = screen ? await whyNoneJoins(run, host) : undefined;
  if (why) reportLeftOut(`run ${run}`, why, run, host);
  return Boolean(why);
}

/** Gives the earlier run's members that join the blend, and reports the findings that come with them. */
export async function screenEarlier(
  members: readonly FinishedMember[],
  settings: RunMember,
  theirs: Scope,
  host: Scope,
): Promise<FinishedMember[]> {
  const { run, screen, except = [] } = settings;
  const ofFolds = haveSameFolds(theirs, host)
    ? []
    : [otherFoldsFinding(`run ${run}`, "differ from this run's", foldsOf(host), foldsOf(theirs))];
  const check = await trainingCheck(theirs);
  const wanted = members
    .filter(({ name }) => !isExcepted(name, except, host))
    .map((member) => ({ member, brought: findingsOfMember(member, check) }));

  const refused = screen ? wanted.filter(({ brought }) => brought.length > 0) : [];
  if (refused.length > 0) {
    const names = listNames(refused.map(({ member }) => member.name));
    reportLeftOut(names, reasonsOf(refused.flatMap(({ brought }) => brought)), run, host);
  }
  return wanted
    .filter((each) => !refused.includes(each))
    .map(({ member, brought }) => {
      const findings = [...broughtBy(`run ${run}`, brought), ...ofFolds];
      for (const finding of findings) host.farm.report(finding);
      return {
        ...member,
        settings,
        findings: findings.filter(({ severity }) => severity === "serious"),
        columnSummaries: summariesOf([member], check, theirs),
      };
    });
}
