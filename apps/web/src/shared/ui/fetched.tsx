import type { JSX } from "@solidjs/web";
import { type Accessor, Show } from "solid-js";
import type { Query } from "../server/query.ts";
import { Pending } from "./fallbacks.tsx";

interface FetchedProps<T> {
  query: Query<T>;
  /** Shown while it loads. */
  label: string;
  children(data: Accessor<NonNullable<T>>): JSX.Element;
}

/** Draws a query's data, or else that it is loading or why it failed. */
export function Fetched<T>(props: FetchedProps<T>): JSX.Element {
  return (
    <Show when={props.query.data()} fallback={<Pending query={props.query} label={props.label} />}>
      {(data) => props.children(data)}
    </Show>
  );
}
