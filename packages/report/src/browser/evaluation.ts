import { evaluationPage } from "@foldfarm/charts";
import { show } from "./show.ts";

show(evaluationPage);
