/** The hashed names of the files that scripts fetch. A module that could not be compiled is missing. */
declare const ASSETS: Record<string, string | undefined>;

/** pages/early.js starts it, on a scenario's page. A failure gives an empty response. */
declare var earlyDownload: Promise<Response> | undefined;
