export { assemble } from "./assemble.ts";
export { average, swap } from "./average.ts";
export { blend } from "./blend.ts";
export { checkTest, checkTraining } from "./check.ts";
export { compare, mix } from "./compare.ts";
export { exportMembers } from "./export-members.ts";
export { holdout } from "./holdout.ts";
export { inspect } from "./inspect.ts";
