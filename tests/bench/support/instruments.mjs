// What the page benches share.
export const median = (values) => [...values].sort((a, b) => a - b)[values.length >> 1];
export const verdict = (met) => (met ? "met" : "MISSED");

// Runs in the page, before its own scripts. It times every animation frame, with and without the
// GPU's share, and notes when the first draw has reached the canvas.
export function instrument() {
  const meter = { firstFrame: 0, script: [], whole: [], finish() {} };
  window.meter = meter;
  const { drawElements, drawArrays } = WebGL2RenderingContext.prototype;
  for (const [name, draw] of Object.entries({ drawElements, drawArrays })) {
    WebGL2RenderingContext.prototype[name] = function (...values) {
      draw.apply(this, values);
      Object.assign(WebGL2RenderingContext.prototype, { drawElements, drawArrays });
      meter.finish = () => {
        const bound = this.getParameter(this.READ_FRAMEBUFFER_BINDING);
        this.bindFramebuffer(this.READ_FRAMEBUFFER, null);
        this.readPixels(0, 0, 1, 1, this.RGBA, this.UNSIGNED_BYTE, new Uint8Array(4));
        this.bindFramebuffer(this.READ_FRAMEBUFFER, bound);
      };
      meter.finish();
      meter.firstFrame = performance.now();
      meter.scripts = [...document.querySelectorAll("script[src]")].map((script) =>
        script.getAttribute("src"),
      );
    };
  }
  const request = requestAnimationFrame;
  meter.nextFrame = () => new Promise(request);
  window.requestAnimationFrame = (callback) =>
    request((time) => {
      const start = performance.now();
      callback(time);
      meter.script.push(performance.now() - start);
      meter.finish();
      meter.whole.push(performance.now() - start);
    });
}
