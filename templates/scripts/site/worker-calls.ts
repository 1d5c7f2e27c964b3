/** "site" and "playground" store what is missing; "update" asks a waiting version to take over. */
export type Request = "site" | "playground" | "update" | "whereabouts";

export function ask<T = boolean>(worker: ServiceWorker, request: Request): Promise<T> {
  return new Promise((resolve) => {
    const channel = new MessageChannel();
    channel.port1.onmessage = ({ data }) => resolve(data);
    worker.postMessage(request, [channel.port2]);
  });
}

export function settled(worker: ServiceWorker, wanted: ServiceWorkerState): Promise<boolean> {
  return new Promise((resolve) => {
    const look = (): void => {
      if (worker.state === wanted || worker.state === "redundant") resolve(worker.state === wanted);
    };
    worker.addEventListener("statechange", look);
    look();
  });
}
