/** The pages, in the classes of the client's stylesheet. `html` escapes whatever it is given. */

import {
  CREDITS,
  type Credit,
  closeOf,
  dayAt,
  GOLD_EXPLAINED,
  type MoveWorking,
  type Outline,
  splitAtCapitals,
  type WorkingLine,
  writtenDay,
  writtenPoints,
} from "@wordhand/engine";
import { GAMES } from "@wordhand/engine/games";
import { html } from "hono/html";
import type { ProblemBody } from "../contract/problems.ts";
import type { SharedResult } from "../contract/shares.ts";
import { type Html, type Page, unfurlTags } from "./page-shell.ts";
import { appraisalOf, dealName } from "./picture.ts";

interface Link {
  id: string;
  url: string;
  image: string;
}

/** What `<bdi>` does, for titles and tags: keeps a right-to-left name from taking the score. */
function isolated(name: string): string {
  return /^[ -~]*$/.test(name) ? name : `\u2068${name}\u2069`;
}

/** "Bronze · 25 more for Silver". */
function gradeLine(result: SharedResult): string {
  const { grade, nextStep } = appraisalOf(result);
  return nextStep ? `${grade} · ${nextStep}` : grade;
}

function framed(caption: string, content: Html): Html {
  return html`<main class="page">
<header class="masthead"><a class="brand" href="/">Wordhand</a><p class="caption">${caption}</p></header>
${content}
</main>`;
}

type Row = { label: string | Html; points: number };

function lineItem({ label, points }: Row): Html {
  return html`<li><span>${label}</span> <b>${writtenPoints(points)}</b></li>`;
}

function panel(lines: readonly Row[]): Html {
  return html`<section class="panel"><ul class="lines">${lines.map(lineItem)}</ul></section>`;
}

/** A browser may translate a line of working, but not the words and letters that were played. */
function withWordsKept({ label, points }: WorkingLine): Row {
  const parts = splitAtCapitals(label).map((part, index) =>
    index % 2 ? html`<span translate="no">${part}</span>` : part,
  );
  return { label: html`${parts}`, points };
}

function movePanel({ label, points, lines }: MoveWorking): Html {
  return panel([{ label: html`<strong>${label}</strong>`, points }, ...lines.map(withWordsKept)]);
}

/** A line a round: "Round 1: 8 letters ×4, 4 letters, 3 letters". */
function outlineLines(outline: Outline, roundName: string): WorkingLine[] {
  return outline.flatMap(({ words, points, bonus }, index) => {
    const shapes = words.map(
      ({ length, multiplier }) => `${length} letters${multiplier > 1 ? ` ×${multiplier}` : ""}`,
    );
    const round = { label: `${roundName} ${index + 1}: ${shapes.join(", ") || "pass"}`, points };
    return bonus ? [round, { label: "Bonus", points: bonus }] : [round];
  });
}

function creditLine(title: string, { source, licence }: Credit): Html {
  return html`<p class="caption">${title} is adapted, with changes, from <a href="${source.url}">${source.name}</a>, under <a href="${licence.url}">${licence.name}</a>.</p>`;
}

function resultBody(result: SharedResult, name: string, id: string): Html {
  const { game, day, score, ranked, outline, steps } = result;
  const credit = CREDITS[game];
  const close = closeOf(day);
  const closing = `${new Date(close).toISOString().slice(11, 16)} UTC on ${writtenDay(dayAt(close))}`;
  const note = steps
    ? "This day has closed. You can still play its deal, unranked."
    : `The words stay hidden until the day closes, at ${closing}.`;
  return html`<h1><bdi translate="no">${name}</bdi> scored</h1>
<p class="hero-score">${writtenPoints(score)}</p>
<p class="caption">${gradeLine(result)}</p>
${result.crown && html`<p class="caption"><span class="crown"></span> Won the crown</p>`}
${ranked ? "" : html`<p class="caption">Played after the day closed, so unranked.</p>`}
${steps ? GAMES[game].working(steps).map(movePanel) : panel(outlineLines(outline, GAMES[game].roundName))}
<p class="caption">${note}</p>
<p class="caption">${GAMES[game].description} ${result.targets?.everyday ? GOLD_EXPLAINED : ""}</p>
<a class="button primary" href="/play/${game}/${day}?against=${id}">Play this deal</a>
${credit && creditLine(GAMES[game].title, credit)}`;
}

export function resultPage(result: SharedResult, link: Link): Page {
  const { name } = result.player;
  const caption = `${GAMES[result.game].title} · ${dealName(result)}`;
  const title = `${isolated(name)} scored ${writtenPoints(result.score)} at Wordhand`;
  const rounds = result.outline.map(({ points }) => points).join(", ");
  const invitation = result.steps ? "Watch the game, or play the same deal." : "Can you beat it?";
  const { roundName } = GAMES[result.game];
  const crown = result.crown && "Won the crown";
  const sentences = [caption, gradeLine(result), crown, `${roundName}s of ${rounds}`, invitation];
  const description = sentences.filter(Boolean).join(". ");
  return {
    title,
    description,
    tags: unfurlTags({ ...link, title, description }),
    body: framed(caption, resultBody(result, name, link.id)),
  };
}

export function problemPage({ status, detail }: ProblemBody): Page {
  const heading = status === 404 ? "Result not found" : "This result cannot be shown just now";
  const content = html`<h1>${heading}</h1>
<section class="panel"><p>${detail}</p></section>
<a class="button primary" href="/">Play today’s deal</a>`;
  return {
    title: `${heading} · Wordhand`,
    description: detail,
    body: framed("Shared result", content),
    isStatic: true,
  };
}
