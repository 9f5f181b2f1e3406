import { InputError, listNames, outputCount, secondsOf } from "@foldfarm/core";
import { EARLIER_ROSTER_CHOICE, ROSTER_CHOICE } from "@foldfarm/formats";
import type { RosterRecord, Roster } from "../roster.ts";
import type { Scope } from "../scope.ts";
import type { StatedMembers } from "../stated-members.ts";
import { StartedMembers, type Work } from "./started-members.ts";
import { type PortfolioMember, wantsPortfolio } from "./portfolio-member.ts";
import { Portfolio } from "./portfolio.ts";
import { skipsTextColumns } from "./text.ts";

const TICK_SECONDS = 0.04;
/** A plan that is restarted after its deadline gets this long to find the members that are already in the store. */
const RESTART_GRACE_SECONDS = 5;
const START_CHOICE = "start";

const memberChoice = (index: number): string => `admit ${index}`;

/** A forecast of the time that the run needs after training: to blend, inspect the blend and write the files. */
function closingSeconds(members: number, { tables }: Scope): number {
  const { rows, task } = tables.train.facts;
  const values = rows * outputCount(task);
  const testValues = tables.unseen.reduce((sum, test) => sum + test.rows, 0) * outputCount(task);
  return (
    0.8 +
    1.5e-6 * (values + testValues) +
    members * (0.01 + 1.2e-6 * Math.min(values, 120_000) + 1e-7 * values)
  );
}

/** When the last of this work would end, if each cell goes to the slot that is free soonest. */
function secondsFor(works: readonly Work[], slots: number): number {
  const ends = new Array<number>(
    Math.min(
      slots,
      works.reduce((sum, { cells }) => sum + cells, 0),
    ),
  ).fill(0);
  for (const { cells, cellSeconds } of works) {
    for (let cell = 0; cell < cells; cell++) ends[ends.indexOf(Math.min(...ends))] += cellSeconds;
  }
  return Math.max(0, ...ends);
}

/** The member with the most expected value for each CPU second, of those that can finish in the time left. */
function bestMember(
  portfolio: Portfolio,
  started: StartedMembers,
  secondsLeft: number,
  slots: number,
  progress: number,
): PortfolioMember | undefined {
  const { history, open } = started;
  const ranked = portfolio
    .options(history, progress)
    .map(({ member, value }) => ({ member, value, work: started.workOf(member) }))
    .map((each) => ({
      ...each,
      yield: Math.min(each.value / (each.work.cells * each.work.cellSeconds), Number.MAX_VALUE),
    }))
    .sort((a, b) => b.yield - a.yield);
  // The first member starts whatever the forecast, since there is no answer without one.
  return ranked.find(({ work }) => history.length === 0 || secondsFor([...open, work], slots) <= secondsLeft)
    ?.member;
}

function refuseBudget(
  budget: number,
  started: StartedMembers,
  { farm: { clock } }: Scope,
  closing: number,
): never {
  const [first] = started.open;
  const rest = first ? secondsFor([first], Math.max(clock.slots(), 1)) : clock.seconds();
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

  let isStatedOpen = true;
  stated.train(roster, { cheapestFirst: true }).then(
    () => (isStatedOpen = false),
    (error: unknown) => (started.error = error as Error),
  );
  const startJournalled = (): boolean => {
    const next = clock.chosen<PortfolioMember>(memberChoice(started.history.length));
    if (next) started.start(next);
    return next !== undefined;
  };
  while (startJournalled());
  const notBefore = clock.chosen(START_CHOICE) ? clock.seconds() + RESTART_GRACE_SECONDS : 0;
  await clock.choose(START_CHOICE, true);
  const closing = () => closingSeconds(roster.finished.length + started.open.length, scope);
  const isBusy = () => isStatedOpen || started.open.length > 0;
  const tick = async () => {
    await clock.sleep(TICK_SECONDS);
    if (started.error) throw started.error;
  };

  while (isBusy() && !roster.hasAll(clock.chosen<RosterRecord>(EARLIER_ROSTER_CHOICE) ?? [])) await tick();
  while (!clock.chosen(ROSTER_CHOICE)) {
    const secondsLeft = budget - closing() - clock.seconds();
    const hasStarted = !portfolio || started.history.length > 0;
    if (secondsLeft <= 0 && hasStarted && (clock.seconds() >= notBefore || !isBusy())) break;
    const slots = Math.max(clock.slots(), 1);
    const { open } = started;
    // A member starts only when no cell is waiting for a slot, so that it is chosen from the latest results.
    const hasRoom = open.reduce((sum, { cells }) => sum + cells, 0) <= slots;
    const next =
      portfolio && hasRoom
        ? bestMember(portfolio, started, secondsLeft, slots, clock.seconds() / budget)
        : undefined;
    if (next) {
      await clock.choose(memberChoice(started.history.length), next);
      startJournalled();
      continue;
    }
    if (!isBusy()) break;
    // A member that can no longer finish in time is dropped. Its running cells are partly done, so they are not counted.
    const doomed = open.find(
      (work) => secondsFor([{ ...work, cells: Math.max(work.cells - slots, 0) }], slots) > secondsLeft,
    );
    if (doomed && roster.finished.length > 0 && clock.seconds() >= notBefore) roster.drop(doomed.name);
    await tick();
  }

  const isEmptyHanded = roster.finished.length === 0 && (isBusy() || roster.failures.length === 0);
  if (isEmptyHanded && !clock.chosen(ROSTER_CHOICE)) refuseBudget(budget, started, scope, closing());
  const finished = await clock.choose(ROSTER_CHOICE, roster.record);
  // A restarted plan waits for the recorded members. If there are none, all failed, and it waits to learn why.
  while (isBusy() && (finished.length === 0 || !roster.hasAll(finished))) await tick();
  const portfolioNames = started.open.map(({ name }) => name);
  const cut = roster.closeWith(finished).filter((name) => !portfolioNames.includes(name));
  if (cut.length > 0) farm.note(`The budget ran out before ${listNames(cut)} could finish.`);
}
