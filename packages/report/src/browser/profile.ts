import { profilePage } from "@foldfarm/charts";
import { show } from "./show.ts";

show(profilePage);
