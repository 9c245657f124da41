import "./review.css";
import type { JSX } from "@solidjs/web";

/** How a move compares with the best one. Fewer than no points are left where a rarer word did better. */
export function PointsLeft(props: { points: number; isWorst: boolean }): JSX.Element {
  const kindAndText = (): [string, string] => {
    if (props.points === 0) return ["best", "best"];
    if (props.points < 0) return ["rare", `+${-props.points} rarer word`];
    return [props.isWorst ? "most" : "some", `${props.points} to find`];
  };
  return <span class={["chip points-left", kindAndText()[0]]}>{kindAndText()[1]}</span>;
}
