/**
 * The same people, with names that all differ: a second Sam is "Sam (2)". The first keeps the plain
 * name, so pass them in an order that lasts, such as the order in which they joined.
 */
export function toldApart<T extends { readonly name: string }>(people: readonly T[]): T[] {
  const keyOf = (name: string): string => name.normalize("NFKC").toLowerCase();
  const chosen = new Set(people.map(({ name }) => keyOf(name)));
  const given = new Set<string>();
  return people.map((person) => {
    const isTaken = (name: string): boolean =>
      given.has(keyOf(name)) || (name !== person.name && chosen.has(keyOf(name)));
    let { name } = person;
    for (let number = 2; isTaken(name); number++) name = `${person.name} (${number})`;
    given.add(keyOf(name));
    return { ...person, name };
  });
}
