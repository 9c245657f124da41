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
    async pinch({ x, y }) {
      const spread = (by) => [-by, by].map((dx, id) => ({ id, x: x + dx, y }));
      await touch("touchStart", ...spread(10));
      for (const by of [25, 45, 70, 100]) await touch("touchMove", ...spread(by));
      await touch("touchEnd");
    },
    async drag(from, to, ending = "touchEnd") {
      const [start, end] = [await centreOf(from), await centreOf(to)];
      // A finger that lifts while still moving is a fling, which swallows the next tap. So the
      // events are stamped as those of one that has come to rest.
      const begun = Date.now() / 1000 - 0.3;
      const send = (type, after, ...touchPoints) =>
        session.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp: begun + after });
      await send("touchStart", 0, start);
      for (const share of [0.3, 0.6, 1]) {
        const [x, y] = [start.x + (end.x - start.x) * share, start.y + (end.y - start.y) * share];
        await send("touchMove", share / 10, { x, y });
      }
      await send(ending, 0.3);
    },
  };
}
