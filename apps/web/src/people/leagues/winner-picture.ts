/** A week's winner as a picture. It is drawn on the device, since only members may see a mini-league. */

const SIZE = 1080;
const MARGIN = 100;
/** The dark theme's colours, which the card has in either theme. */
const COLOURS = {
  felt: "#0e322e",
  glow: "#1f6b5e",
  gold: "#f4c24f",
  ink: "#f6f1e3",
  muted: "#b7d1ca",
};
/** A cup, 24 units square. */
const CUP =
  "M6 2h12v2h4v3a5 5 0 0 1-4.6 5A6 6 0 0 1 13 15.9V19h4v3H7v-3h4v-3.1A6 6 0 0 1 6.6 12 5 5 0 0 1 2 7V4h4zM4 6v1a3 3 0 0 0 2 2.8V6zm14 0v3.8A3 3 0 0 0 20 7V6z";

type WinnerText = Record<"league" | "week" | "names" | "points", string>;

export async function drawWinner({ league, week, names, points }: WinnerText): Promise<Blob> {
  const canvas = new OffscreenCanvas(SIZE, SIZE);
  const pen = canvas.getContext("2d");
  if (!pen) throw new Error("This browser cannot draw the card.");

  const glow = pen.createRadialGradient(SIZE / 2, 380, 0, SIZE / 2, 380, 760);
  glow.addColorStop(0, COLOURS.glow);
  glow.addColorStop(1, COLOURS.felt);
  pen.fillStyle = glow;
  pen.fillRect(0, 0, SIZE, SIZE);
  pen.strokeStyle = COLOURS.gold;
  pen.lineWidth = 6;
  pen.roundRect(40, 40, SIZE - 80, SIZE - 80, 48);
  pen.stroke();

  const lines: [text: string, y: number, font: string, colour: string][] = [
    [league, 180, "700 68px Fraunces", COLOURS.ink],
    [week, 245, "400 38px Inter", COLOURS.muted],
    ["Won by", 660, "400 42px Inter", COLOURS.muted],
    [names, 770, "700 108px Fraunces", COLOURS.gold],
    [points, 850, "400 46px Inter", COLOURS.ink],
    ["Wordhand", 980, "700 44px Fraunces", COLOURS.muted],
  ];
  pen.textAlign = "center";
  for (const [text, y, font, colour] of lines) {
    pen.font = `${font}, serif`;
    pen.fillStyle = colour;
    pen.fillText(text, SIZE / 2, y, SIZE - 2 * MARGIN);
  }

  pen.setTransform(12, 0, 0, 12, SIZE / 2 - 144, 295);
  pen.fillStyle = COLOURS.gold;
  pen.fill(new Path2D(CUP), "evenodd");
  return canvas.convertToBlob();
}
