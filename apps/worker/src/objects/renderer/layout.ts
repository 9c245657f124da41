/** Where everything in a picture goes. Text only ever becomes text nodes, never markup. */
import type { Node, NodeMetadata } from "@takumi-rs/wasm";
import {
  IMAGE_SIZE,
  type Picture,
  type PictureRound,
  type PictureWord,
} from "../../rpc/shapes/drawings.ts";

type Style = NodeMetadata["style"];

const COLOUR = {
  felt: "#0c302c",
  feltLit: "#17554b",
  panel: "#0a2623",
  cream: "#fbf6e9",
  creamEdge: "#c9bd9a",
  muted: "#b5cdc5",
  gold: "#f2c14e",
  ink: "#1b2422",
  coral: "#ff9b76",
  back: "#5c9c8c",
};

const MARGIN = 56;
const ROUNDS_PER_COLUMN = 3;
const ROUND = { height: 104, gap: 12, padding: 20, points: 116 };
const CARD = { widest: 52, gap: 5, wordGap: 32, aspect: 1.3 };
/** Left free under the score, for a line about how good it is. */
const UNDER_SCORE = 40;

const DISPLAY = { fontFamily: "Fraunces", fontWeight: 700, lineHeight: 1 };
const CENTRED = { alignItems: "center", justifyContent: "center" };

function box(style: Style, children: Node[] = []): Node {
  return { type: "container", style: { display: "flex", ...style }, children };
}

function text(content: string | number, style: Style): Node {
  return { type: "text", text: String(content), style: { whiteSpace: "nowrap", ...style } };
}

function card(letter: string, width: number): Node {
  const face = letter
    ? text(letter, { ...DISPLAY, fontSize: width * 0.7, color: COLOUR.ink })
    : box({ width: "100%", height: "100%", borderRadius: 4, backgroundColor: COLOUR.back }, [
        box({
          margin: "auto",
          width: width / 4,
          height: width / 4,
          backgroundColor: COLOUR.cream,
          transform: "rotate(45deg)",
        }),
      ]);
  const size = { width, height: Math.round(width * CARD.aspect), padding: letter ? 0 : 4 };
  const stock = { backgroundColor: COLOUR.cream, boxShadow: `0 3px 0 ${COLOUR.creamEdge}` };
  return box({ ...CENTRED, ...size, ...stock, borderRadius: 8 }, [face]);
}

/** On a word's last corner, low enough to belong to it and high enough to clear its letter. */
function badge(multiplier: number): Node {
  const place = { position: "absolute", top: -23, right: -18, height: 34 } as const;
  const pill = { backgroundColor: COLOUR.coral, border: `3px solid ${COLOUR.panel}` };
  return box({ ...CENTRED, ...place, ...pill, borderRadius: 17, padding: "0 9px" }, [
    text(`×${multiplier}`, { fontSize: 23, lineHeight: 1, color: COLOUR.ink }),
  ]);
}

function word({ letters, multiplier }: PictureWord, cardWidth: number): Node {
  const cards = letters.map((letter) => card(letter, cardWidth));
  const badges = multiplier > 1 ? [badge(multiplier)] : [];
  return box({ position: "relative", gap: CARD.gap }, [...cards, ...badges]);
}

function round({ words, points, bonus }: PictureRound, width: number, cardWidth: number): Node {
  const played = words.map((each) => word(each, cardWidth));
  const pass = text("Pass", { fontSize: 30, color: COLOUR.muted });
  const size = { width, height: ROUND.height, padding: `0 ${ROUND.padding}px` };
  const panel = { backgroundColor: COLOUR.panel, borderRadius: 22 };
  return box({ ...size, ...panel, alignItems: "center", justifyContent: "space-between" }, [
    box({ gap: CARD.wordGap, marginTop: 2 }, played.length > 0 ? played : [pass]),
    box({ flexDirection: "column", alignItems: "flex-end", color: COLOUR.gold }, [
      text(points, { ...DISPLAY, fontSize: 50 }),
      ...(bonus ? [text(`+${bonus} bonus`, { fontSize: 20 })] : []),
    ]),
  ]);
}

/** The widest that cards can be for a round to fit beside its points. */
function cardWidthFor({ words }: PictureRound, width: number): number {
  const cards = words.flatMap(({ letters }) => letters).length;
  const gaps = (cards - words.length) * CARD.gap + (words.length - 1) * CARD.wordGap;
  return Math.floor((width - 2 * ROUND.padding - ROUND.points - gaps) / cards);
}

/** Rounds run down, and then into another column. */
function table(rounds: PictureRound[]): Node {
  const columns = Math.ceil(rounds.length / ROUNDS_PER_COLUMN);
  const width = (IMAGE_SIZE.width - 2 * MARGIN + ROUND.gap) / columns - ROUND.gap;
  const cardWidth = Math.min(CARD.widest, ...rounds.map((each) => cardWidthFor(each, width)));
  const height = ROUNDS_PER_COLUMN * (ROUND.height + ROUND.gap) - ROUND.gap;
  return box(
    { height, flexDirection: "column", flexWrap: "wrap", gap: ROUND.gap },
    rounds.map((each) => round(each, width, cardWidth)),
  );
}

function heading({ caption, name, score, nearness }: Picture): Node {
  const clipped = { overflow: "hidden", textOverflow: "ellipsis" };
  return box({ gap: 40 }, [
    box({ flexDirection: "column", flexGrow: 1, flexBasis: 0, minWidth: 0 }, [
      text("Wordhand", { ...DISPLAY, fontSize: 64 }),
      text(caption, { fontSize: 26, marginTop: 6, color: COLOUR.muted }),
      text(name, { ...clipped, fontSize: 44, lineHeight: 1.4, marginTop: 20 }),
    ]),
    box({ flexDirection: "column", alignItems: "flex-end" }, [
      text(score, { ...DISPLAY, fontSize: 184, lineHeight: 0.85, color: COLOUR.gold }),
      box({ height: UNDER_SCORE, alignItems: "flex-end" }, [text(nearness, { fontSize: 24 })]),
    ]),
  ]);
}

export function layOut(picture: Picture): Node {
  const felt = `linear-gradient(${COLOUR.feltLit}, ${COLOUR.felt})`;
  return box(
    {
      ...IMAGE_SIZE,
      padding: `44px ${MARGIN}px`,
      flexDirection: "column",
      justifyContent: "space-between",
      backgroundImage: felt,
      color: COLOUR.cream,
      fontFamily: "Inter",
      fontWeight: 600,
    },
    [heading(picture), table(picture.rounds)],
  );
}
