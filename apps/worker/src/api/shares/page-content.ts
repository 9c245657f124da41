/** The pages, in the classes of the client's stylesheet. `html` escapes whatever it is given. */

import {
  CREDITS,
  type Credit,
  closeOf,
  dayAt,
  type MoveWorking,
  nearness,
  type Outline,
  type WorkingLine,
  writtenDay,
  writtenPoints,
} from "@wordhand/engine";
import { GAMES } from "@wordhand/engine/games";
import { html } from "hono/html";
import type { ProblemBody } from "../contract/problems.ts";
import type { SharedResult } from "../contract/shares.ts";
import { IMAGE_SIZE } from "./image/picture.ts";
import type { Html, Page } from "./page-shell.ts";

interface Link {
  id: string;
  url: string;
  image: string;
}

/** What `<bdi>` does, for titles and tags: keeps a right-to-left name from taking the score. */
function isolated(name: string): string {
  return /^[ -~]*$/.test(name) ? name : `\u2068${name}\u2069`;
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

function movePanel({ label, points, lines }: MoveWorking): Html {
  return panel([{ label: html`<strong>${label}</strong>`, points }, ...lines]);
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

/** How the game ended and how near it came, as far as either is known. */
function appraisalOf({ game, score, targets }: SharedResult): string {
  const ending = GAMES[game].outcome?.(score, targets?.everyday ?? null);
  return [ending, targets && nearness(score, targets)].filter(Boolean).join(" · ");
}

function creditLine(title: string, { source, licence }: Credit): Html {
  return html`<p class="caption">${title} is adapted, with changes, from <a href="${source.url}">${source.name}</a>, under <a href="${licence.url}">${licence.name}</a>.</p>`;
}

function resultBody(result: SharedResult, name: string, id: string): Html {
  const { game, day, score, ranked, outline, steps } = result;
  const near = appraisalOf(result);
  const credit = CREDITS[game];
  const close = closeOf(day);
  const closing = `${new Date(close).toISOString().slice(11, 16)} UTC on ${writtenDay(dayAt(close))}`;
  const note = steps
    ? "This day has closed. You can still play its deal, unranked."
    : `The words stay hidden until the day closes, at ${closing}.`;
  return html`<h1><bdi>${name}</bdi> scored</h1>
<p class="hero-score">${score}</p>
${near && html`<p class="caption">${near}</p>`}
${ranked ? "" : html`<p class="caption">AttemptWithPlayer after the day closed, so unranked.</p>`}
${steps ? GAMES[game].working(steps).map(movePanel) : panel(outlineLines(outline, GAMES[game].roundName))}
<p class="caption">${note}</p>
<a class="button primary" href="/play/${game}/${day}?against=${id}">Play this deal</a>
${credit && creditLine(GAMES[game].title, credit)}`;
}

function unfurlTags(title: string, description: string, { url, image }: Link): Html {
  const openGraph = {
    type: "website",
    site_name: "Wordhand",
    locale: "en_GB",
    url,
    title,
    description,
    image,
    "image:type": "image/png",
    "image:width": IMAGE_SIZE.width,
    "image:height": IMAGE_SIZE.height,
    "image:alt": title,
  };
  const twitter = { card: "summary_large_image", title, description, image, "image:alt": title };
  return html`<link rel="canonical" href="${url}">
${Object.entries(openGraph).map(([key, value]) => html`<meta property="og:${key}" content="${value}">`)}
${Object.entries(twitter).map(([key, value]) => html`<meta name="twitter:${key}" content="${value}">`)}`;
}

export function resultPage(result: SharedResult, link: Link): Page {
  const { name } = result.player;
  const caption = `${GAMES[result.game].title} · ${writtenDay(result.day)}`;
  const title = `${isolated(name)} scored ${result.score} at Wordhand`;
  const rounds = result.outline.map(({ points }) => points).join(", ");
  const invitation = result.steps ? "Watch the game, or play the same deal." : "Can you beat it?";
  const { roundName } = GAMES[result.game];
  const sentences = [caption, appraisalOf(result), `${roundName}s of ${rounds}`, invitation];
  const description = sentences.filter(Boolean).join(". ");
  return {
    title,
    description,
    tags: unfurlTags(title, description, link),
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
