import { outputCount } from "../task.ts";
import { classKinds, type ValuesMetric } from "./metric.ts";

/**
 * Parses names such as `map_at_3`. A row scores 1 / the rank of its true class, or 0 if that class is not
 * among those listed. Ties go to the earlier class.
 */
export function mapAtK(name: string): ValuesMetric | undefined {
  const match = /^map_at_([1-9]\d{0,5})$/.exec(name);
  if (!match) return undefined;
  const listed = Number(match[1]);
  return {
    name,
    higherIsBetter: true,
    needs: "ranking",
    suits: classKinds,
    listed,
    ofValues(probabilities, { task, values, weights }) {
      const classes = outputCount(task);
      let sum = 0;
      let total = 0;
      for (let row = 0; row < values.length; row++) {
        const start = row * classes;
        const truth = start + (values[row] | 0);
        let place = 1;
        for (let at = start; at < truth; at++) place += +(probabilities[at] >= probabilities[truth]);
        for (let at = truth + 1; at < start + classes; at++)
          place += +(probabilities[at] > probabilities[truth]);
        const weight = weights ? weights[row] : 1;
        if (place <= listed) sum += weight / place;
        total += weight;
      }
      return sum / total;
    },
  };
}
