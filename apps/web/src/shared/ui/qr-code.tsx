import "./qr-code.css";
import type { JSX } from "@solidjs/web";
import { createMemo } from "solid-js";
import { encode } from "uqr";

export function QrCode(props: { text: string }): JSX.Element {
  const code = createMemo(() => encode(props.text, { border: 3 }));
  const squares = (): string =>
    code()
      .data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x},${y}h1v1h-1z` : "")))
      .join("");
  return (
    <svg
      class="qr"
      viewBox={`0 0 ${code().size} ${code().size}`}
      role="img"
      aria-label="The link as a QR code"
    >
      <path d={squares()} />
    </svg>
  );
}
