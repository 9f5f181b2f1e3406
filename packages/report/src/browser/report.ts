import { reportPage } from "@foldfarm/charts";
import { show } from "./show.ts";

show(reportPage);
