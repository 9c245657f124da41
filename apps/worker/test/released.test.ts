/** What release 0.2.0 offered to programs. Each part of it still holds, or the changelog names it. */
import { createExecutionContext } from "cloudflare:test";
import { env } from "cloudflare:workers";
import { expect, test } from "vitest";
import changelog from "../../../CHANGELOG.md?raw";
import released from "../../../tests/upgrades/0.2.0/openapi.json" with { type: "json" };
import surface from "../../../tests/upgrades/0.2.0/surface.json" with { type: "json" };
import worker, * as exported from "../src/index.ts";

/** A schema as one line for each type, allowed value and required field, whatever it is named. */
function factsOf(schema, at, named) {
  if (!schema) return [];
  if (schema.$ref) return factsOf(named[schema.$ref.split("/").at(-1)], at, named);
  const below = (inner, step = "") => factsOf(inner, at + step, named);
  const values = schema.enum ?? ("const" in schema ? [schema.const] : []);
  return [
    ...[schema.type ?? []].flat().map((type) => `${at} may be ${type}`),
    ...values.map((value) => `${at} may be ${JSON.stringify(value)}`),
    ...(schema.required ?? []).map((name) => `${at}.${name} is required`),
    ...Object.entries(schema.properties ?? {}).flatMap(([name, field]) => [
      `${at}.${name} exists`,
      ...below(field, `.${name}`),
    ]),
    ...below(schema.additionalProperties, ".*"),
    ...below(schema.items, "[]"),
    ...(schema.prefixItems ?? []).flatMap((item, index) => below(item, `[${index}]`)),
    ...(schema.allOf ?? []).flatMap((part) => below(part)),
    ...factsOfChoices((schema.anyOf ?? schema.oneOf ?? []).map((part) => below(part))),
  ];
}

/** A field that one of several shapes requires, such as a new game's move, asks nothing of the others. */
function factsOfChoices(choices) {
  const isOwnDemand = (fact) => isDemand(fact) && !choices.every((facts) => facts.includes(fact));
  return choices.flat().filter((fact) => !isOwnDemand(fact));
}

/** Each operation's facts, split into what a caller sends and what it gets. */
function operationsOf({ paths, components }) {
  const ofBody = (at, { content = {} } = {}) =>
    Object.entries(content).flatMap(([type, { schema }]) => [
      `${at} may be ${type}`,
      ...factsOf(schema, at, components.schemas),
    ]);
  const ofOperation = ({ parameters = [], requestBody, responses }) => ({
    sends: [
      ...parameters.flatMap(({ in: place, name, required, schema }) => [
        `${place} ${name} exists`,
        ...(required ? [`${place} ${name} is required`] : []),
        ...factsOf(schema, `${place} ${name}`, components.schemas),
      ]),
      ...ofBody("body", requestBody),
    ],
    gets: Object.entries(responses).flatMap(([status, response]) => [
      `${status} exists`,
      ...ofBody(status, response),
    ]),
  });
  return Object.entries(paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, one]) => [`${method} ${path}`, ofOperation(one)]),
  );
}

const isDemand = (fact) => fact.endsWith(" is required");
const missingFrom = (facts, wanted) => wanted.filter((fact) => !facts.includes(fact));

/** A field that is required inside a new, optional one asks nothing of an old caller. */
function newDemands(before, now) {
  return missingFrom(before, now.filter(isDemand)).filter((fact) => {
    const parent = /^(.*)\.[^.]* is required$/.exec(fact)?.[1];
    return !parent || before.includes(`${parent} may be object`);
  });
}

/** Whether one of the changelog's entries has the route, and the field or status if one is given. */
function isAnnounced(operation, fact = "") {
  const [method, path] = operation.split(" ");
  const route = `\`${method.toUpperCase()} ${path.replace("/api/v1", "")}\``;
  const subject = /(\w+)[^\w ]* (?:may be|is required|exists)/.exec(fact)?.[1] ?? route;
  const entries = changelog.split("\n- ").map((entry) => entry.replace(/\s+/g, " "));
  return entries.some((entry) => entry.includes(route) && entry.includes(subject));
}

test("every released operation keeps its fields and demands no more, or is in the changelog", async () => {
  const request = new Request("https://wordhand.test/api/v1/openapi.json");
  const response = await worker.fetch(request, env, createExecutionContext());
  const current = new Map(operationsOf(await response.json()));
  const breaks = operationsOf(released).flatMap(([name, { sends, gets }]) => {
    const now = current.get(name);
    if (!now) return isAnnounced(name) ? [] : [`${name} is gone`];
    const accepted = sends.filter((fact) => !isDemand(fact));
    const lost = [...missingFrom(now.sends, accepted), ...missingFrom(now.gets, gets)];
    const isSilent = (fact) => !isAnnounced(name, fact);
    return [
      ...lost.filter(isSilent).map((fact) => `${name}, no longer: ${fact}`),
      ...newDemands(sends, now.sends)
        .filter(isSilent)
        .map((fact) => `${name}, newly: ${fact}`),
    ];
  });
  expect(breaks).toEqual([]);
});

test("every released object keeps its class name, without which its data would be deleted", () => {
  expect(Object.keys(exported)).toEqual(expect.arrayContaining(surface.classes));
});
