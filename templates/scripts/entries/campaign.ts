import "../campaign/desk.ts";
import type { CampaignDesk } from "../campaign/desk.ts";
import { one } from "../lib/dom.ts";
import { startSite } from "../site/start.ts";

startSite(one<CampaignDesk>("campaign-desk").loaded);
