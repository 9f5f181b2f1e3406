import type { Option } from "./portfolio-member.ts";

const SPEED_UPS = [1.5, 2, 3, 4, 6];
/** Above this rate a booster loses much accuracy. */
const HIGHEST_RATE = 0.35;
const LEAST_PATIENCE = 10;

/**
 * Ever quicker versions of a booster, for when it would not finish in time. A higher learning rate still lets it converge,
 * which costs far less accuracy than stopping it early. Other learners have no such versions.
 */
export function hastened({ member, value }: Option): Option[] {
  const { settings } = member;
  const { learningRate, patience } = settings.params;
  if (typeof learningRate !== "number" || typeof patience !== "number") return [];
  return SPEED_UPS.filter((times) => times * learningRate <= HIGHEST_RATE).map((times) => {
    const params = {
      ...settings.params,
      learningRate: Number((times * learningRate).toPrecision(3)),
      patience: Math.max(Math.round(patience / times), Math.min(patience, LEAST_PATIENCE)),
    };
    return { member: { ...member, settings: { ...settings, params } }, value: value / times };
  });
}
