import type { JSX } from "@solidjs/web";

export function PictureCredit(): JSX.Element {
  return (
    <p class="credit">
      The jokers' pictures are by Lorc, Delapouite and the other artists of{" "}
      <a href="https://game-icons.net/">game-icons.net</a>, recoloured, under{" "}
      <a href="https://creativecommons.org/licenses/by/3.0/">CC BY 3.0</a>.
    </p>
  );
}
