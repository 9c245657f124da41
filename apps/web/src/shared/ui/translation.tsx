/**
 * Living with a browser's page translation, which replaces each text node with a `<font>` element.
 * Solid goes on writing to the nodes that it made, so whatever changes would freeze.
 */
import type { JSX } from "@solidjs/web";
import { splitAtCapitals } from "@wordhand/engine";
import { For, onSettled } from "solid-js";

/** Each translation on the page, and the text that it hides in the nodes that it replaced. */
const translations = new WeakMap<Node, Map<Text, string>>();
const translationOf = new WeakMap<Node, ChildNode>();

/** Puts a replaced node back, empty and so unseen, where Solid expects to find it. */
function keepBeside(translation: ChildNode, text: Text): void {
  const hidden = translations.get(translation) ?? new Map<Text, string>();
  translations.set(translation, hidden.set(text, text.data));
  translationOf.set(text, translation);
  text.data = "";
  translation.before(text);
}

/** Goes back to our own text, which the browser then translates afresh. */
function dropTranslation(translation: ChildNode, changed?: Node): void {
  for (const [text, data] of translations.get(translation) ?? []) {
    translationOf.delete(text);
    if (text !== changed) text.data = data;
  }
  translations.delete(translation);
  translation.remove();
}

function follow(records: MutationRecord[], observer: MutationObserver): void {
  const added = records.flatMap((record) => [...record.addedNodes]);
  const fresh = added.filter((node): node is Element => node.nodeName === "FONT");
  for (const { target, addedNodes, removedNodes, previousSibling, nextSibling } of records) {
    for (const node of [target, ...removedNodes]) {
      const outdated = translationOf.get(node);
      if (outdated && (node === target || !node.isConnected)) dropTranslation(outdated, node);
    }
    const near = [...addedNodes, previousSibling, nextSibling];
    const replacement = near.flatMap((node) => fresh.filter((font) => font === node))[0];
    for (const node of removedNodes) {
      if (replacement && node instanceof Text && !node.isConnected) keepBeside(replacement, node);
      if (!(node instanceof Element && translations.has(node)) || node.isConnected) continue;
      // The reader has asked for the original, of which the browser adds a copy of its own.
      for (const copy of addedNodes) {
        if (copy instanceof Text && !translationOf.has(copy)) copy.remove();
      }
      dropTranslation(node);
    }
  }
  observer.takeRecords();
}

export function keepTranslationLive(): void {
  onSettled(() => {
    const observer = new MutationObserver(follow);
    observer.observe(document.body, { subtree: true, childList: true, characterData: true });
    return () => observer.disconnect();
  });
}

/** A sentence that may be translated, but for the letters and words of the game within it. */
export function Prose(props: { text: string | undefined }): JSX.Element {
  return (
    <For each={props.text ? splitAtCapitals(props.text) : []} keyed={false}>
      {(part, index) => <span translate={index % 2 ? "no" : undefined}>{part()}</span>}
    </For>
  );
}
