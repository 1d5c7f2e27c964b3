import { base } from "../lib/addresses.ts";
import type { Request } from "../worker/messages.ts";

// How a page talks to the service worker.

export function ask<T>(worker: ServiceWorker, request: Request): Promise<T | undefined> {
  return new Promise((resolve) => {
    const channel = new MessageChannel();
    channel.port1.onmessage = ({ data }) => resolve(data);
    worker.postMessage(request, [channel.port2]);
  });
}

/** Reports whether a worker reached a state, rather than failed. */
export function settled(worker: ServiceWorker, wanted: ServiceWorkerState): Promise<boolean> {
  return new Promise((resolve) => {
    const look = (): void => {
      if (worker.state === wanted || worker.state === "redundant") resolve(worker.state === wanted);
    };
    worker.addEventListener("statechange", look);
    look();
  });
}

/** With no network, registering can fail while the stored site is whole. */
export async function register(): Promise<ServiceWorkerRegistration> {
  const known = await navigator.serviceWorker.getRegistration(base);
  return known?.active && new URL(known.scope).pathname === base ? known : navigator.serviceWorker.register(`${base}sw.js`);
}
