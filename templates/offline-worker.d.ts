// What pages and the service worker say to each other, and the little of a worker's own interface
// that it uses. TypeScript cannot have the types of windows and of workers in one project.

/** The pages to keep, besides those that are always kept. */
interface OfflineRequest {
  pages: string[];
}

/** Whether the device now has all that it should. */
interface OfflineReport {
  complete: boolean;
}

interface WorkerEvent extends Event {
  waitUntil(work: Promise<unknown>): void;
}

interface WorkerScope {
  registration: ServiceWorkerRegistration;
  clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  oninstall: (event: WorkerEvent) => void;
  onactivate: (event: WorkerEvent) => void;
  onmessage: (
    event: WorkerEvent & { data: OfflineRequest; source: { postMessage(report: OfflineReport): void } },
  ) => void;
  onfetch: (event: WorkerEvent & { request: Request; respondWith(answer: Promise<Response>): void }) => void;
}
