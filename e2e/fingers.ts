export async function middleOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

export const shifted = ({ x, y }, right, down = 0) => ({ x: x + right, y: y + down });

/** Real touches, any number at once, each known by its id. They keep their own time, however slow the machine is. */
export async function fingersOn(page) {
  const device = await page.context().newCDPSession(page);
  const touching = new Map();
  let now = Date.now();
  const send = (type, touchPoints = [...touching.values()]) =>
    device.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp: now / 1000 });
  const fingers = {
    pause(ms) {
      now += ms;
    },
    /** `pause` is the time since the last touch event, in milliseconds. */
    async down(id, at, pause = touching.size > 0 ? 40 : 600) {
      now += pause;
      touching.set(id, { id, ...at });
      await send('touchStart');
    },
    async slide(id, to) {
      const from = touching.get(id);
      for (const share of [0.25, 0.5, 0.75, 1]) {
        now += 10;
        touching.set(id, { id, ...shifted(from, (to.x - from.x) * share, (to.y - from.y) * share) });
        await send('touchMove');
      }
    },
    async up(id) {
      const touch = touching.get(id);
      touching.delete(id);
      now += 40;
      await send('touchEnd', [touch]);
    },
    async tap(at, right = 0, down = 0) {
      await fingers.down(0, at, 600);
      if (right || down) await fingers.slide(0, shifted(at, right, down));
      await fingers.up(0);
    },
    async tapAfter(pause, at) {
      await fingers.down(0, at, pause);
      await fingers.up(0);
    },
  };
  return fingers;
}
