// Shows frames as large as the stage allows, with every pixel the same size.
// The picture is enlarged by a whole number with hard edges, and the browser
// smooths only the last, small reduction.
import { Raster, SCREEN_HEIGHT, SCREEN_WIDTH } from '../raster.js';

const MAX_ENLARGEMENT = 3;

// A whole scale is perfectly sharp, and so worth this much of the stage's size.
const WHOLE_SCALE_SHARE = 0.92;

/** @param {HTMLCanvasElement} canvas */
const contextOf = (canvas) =>
  /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d', { alpha: false }));

export class Screen {
  #raster = new Raster();
  #image = new ImageData(this.#raster.rgba, SCREEN_WIDTH, SCREEN_HEIGHT);
  #source = Object.assign(document.createElement('canvas'), {
    width: SCREEN_WIDTH,
    height: SCREEN_HEIGHT,
  });

  /** @param {HTMLCanvasElement} canvas it fills its parent */
  constructor(canvas) {
    this.stage = /** @type {HTMLElement} */ (canvas.parentElement);
    this.canvas = canvas;
    new ResizeObserver(() => this.#fit()).observe(this.stage);
    addEventListener('resize', () => this.#fit()); // zooming may leave the stage's size alone
  }

  /** @param {import('../zx/graphics.js').Frame} frame */
  show(frame) {
    this.#raster.paint(frame);
    this.#present();
  }

  #present() {
    const { width, height } = this.canvas;
    const context = contextOf(this.canvas);
    if (width === SCREEN_WIDTH) return context.putImageData(this.#image, 0, 0);
    contextOf(this.#source).putImageData(this.#image, 0, 0);
    context.imageSmoothingEnabled = false;
    context.drawImage(this.#source, 0, 0, width, height);
  }

  #fit() {
    const { width, height } = this.stage.getBoundingClientRect();
    if (!width) return; // hidden
    const room = Math.min(width / SCREEN_WIDTH, height / SCREEN_HEIGHT) * devicePixelRatio;
    const whole = Math.floor(room) >= room * WHOLE_SCALE_SHARE;
    const scale = whole ? Math.floor(room) : room;
    const enlargement = whole ? 1 : Math.min(Math.ceil(scale), MAX_ENLARGEMENT);

    this.canvas.width = SCREEN_WIDTH * enlargement;
    this.canvas.height = SCREEN_HEIGHT * enlargement;
    this.canvas.style.width = `${(SCREEN_WIDTH * scale) / devicePixelRatio}px`;
    this.canvas.style.imageRendering = whole || scale > enlargement ? 'pixelated' : 'auto';
    this.#present();
  }
}
