/** The hashed names of the files that scripts fetch. A module that could not be compiled is missing. */
declare const ASSETS: Record<string, string | undefined>;

/** pages/early.js starts it, on a scenario's page. It gives nothing after a failure. */
declare var earlyDownload: Promise<Response | undefined> | undefined;
