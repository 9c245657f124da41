import { expectTypeOf, test } from "vitest";
import type { Answer, Inputs, Route } from "./api.ts";

type Attempt = "PUT /daily/{game}/{day}/attempts/{id}";

// These are checked by the type checker, so they fail in `tsc` rather than when they run.
test("a call names a route that the Worker has", () => {
  expectTypeOf<"GET /me">().toExtend<Route>();
  expectTypeOf<"PUT /me">().not.toExtend<Route>();
});

test("a call gives every path parameter, and the body that its route reads", () => {
  type Path = { game: "decks"; day: string; id: string };
  expectTypeOf<Path & { body: { moves: [] } }>().toExtend<Inputs<Attempt>>();
  expectTypeOf<Path>().not.toExtend<Inputs<Attempt>>();
  expectTypeOf<{ game: "decks"; body: { moves: [] } }>().not.toExtend<Inputs<Attempt>>();
  expectTypeOf<{ body: { name: number } }>().not.toExtend<Inputs<"PATCH /me">>();
});

test("an answer has its route's type", () => {
  expectTypeOf<Answer<Attempt>["score"]>().toEqualTypeOf<number>();
});
