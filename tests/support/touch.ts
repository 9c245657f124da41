const centreOf = async (target) => {
  const { x, y, width, height } = await target.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
};

/** A real finger, as Chromium's input pipeline sees one. */
export async function fingerOn(page) {
  const session = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) =>
    session.send("Input.dispatchTouchEvent", { type, touchPoints });
  return {
    session,
    centreOf,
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
