import type { JSX } from "@solidjs/web";

interface GradeBarProps {
  score: number;
  /** Points on the table but not yet banked, which are drawn paler. */
  pending?: number;
  /** The score that fills the bar, such as the next grade's. With none, the bar is full. */
  target: number | undefined;
  /** Under the bar's left end: where the player stands. */
  reached?: JSX.Element;
  /** Under its right end: the next step. */
  next?: string;
}

/** A bar that fills towards the next step, and shows nothing further off. */
export function GradeBar(props: GradeBarProps): JSX.Element {
  const reach = (): number => props.score + (props.pending ?? 0);
  const shareOf = (score: number): number =>
    Math.min(1, Math.max(0, score) / Math.max(1, props.target ?? reach()));
  return (
    <div class="grade-bar">
      <div class="track">
        <span class="unbanked" style={{ "--share": shareOf(reach()) }} />
        <span class="banked" style={{ "--share": shareOf(props.score) }} />
      </div>
      <p class="split-row">
        <b>{props.reached}</b>
        <span>{props.next}</span>
      </p>
    </div>
  );
}
