/** Where everything in a picture goes. Text only ever becomes text nodes, never markup. */
import type { Node, NodeMetadata } from "@takumi-rs/wasm";
import { writtenPoints } from "@wordhand/engine";
import {
  IMAGE_SIZE,
  type Picture,
  type PictureRound,
  type PictureWord,
} from "../../rpc/shapes/drawings.ts";

type Style = NodeMetadata["style"];

/** As in the client's `tokens.css`. */
const COLOUR = {
  felt: "#0c2e2a",
  glow: "#1c6153",
  panel: "#00000040",
  line: "#ffffff24",
  ink: "#f6f1e3",
  muted: "#b7d1ca",
  gold: "#f4c24f",
  mint: "#7fe0c3",
  coral: "#ff9b78",
  card: "linear-gradient(#fffdf6, #f1ead6)",
  cardEdge: "#c4ba9b",
  cardInk: "#1b2321",
  cardRed: "#a8321a",
  cardBack: "#1f6b5e",
};
const METALS: Record<string, string> = {
  Bronze: "#cf8d57",
  Silver: "#c3ccd1",
  Gold: COLOUR.gold,
  Perfect: COLOUR.mint,
};
const SHAPE = {
  crown: "polygon(0 14%, 27% 46%, 50% 0, 73% 46%, 100% 14%, 89% 100%, 11% 100%)",
  diamond: "polygon(50% 0, 100% 50%, 50% 100%, 0 50%)",
  star: "polygon(50% 0, 65% 34%, 100% 38%, 74% 64%, 81% 100%, 50% 81%, 19% 100%, 26% 64%, 0 38%, 35% 34%)",
};

const MARGIN = 44;
const TABLE = { width: 690, height: IMAGE_SIZE.height - 2 * MARGIN, gap: 10 };
const ROUND = { padding: 18, points: 124, chip: 62 };
const CARD = { gap: 4, wordGap: 22, aspect: 1.28 };
const VERDICT_WIDTH = IMAGE_SIZE.width - TABLE.width - 3 * MARGIN;

const SERIF = { fontFamily: "Fraunces", fontWeight: 700, lineHeight: 1 };
const CENTRED = { alignItems: "center", justifyContent: "center" };
const COLUMN = { flexDirection: "column" };

function box(style: Style, children: (Node | false | undefined)[] = []): Node {
  const shown = children.filter((child) => typeof child === "object");
  return { type: "container", style: { display: "flex", ...style }, children: shown };
}

function text(content: string, style: Style): Node {
  return { type: "text", text: content, style: { whiteSpace: "nowrap", ...style } };
}

function shape(name: keyof typeof SHAPE, width: number, height: number, colour: string): Node {
  return box({ width, height, backgroundColor: colour, clipPath: SHAPE[name] });
}

function card(letter: string, width: number): Node {
  const color = "AEIOU".includes(letter) ? COLOUR.cardRed : COLOUR.cardInk;
  const back = { width: "100%", height: "100%", backgroundColor: COLOUR.cardBack };
  const face = letter
    ? text(letter, { ...SERIF, fontSize: width * 0.68, color })
    : box({ ...CENTRED, ...back, borderRadius: width / 11 }, [
        shape("diamond", width * 0.36, width * 0.48, COLOUR.gold),
      ]);
  const size = { width, height: Math.round(width * CARD.aspect), padding: letter ? 0 : 3 };
  const stock = { backgroundImage: COLOUR.card, boxShadow: `0 3px 0 ${COLOUR.cardEdge}` };
  return box({ ...CENTRED, ...size, ...stock, borderRadius: width / 7 }, [face]);
}

/** On a word's last corner, low enough to belong to it and high enough to clear its letter. */
function badge(multiplier: number): Node {
  const place = { position: "absolute", top: -12, right: -17, height: 24 } as const;
  const pill = { backgroundColor: COLOUR.coral, borderRadius: 12, padding: "0 6px" };
  return box({ ...CENTRED, ...place, ...pill }, [
    text(`×${multiplier}`, { fontSize: 17, lineHeight: 1, color: COLOUR.cardInk }),
  ]);
}

/** Words side by side, in cards as large as the room allows. */
function line(words: PictureWord[], width: number, height: number): Node {
  const cards = words.flatMap(({ letters }) => letters).length;
  const room = width - (cards - words.length) * CARD.gap - words.length * CARD.wordGap;
  const cardWidth = Math.floor(Math.min(height / CARD.aspect, room / cards));
  const word = ({ letters, multiplier }: PictureWord): Node =>
    box({ position: "relative", gap: CARD.gap }, [
      ...letters.map((letter) => card(letter, cardWidth)),
      multiplier > 1 && badge(multiplier),
    ]);
  return box({ gap: CARD.wordGap }, words.map(word));
}

