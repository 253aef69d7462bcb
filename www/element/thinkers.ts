// The workers that all the boards on a page share.

import type { Engine, Reply, Request } from "./engine";
import type { Answer, Question } from "./worker";

const MOST_WORKERS = 2;
const WORKER_MILLIS = 1400;
/** Where a page allows no worker, the computer thinks on the main thread, briefly. */
const MAIN_THREAD_MILLIS = 30;

interface Job {
  engine: Engine;
  request: Request;
  resolve(reply: Reply): void;
  reject(reason: unknown): void;
}

const waiting = new Set<Job>();
const workers = new Map<Worker, Job | null>();
/** How many of the engine's worker addresses the page has refused. */
let refusals = 0;

export function think(engine: Engine, request: Request, signal: AbortSignal): Promise<Reply> {
  return new Promise<Reply>((resolve, reject) => {
    signal.throwIfAborted();
    const job: Job = { engine, request, resolve, reject };
    signal.addEventListener("abort", () => abandon(job, signal.reason), { once: true });
    waiting.add(job);
    assignJobs();
  });
}

export function keepWorkerReady(engine: Engine): void {
  if (workers.size === 0) freeWorker(engine);
}

/** Ends the workers that have nothing to do, which gives their memory back. */
export function dismissIdleWorkers(): void {
  for (const [worker, job] of workers) if (!job) dismiss(worker);
}

function dismiss(worker: Worker): void {
  worker.onmessage = worker.onerror = null;
  worker.terminate();
  workers.delete(worker);
}

/** A worker that is thinking hears no message, so the only way to stop it is to end it. */
function abandon(job: Job, reason: unknown): void {
  waiting.delete(job);
  for (const [worker, current] of workers) if (current === job) dismiss(worker);
  job.reject(reason);
  assignJobs();
}

function assignJobs(): void {
  for (const job of waiting) {
    const worker = freeWorker(job.engine);
    if (!worker && refusals < job.engine.workerAddresses.length) return;
    waiting.delete(job);
    if (worker) {
      workers.set(worker, job);
      const question: Question = {
        request: job.request,
        millis: WORKER_MILLIS,
      };
      worker.postMessage(question);
    } else {
      setTimeout(() => thinkHere(job));
    }
  }
}

function freeWorker(engine: Engine): Worker | undefined {
  for (const [worker, job] of workers) if (!job) return worker;
  for (const address of engine.workerAddresses.slice(refusals)) {
    try {
      return workers.size < MOST_WORKERS ? hire(address, engine.module, refusals) : undefined;
    } catch {
      refusals++;
    }
  }
  return undefined;
}

function hire(address: string, module: WebAssembly.Module, refusalsBefore: number): Worker {
  const worker = new Worker(address);
  workers.set(worker, null);
  worker.postMessage(module);
  worker.onmessage = ({ data }: MessageEvent<Answer>) => {
    const job = workers.get(worker);
    workers.set(worker, null);
    if ("reply" in data) job?.resolve(data.reply);
    else job?.reject(new Error(data.error));
    assignJobs();
  };
  // A Content-Security-Policy refuses a worker by this event, not by throwing.
  worker.onerror = (event) => {
    event.preventDefault();
    const job = workers.get(worker);
    dismiss(worker);
    refusals = Math.max(refusals, refusalsBefore + 1);
    if (job) waiting.add(job);
    assignJobs();
  };
  return worker;
}

function thinkHere(job: Job): void {
  try {
    job.resolve(job.engine.bindings.think(job.request, MAIN_THREAD_MILLIS));
  } catch (error) {
    job.reject(error);
  }
}
