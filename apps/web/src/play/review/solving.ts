import type { BestLine, Review } from "@wordhand/engine/review";
import type { Unsolved } from "@wordhand/engine/solvers";
import { type Accessor, createEffect, createMemo, createSignal } from "solid-js";
import { onReturn } from "../../shared/server/query.ts";
import type { Replayable } from "../../shared/storage/saved-games.ts";
import { reportMissingFile } from "../../shared/ui/updates.ts";

export type WordChoice = "everyday" | "words";

interface Results {
  bestLine: BestLine;
  pointsLeft: number[];
  review: Review;
}

export interface Job<Task extends keyof Results = keyof Results> {
  task: Task;
  played: Replayable;
  list: WordChoice;
}

export interface Report<Result> {
  /** From 0 to 1. */
  progress: number;
  result?: Result;
  failure?: string;
  /** Set if the failure is the solver's own answer, which asking again would not change. */
  code?: Unsolved["code"];
}

const NOT_BEGUN = { progress: 0 };
const NOT_LOADED = {
  progress: 0,
  failure: "The solver could not be loaded. Check your connection.",
};

/** Does a job in a Web Worker. A new job, or leaving the screen, stops the last one. */
export function createSolving<Task extends keyof Results>(
  job: Accessor<Job<Task> | undefined>,
): Accessor<Report<Results[Task]>> {
  const asked = createMemo(() => JSON.stringify(job()));
  const [latest, setLatest] = createSignal<{ asked: string; report: Report<Results[Task]> }>();

  function begin(text: string): Worker {
    const worker = new Worker(new URL("./solver.worker.ts", import.meta.url), { type: "module" });
    const hear = (report: Report<Results[Task]>): void => {
      setLatest({ asked: text, report });
      if (report.result || report.failure) worker.terminate();
    };
    worker.onmessage = ({ data }) => hear(data);
    worker.onerror = () => {
      hear(NOT_LOADED);
      reportMissingFile();
    };
    worker.postMessage(JSON.parse(text));
    return worker;
  }

  const report = (): Report<Results[Task]> => {
    const heard = latest();
    return heard && heard.asked === asked() ? heard.report : NOT_BEGUN;
  };
  createEffect(asked, (text) => {
    if (!text) return;
    let worker = begin(text);
    const stopListening = onReturn(() => {
      if (report().failure && !report().code) worker = begin(text);
    });
    return () => {
      stopListening();
      worker.terminate();
    };
  });
  return report;
}

/** Does a task with everyday words and then, once that has a result, with all of them. */
export function createSolvingInTurn<Task extends keyof Results>(
  task: Task,
  played: Replayable,
  mayBegin: Accessor<boolean>,
): Record<WordChoice, Accessor<Report<Results[Task]>>> {
  const solveWith = (list: WordChoice, isDue: Accessor<unknown>): Accessor<Report<Results[Task]>> =>
    createSolving(() => (isDue() ? { task, played, list } : undefined));
  const everyday = solveWith("everyday", mayBegin);
  return { everyday, words: solveWith("words", () => everyday().result) };
}
