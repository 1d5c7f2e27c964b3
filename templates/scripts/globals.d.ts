/** The hashed names of the files that scripts fetch. A module that could not be compiled is missing. */
declare const ASSETS: Record<string, string | undefined>;

/** The loader of the Go toolchain that compiled the modules. It defines Go. */
declare module "go-loader";

declare class Go {
  env: Record<string, string>;
  importObject: WebAssembly.Imports;
  run(instance: WebAssembly.Instance): Promise<void>;
}

/** pages/early.js starts it, on a scenario's page. It gives nothing after a failure. */
declare var earlyModule: Promise<WebAssembly.Module | undefined> | undefined;
