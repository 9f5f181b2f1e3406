import { InputError, listNames, secondsOf } from "@foldfarm/core";
import { EARLIER_ROSTER_CHOICE, ROSTER_CHOICE } from "@foldfarm/formats";
import type { Roster, RosterRecord } from "../roster.ts";
import type { Scope } from "../scope.ts";
import type { StatedMembers } from "../stated-members.ts";
import { closingSeconds, mostBlended } from "./closing.ts";
import { MemberChooser } from "./next-members.ts";
import { type PortfolioMember, wantsPortfolio } from "./portfolio-member.ts";
import { MOST_MEMBERS, Portfolio } from "./portfolio.ts";
import { Slots } from "./slots.ts";
import { latest, StartedMembers } from "./started-members.ts";
import { surplusOf } from "./surplus.ts";
import { skipsTextColumns } from "./text.ts";

/** The plan looks at the farm this many times in a budget, within these limits on the seconds between two looks. */
const TICKS = { count: 5000, shortest: 0.04, longest: 0.5 };
/** A plan that is restarted after its deadline gets this long to find the members that are already in the store. */
const RESTART_GRACE_SECONDS = 5;
/** A run that ends with more than this share of its budget left says why. */
const EARLY_SHARE = 0.1;
const START_CHOICE = "start";

/** Names the choice of the members that follow this many starts. */
const membersChoice = (index: number): string => `admit ${index}`;

function refuseBudget(
  budget: number,
  started: StartedMembers,
  { farm: { clock } }: Scope,
  closing: number,
): never {
  const [first] = started.open;
  const rest = first ? new Slots(Math.max(clock.slots(), 1)).endOf(first) : clock.seconds();
  const needed = Math.ceil(1.2 * (clock.seconds() + rest + closing));
  throw new InputError(
    `A budget of ${budget}s is too short for even the quickest member. It would need ${first ? "about" : "at least"} ${needed}s. ` +
      "Finished cells are kept, so run it again with that.",
  );
}

/**
 * Trains members until it is time to blend. The clock decides only which members start and which are kept. Those
 * choices go into the journal, so that a restarted plan makes the same ones.
 */
export async function trainWithinBudget(stated: StatedMembers, roster: Roster, scope: Scope): Promise<void> {
  const { setup, farm } = scope;
  const { clock } = farm;
  const budget = secondsOf(setup.experiment.budget!);
  const started = new StartedMembers(stated.names, roster, scope);
  const portfolio = wantsPortfolio(setup)
    ? new Portfolio(scope, await skipsTextColumns(budget, scope))
    : undefined;
  const chooser = portfolio && new MemberChooser(portfolio, started, scope);

  let isStatedOpen = true;
  stated.train(roster, { cheapestFirst: true }).then(
    () => (isStatedOpen = false),
    (error: unknown) => (started.error = error as Error),
  );
  const startJournalled = (): boolean => {
    // Release 0.1.0 journalled each member on its own.
    const members = clock.chosen<PortfolioMember | PortfolioMember[]>(membersChoice(started.starts));
    for (const member of [members ?? []].flat()) started.start(member);
    return members !== undefined;
  };
  while (startJournalled());
  started.markRestart();
  const notBefore = clock.chosen(START_CHOICE) ? clock.seconds() + RESTART_GRACE_SECONDS : 0;
  await clock.choose(START_CHOICE, true);
  const most = mostBlended(budget, scope);
  const closing = () =>
    closingSeconds(roster.finishedCount - started.finishedCount + Math.min(started.count, most), scope);
  const isBusy = () => isStatedOpen || started.openCount > 0;
  const tick = async () => {
    await clock.sleep(Math.min(Math.max(budget / TICKS.count, TICKS.shortest), TICKS.longest));
    if (started.error) throw started.error;
  };

  while (isBusy() && !roster.hasAll(clock.chosen<RosterRecord>(EARLIER_ROSTER_CHOICE) ?? [])) await tick();
  while (!clock.chosen(ROSTER_CHOICE)) {
    const seconds = clock.seconds();
    const secondsLeft = budget - closing() - seconds;
    const hasStarted = !portfolio || started.history.length > 0;
    if (secondsLeft <= 0 && hasStarted && (seconds >= notBefore || !isBusy())) break;
    const moment = { budget, seconds, secondsLeft, slots: Math.max(clock.slots(), 1) };
    const next = chooser?.choose(moment) ?? [];
    if (next.length > 0) {
      await clock.choose(membersChoice(started.starts), next);
      startJournalled();
    } else if (!isBusy()) {
      if (portfolio && secondsLeft > EARLY_SHARE * budget) noteEarlyEnd(portfolio, started, moment, scope);
      break;
    }
    // A member that can no longer finish in time is dropped, as is one that is not worth the wait. Running cells are
    // partly done, so they are not counted.
    const doomed = started.open.find(
      (work) =>
        Math.ceil(Math.max(work.cells / moment.slots - 1, 0)) * work.cellSeconds > secondsLeft ||
        (work.cells > 0 && !work.isStack && chooser?.holdsFarm(work, moment)),
    );
    if (doomed && roster.finishedCount > 0 && seconds >= notBefore) roster.drop(doomed.ownName);
    await tick();
  }

  const isEmptyHanded = roster.finishedCount === 0 && (isBusy() || roster.failures.length === 0);
  if (isEmptyHanded && !clock.chosen(ROSTER_CHOICE)) refuseBudget(budget, started, scope, closing());
  const surplus = surplusOf(started.candidates, { most, hasSignal: started.hasSignal }, scope);
  const kept = await clock.choose(
    ROSTER_CHOICE,
    roster.record.filter(([name]) => !surplus.has(name)),
  );
  const stopped = started.history.filter((each) => each.tryoutFolds && !portfolio?.isScout(each));
  if (stopped.length > 0)
    farm.note(
      `Stopped after a tryout, as too slow for what they would add: ${listNames(stopped.map(({ name }) => name))}.`,
    );
  // A restarted plan waits for the recorded members. If there are none, all failed, and it waits to learn why.
  while (isBusy() && (kept.length === 0 || !roster.hasAll(kept))) await tick();
  const portfolioNames = new Set(started.open.map(({ ownName }) => ownName));
  const cut = roster.closeWith(kept).filter((name) => !portfolioNames.has(name));
  if (cut.length > 0) farm.note(`The budget ran out before ${listNames(cut)} could finish.`);
}

function noteEarlyEnd(
  portfolio: Portfolio,
  started: StartedMembers,
  { slots }: { slots: number },
  { farm }: Scope,
): void {
  const { history, hasStalled, hasSignal } = started;
  if (!hasStalled && latest(history).length >= MOST_MEMBERS)
    return farm.note(
      `The run ended before its budget, because its search reached the limit of ${MOST_MEMBERS} members.`,
    );
  const isDry = portfolio.options(history, { progress: 1, slots, hasStalled, hasSignal }).length === 0;
  farm.note(
    hasStalled || isDry
      ? "The run ended before its budget, because further members had stopped improving the blend. More time or workers would not help."
      : "The run ended before its budget, because no further member could have finished in the time left.",
  );
}