/** A hand's target, lit if it was reached. */
function chip(target: number, isWon: boolean): Node {
  const [backgroundColor, rim] = isWon ? ["#1c8f73", COLOUR.ink] : [COLOUR.panel, COLOUR.line];
  const disc = { width: ROUND.chip, height: ROUND.chip, borderRadius: "50%", flexShrink: 0 };
  return box({ ...CENTRED, ...disc, backgroundColor, border: `4px dashed ${rim}` }, [
    text(writtenPoints(target), { ...SERIF, fontSize: target < 1000 ? 22 : 17 }),
  ]);
}

/** With room for two lines, the longest word has one to itself. */
function played({ words, target }: PictureRound, height: number): Node[] {
  const [longest, ...rest] = words.toSorted((a, b) => b.letters.length - a.letters.length);
  const beside = ROUND.points + (target ? ROUND.chip + ROUND.padding : 0);
  const width = TABLE.width - 2 * ROUND.padding - beside;
  if (!longest) return [text(target ? "No words" : "Pass", { fontSize: 28, color: COLOUR.muted })];
  if (height < 150) return [line(words, width, height * 0.66)];
  return [line([longest], width, height * 0.4), line(rest, width, height * 0.29)];
}

function round(one: PictureRound | undefined, height: number): Node {
  const frame = { height, borderRadius: 20, padding: `0 ${ROUND.padding}px` };
  if (!one) return box({ ...frame, border: `2px dashed ${COLOUR.line}` });
  const { points, bonus, target } = one;
  const panel = { backgroundColor: COLOUR.panel, alignItems: "center", gap: ROUND.padding };
  return box({ ...frame, ...panel }, [
    target !== undefined && chip(target, points >= target),
    box({ ...COLUMN, flexGrow: 1, gap: 17 }, played(one, height)),
    box({ ...COLUMN, alignItems: "flex-end", color: COLOUR.gold }, [
      text(writtenPoints(points), { ...SERIF, fontSize: points < 1000 ? 44 : 34 }),
      !!bonus && text(`+${bonus} bonus`, { fontSize: 18 }),
    ]),
  ]);
}

function table({ rounds, rows }: Picture): Node {
  const height = (TABLE.height + TABLE.gap) / rows - TABLE.gap;
  return box(
    { ...COLUMN, width: TABLE.width, gap: TABLE.gap },
    Array.from({ length: rows }, (_, index) => round(rounds[index], height)),
  );
}

function medal(metal: string): Node {
  const disc = { width: 54, height: 54, borderRadius: "50%", border: "5px solid #ffffff59" };
  return box({ ...CENTRED, ...disc, backgroundColor: metal }, [shape("star", 30, 29, "#00000059")]);
}

function crownWon(): Node {
  const pill = { backgroundColor: COLOUR.panel, borderRadius: 28, padding: "12px 24px" };
  return box({ ...CENTRED, ...pill, gap: 14, marginTop: 8 }, [
    shape("crown", 38, 30, COLOUR.gold),
    text("Won the crown", { fontSize: 26 }),
  ]);
}

function verdict({ name, score, grade, nextStep, crown }: Picture): Node {
  const digits = writtenPoints(score);
  const metal = METALS[grade];
  const clipped = { maxWidth: VERDICT_WIDTH, overflow: "hidden", textOverflow: "ellipsis" };
  return box({ ...COLUMN, ...CENTRED, flexGrow: 1, gap: 12 }, [
    text(name, { ...clipped, fontSize: name.length > 18 ? 26 : 36, lineHeight: 1.4 }),
    text(digits, { ...SERIF, fontSize: Math.min(144, 640 / digits.length), color: COLOUR.gold }),
    box({ ...CENTRED, gap: 14 }, [
      metal !== undefined && medal(metal),
      text(grade, { ...SERIF, fontSize: 48 }),
    ]),
    nextStep !== undefined && text(nextStep, { fontSize: 24, color: COLOUR.muted }),
    crown && crownWon(),
  ]);
}

export function layOut(picture: Picture): Node {
  const backgroundImage = `radial-gradient(circle at 24% 48%, ${COLOUR.glow}, ${COLOUR.felt})`;
  const type = { color: COLOUR.ink, fontFamily: "Inter", fontWeight: 600 };
  return box({ ...IMAGE_SIZE, ...type, backgroundImage, padding: MARGIN, gap: MARGIN }, [
    box({ ...COLUMN, width: VERDICT_WIDTH, alignItems: "center", gap: 6 }, [
      text(picture.title, { ...SERIF, fontSize: 44 }),
      text(picture.caption, { fontSize: 22, color: COLOUR.muted }),
      verdict(picture),
      text("Wordhand", { ...SERIF, fontSize: 30, color: COLOUR.muted }),
    ]),
    table(picture),
  ]);
}
