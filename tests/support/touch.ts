const centreOf = async (target) => {
  const { x, y, width, height } = await target.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
};

/** A real finger, as Chromium's input pipeline sees one. */
export async function fingerOn(page) {
  const session = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) =>
    session.send("Input.dispatchTouchEvent", { type, touchPoints });
  let lastTap = 0;
  return {
    session,
    centreOf,
    /** A second thumb comes down before the first has lifted. */
    async overlap(first, second) {
      const [a, b] = [
        { id: 0, ...(await centreOf(first)) },
        { id: 1, ...(await centreOf(second)) },
      ];
      await touch("touchStart", a);
      await touch("touchStart", a, b);
      await touch("touchEnd", a);
      await touch("touchEnd");
    },
    /** Two taps in one place. They are stamped 150 ms apart, however long `between` takes. */
    async doubleTap(target, between) {
      await target.scrollIntoViewIfNeeded();
      const point = await centreOf(target);
      const start = Math.max(Date.now() / 1000, lastTap + 0.5);
      const send = (type, after, ...touchPoints) =>
        session.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp: start + after });
      await send("touchStart", 0, point);
      await send("touchEnd", 0.04);
      await between();
      await send("touchStart", 0.15, point);
      await send("touchEnd", 0.19);
      lastTap = start + 0.19;
    },
    async drag(from, to, ending = "touchEnd") {
      const [start, end] = [await centreOf(from), await centreOf(to)];
      await touch("touchStart", start);
      for (const share of [0.3, 0.6, 1, 1]) {
        await touch("touchMove", {
          x: start.x + (end.x - start.x) * share,
          y: start.y + (end.y - start.y) * share,
        });
      }
      // A finger that lifts while still moving is a fling, which swallows the next tap.
      await page.waitForTimeout(150);
      await touch(ending);
    },
  };
}
