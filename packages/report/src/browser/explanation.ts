import { explanationPage } from "@foldfarm/charts";
import { show } from "./show.ts";

show(explanationPage);
