import { InputError, listNames, outputCount, secondsOf } from "@foldfarm/core";
import { EARLIER_ROSTER_CHOICE, ROSTER_CHOICE } from "@foldfarm/formats";
import type { LineUp, Roster } from "../roster.ts";
import type { Scope } from "../scope.ts";
import type { StatedMembers } from "../stated-members.ts";
import { Admissions, type Work } from "./admissions.ts";
import { type Offer, wantsPortfolio } from "./offer.ts";
import { Portfolio } from "./portfolio.ts";

const TICK_SECONDS = 0.04;
/** A plan that starts again after its deadline gets this long to find what was stored before. */
const RESTART_GRACE_SECONDS = 5;
const START_CHOICE = "start";

const admissionChoice = (index: number): string => `admit ${index}`;

/** A forecast for blending, inspecting and writing the files. */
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

/** The offer with the most expected value for each CPU second, of those that can finish in the time left. */
function bestOffer(
  portfolio: Portfolio,
  admissions: Admissions,
  secondsLeft: number,
  slots: number,
  progress: number,
): Offer | undefined {
  const { history, open } = admissions;
  const ranked = portfolio
    .offers(history, progress)
    .map(({ offer, value }) => ({ offer, value, work: admissions.workOf(offer) }))
    .map((each) => ({
      ...each,
      yield: Math.min(each.value / (each.work.cells * each.work.cellSeconds), Number.MAX_VALUE),
    }))
    .sort((a, b) => b.yield - a.yield);
  // The first member starts whatever the forecast, since there is no answer without one.
  return ranked.find(({ work }) => history.length === 0 || secondsFor([...open, work], slots) <= secondsLeft)
    ?.offer;
}

function refuseBudget(
  budget: number,
  admissions: Admissions,
  { farm: { clock } }: Scope,
  closing: number,
): never {
  const [first] = admissions.open;
  const rest = first ? secondsFor([first], Math.max(clock.slots(), 1)) : clock.seconds();
  const needed = Math.ceil(1.2 * (clock.seconds() + rest + closing));
  throw new InputError(
    `A budget of ${budget}s is too short for even the quickest member. It would need ${first ? "about" : "at least"} ${needed}s. ` +
      "Finished cells are kept, so run it again with that.",
  );
}

/** Trains until the clock says to blend. Which members finish is all that it decides, and it journals that. */
export async function trainWithinBudget(stated: StatedMembers, roster: Roster, scope: Scope): Promise<void> {
  const { setup, farm } = scope;
  const { clock } = farm;
  const budget = secondsOf(setup.experiment.budget!);
  const admissions = new Admissions(stated.names, roster, scope);
  const portfolio = wantsPortfolio(setup) ? new Portfolio(scope) : undefined;

  let isStatedOpen = true;
  stated.train(roster, { cheapestFirst: true }).then(
    () => (isStatedOpen = false),
    (error: unknown) => (admissions.error = error as Error),
  );
  const admitJournalled = (): boolean => {
    const offer = clock.chosen<Offer>(admissionChoice(admissions.history.length));
    if (offer) admissions.admit(offer);
    return offer !== undefined;
  };
  while (admitJournalled());
  const notBefore = clock.chosen(START_CHOICE) ? clock.seconds() + RESTART_GRACE_SECONDS : 0;
  await clock.choose(START_CHOICE, true);
  const closing = () => closingSeconds(roster.candidates.length + admissions.open.length, scope);
  const isBusy = () => isStatedOpen || admissions.open.length > 0;
  const tick = async () => {
    await clock.sleep(TICK_SECONDS);
    if (admissions.error) throw admissions.error;
  };

  while (isBusy() && !roster.hasAll(clock.chosen<LineUp>(EARLIER_ROSTER_CHOICE) ?? [])) await tick();
  while (!clock.chosen(ROSTER_CHOICE)) {
    const secondsLeft = budget - closing() - clock.seconds();
    const hasStarted = !portfolio || admissions.history.length > 0;
    if (secondsLeft <= 0 && hasStarted && (clock.seconds() >= notBefore || !isBusy())) break;
    const slots = Math.max(clock.slots(), 1);
    const { open } = admissions;
    // One cell waits behind the running ones, so that no slot idles and each choice is made as late as can be.
    const hasRoom = open.reduce((sum, { cells }) => sum + cells, 0) <= slots;
    const offer =
      portfolio && hasRoom
        ? bestOffer(portfolio, admissions, secondsLeft, slots, clock.seconds() / budget)
        : undefined;
    if (offer) {
      await clock.choose(admissionChoice(admissions.history.length), offer);
      admitJournalled();
      continue;
    }
    if (!isBusy()) break;
    // Running cells are partly done, so only those behind them count against a member.
    const doomed = open.find(
      (work) => secondsFor([{ ...work, cells: Math.max(work.cells - slots, 0) }], slots) > secondsLeft,
    );
    if (doomed && roster.candidates.length > 0 && clock.seconds() >= notBefore) roster.drop(doomed.name);
    await tick();
  }

  const isEmptyHanded = roster.candidates.length === 0 && (isBusy() || roster.failures.length === 0);
  if (isEmptyHanded && !clock.chosen(ROSTER_CHOICE)) refuseBudget(budget, admissions, scope, closing());
  const finished = await clock.choose(ROSTER_CHOICE, roster.lineUp);
  // An empty line-up means that all failed, and a plan that starts again must hear why.
  while (isBusy() && (finished.length === 0 || !roster.hasAll(finished))) await tick();
  const portfolioNames = admissions.open.map(({ name }) => name);
  const cut = roster.closeWith(finished).filter((name) => !portfolioNames.includes(name));
  if (cut.length > 0) farm.note(`The budget ran out before ${listNames(cut)} could finish.`);
}
