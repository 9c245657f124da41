import type { JSX } from "@solidjs/web";

interface CrownProps {
  /** What a screen reader calls it. Without one it is decoration. */
  label?: string;
  /** An outline, for a crown that is still to be won. */
  empty?: boolean;
}

/** A crown, as tall as the text around it. `font-size` scales it. */
export function Crown(props: CrownProps): JSX.Element {
  return (
    <svg
      class={["crown", { empty: props.empty }]}
      viewBox="0 0 24 21"
      role="img"
      aria-label={props.label}
      aria-hidden={props.label ? undefined : "true"}
    >
      <path d="m1.5 4.5 5.5 5L12 1.5l5 8 5.5-5L20.5 16h-17zM4 18.5h16v1.5H4z" />
    </svg>
  );
}
