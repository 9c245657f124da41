/** What release 0.1.0 offered to programs and to its own older copies. It may only be added to. */
import { createExecutionContext } from "cloudflare:test";
import { env } from "cloudflare:workers";
import { expect, test } from "vitest";
import released from "../../../tests/upgrades/0.1.0/openapi.json" with { type: "json" };
import surface from "../../../tests/upgrades/0.1.0/surface.json" with { type: "json" };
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
    ...[schema.allOf, schema.anyOf, schema.oneOf].flat().flatMap((part) => below(part)),
  ];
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

test("every released operation keeps its parameters and fields, and demands no more", async () => {
  const request = new Request("https://wordhand.test/api/v1/openapi.json");
  const response = await worker.fetch(request, env, createExecutionContext());
  const current = new Map(operationsOf(await response.json()));
  const breaks = operationsOf(released).flatMap(([name, { sends, gets }]) => {
    const now = current.get(name);
    if (!now) return [`${name} is gone`];
    const accepted = sends.filter((fact) => !isDemand(fact));
    const lost = [...missingFrom(now.sends, accepted), ...missingFrom(now.gets, gets)];
    return [
      ...lost.map((fact) => `${name}, no longer: ${fact}`),
      ...newDemands(sends, now.sends).map((fact) => `${name}, newly: ${fact}`),
    ];
  });
  expect(breaks).toEqual([]);
});

test.each(Object.entries(surface.objects))("%s keeps its name and its methods", (name, methods) => {
  const { prototype } = exported[name];
  expect(methods.filter((method) => typeof prototype[method] !== "function")).toEqual([]);
});
