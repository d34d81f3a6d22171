/** Holds every act at its start, so that a test can choose the moment to look at. */
export async function holdActs(page) {
  await page.addInitScript(() => {
    window.held = [];
    Animation.prototype.play = function () {
      this.pause();
      window.held.push(this);
    };
    Element.prototype.animate = function (...details) {
      const animation = new Animation(new KeyframeEffect(this, ...details));
      animation.play();
      return animation;
    };
  });
  const running = () => page.waitForFunction(() => window.held.length > 0);
  return {
    async seek(share) {
      await running();
      await page.evaluate((at) => {
        for (const each of window.held)
          if (each.playState === 'paused') each.currentTime = at * each.effect.getTiming().duration;
      }, share);
    },
    async finish() {
      await running();
      await page.evaluate(() => {
        for (const each of window.held.splice(0)) if (each.playState === 'paused') each.finish();
      });
    },
  };
}
